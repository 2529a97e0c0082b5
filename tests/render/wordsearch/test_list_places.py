import pytest

from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import check_layout, draft_book
from gridpress.pipeline.sources import load_source
from support.books import POOLS, prepared, write_book

WORDS = [word for pool in POOLS.values() for word in pool]
LARGE = "large_print = true"


def big(folder, top="", words=20, pool=WORDS, **theme):
    contract = f"words = {words}\nmax_long = 20"
    return write_book(folder, [{"title": "Big", **theme}], top, contract, pools={"Big": pool})


def pages_of(ready):
    return [page.values for page in ready.pages.pages if page.template == "wordsearch.html"]


def place_of(ready):
    first, *more = pages_of(ready)
    return "facing" if more else "side" if "list_width" in first else "below"


def size_of(ready, index=0):
    rows = ready.book.chapters[0].puzzles[index].rows
    return len(rows[0]), len(rows)


@pytest.mark.parametrize(
    ("top", "words", "place", "full"),
    [
        ("", 19, "side", True),
        (LARGE, 25, "side", True),
        (LARGE, 30, "below", True),
        (LARGE, 29, "below", False),
        (f'{LARGE}\ntrim = "6x9"', 24, "facing", True),
    ],
)
def test_a_list_takes_the_place_that_suits_its_count(tmp_path, top, words, place, full):
    ready = prepared(big(tmp_path, top, words))
    assert place_of(ready) == place
    assert (words % pages_of(ready)[0]["list"].columns == 0) == full


def test_a_large_print_grid_uses_the_width_of_its_page(tmp_path):
    ready = prepared(big(tmp_path, LARGE, 24))
    assert pages_of(ready)[0]["grid"].width > 0.93 * ready.draft.design.width


def test_a_childs_list_is_large(tmp_path):
    assert pages_of(prepared(big(tmp_path, 'style = "children"', 12)))[0]["list"].size >= 18


def test_the_nearest_key_wins_and_a_flag_goes_over_all(tmp_path):
    themes = ["Garden", {"title": "Farm", "grid": "16x13", "list": "below"}]
    top = 'grid = "12x12"\nlist = "side"'
    book = write_book(tmp_path, themes, top, "words = 8", section='grid = "14x15"')
    ready = prepared(book)
    assert [size_of(ready, index) for index in (0, 1)] == [(14, 15), (16, 13)]
    assert ["list_width" in page for page in pages_of(ready)] == [True, False]
    flagged = prepared(book, grid="13", list="facing")
    assert size_of(flagged, 1) == (13, 13) and len(pages_of(flagged)) == 4


def test_words_too_long_for_the_grid_are_not_chosen(tmp_path):
    (puzzle,) = prepared(big(tmp_path, words=5, grid="7x7")).book.chapters[0].puzzles
    assert len(puzzle.rows) == 7 and len(puzzle.placements) == 5


def test_a_shape_is_drawn_within_the_grid(tmp_path):
    ready = prepared(big(tmp_path, 'grid = "18x18"', 8, shape="heart"))
    assert max(size_of(ready)) == 18 and " " in ready.book.chapters[0].puzzles[0].rows[-1]


MANY = [f"{a}{b}{c}y" for a in "bcdfghj" for b in "aeiou" for c in "klmnpq"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"grid": "8x8"}, 'grid = "8x8" has 64 cells'),
        ({"grid": "30x30", "top": LARGE}, 'do not fit .* with grid = "30x30"'),
        ({"grid": "huge"}, "not a size of grid"),
        ({"list": "left"}, '"list" cannot be "left"'),
        ({"words": 37, "top": LARGE, "list": "side"}, 'list = "side"'),
        ({"words": '"all"', "pool": MANY}, "210 words; one word search takes at most 200"),
        ({"passage": "**Long** and on " * 900}, "split the passage"),
    ],
)
def test_lint_names_the_setting_that_cannot_fit(tmp_path, options, says):
    with pytest.raises(GridpressError, match=says):
        draft = draft_book(load_source(big(tmp_path, **options), Options()))
        check_layout(draft)
        draft.faults.raise_errors()


def test_a_template_that_knows_only_lists_below_is_named(tmp_path):
    templates = {"wordsearch.html": "{% for entry in entries %}{{ entry }}{% endfor %}"}
    with pytest.raises(GridpressError, match="lists words under a grid"):
        prepared(write_book(tmp_path, 1, 'list = "facing"', templates=templates))


@pytest.mark.parametrize("top", ["", 'style = "children"'])
def test_a_list_of_every_word_has_full_rows_where_there_is_room(tmp_path, top):
    (page,) = pages_of(prepared(big(tmp_path, top, '"all"', WORDS[:10])))
    assert page["list"].columns in (2, 5)


def test_a_small_grid_leaves_its_clues_room_to_be_written_in(tmp_path):
    rows = "".join(f"{word},Clue to it\n" for word in WORDS[:10])
    (path := tmp_path / "a.csv").write_text(f"word,clue\n{rows}", "utf-8")
    ready = prepared(path, words="all")
    (page,) = pages_of(ready)
    assert page["list"].size > 1.15 * ready.draft.design.sizes["list"]
    assert page["list"].pitch + page["between"] > 2 * page["list"].size
