import base64
import io
from itertools import product

import pytest
from PIL import Image

from gridpress.engine.plan.model import COVER_LAYOUTS, TITLE_PLACES
from gridpress.pipeline.cover import cover_sheet
from gridpress.render.cover.art import place_art
from gridpress.render.cover.layouts import lay_out_front
from gridpress.render.cover.lettering import back_texts
from support.books import POOLS, prepared, write_book
from support.covers import cover_of

KDP = 'printer = "kdp"\ntrim = "6x9"'
FEW = "words = 12\nrepeat_words = true"


def sheet_for(folder):
    return cover_sheet(prepared(write_book(folder, 1, KDP, FEW)).book.plan, 24, 0)


@pytest.mark.parametrize(("layout", "place"), list(product(COVER_LAYOUTS, TITLE_PLACES)))
def test_the_title_stands_where_it_is_asked_to(tmp_path, layout, place):
    end = f'[cover]\nlayout = "{layout}"\ntitle_place = "{place}"'
    ready = prepared(write_book(tmp_path, 1, KDP, FEW, end=end))
    sheet = cover_sheet(ready.book.plan, 24, 0)
    panel = lay_out_front(ready.book, ready.draft.design, sheet).panel
    third = int(3 * (panel.y + panel.height / 2) / sheet.size[1])
    assert TITLE_PLACES[third] == place


def test_a_long_list_on_the_back_ends_with_the_count(tmp_path):
    pools = {f"{title} {word}": POOLS[title] for title in POOLS for word in ("Again", "Anew")}
    ready = prepared(write_book(tmp_path, list(pools), contract=FEW, pools=pools))
    *_, titles, last = back_texts(ready.book, ready.draft.design)
    assert set(titles.split("\n")) < set(pools) and last == "Puzzles: 12"


@pytest.mark.parametrize(
    ("size", "placed"),
    [
        ((1800, 2700), (1838, 2776)),  # the front's trim
        ((3616, 2700), (3692, 2776)),  # the whole wrap's
        ((1838, 2775), None),  # with its own bleed
        ((2400, 3560), None),  # sharp enough to be cropped
        ((900, 1350), None),  # too coarse either way
    ],
)
def test_art_that_ends_at_the_trim_is_extended_and_the_user_is_told(tmp_path, size, placed):
    picture = Image.new("L", size, 200)
    picture.paste(0, (0, 0, size[0], 20))
    picture.save(tmp_path / "art.png")
    art, warnings = place_art(tmp_path / "art.png", sheet_for(tmp_path), "")
    assert ["bleed" in warning.message for warning in warnings] == [True] * bool(placed)
    if placed:
        made = Image.open(io.BytesIO(base64.b64decode(art.data))).convert("L")
        assert made.size == placed
        assert [made.getpixel((500, y)) < 100 for y in (5, 28, 48, 70)] == [0, 1, 1, 0]


def test_art_of_just_the_trim_makes_a_sound_cover(tmp_path):
    folder = write_book(tmp_path / "book", 1, KDP, FEW, end='[cover]\nart = "art.png"')
    Image.new("RGB", (1800, 2700), "teal").save(folder / "art.png")
    assert cover_of(folder).findings == []
