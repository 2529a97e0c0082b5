import base64
import io

import pytest
from PIL import Image

from gridpress.engine.load_plan import load_plan
from gridpress.engine.problems import InputError
from gridpress.render.design import design_book
from gridpress.render.parts.pictures import picture_figure
from support.books import prepared, write_book
from support.pictured import HILL, SEQUENCES, ball

FILES = {
    "ball.png": ball(),
    "fair.png": ball(300),
    "coarse.png": ball(100),
    "white.png": ball(colour="white"),
    "cut.png": ball()[:200],
    "hill.svg": HILL,
    "open.svg": HILL[:-6],
    "linked.svg": HILL.replace("<path", '<image href="ball.png"/><path'),
}


def figure(folder, value, top=""):
    design = design_book(load_plan(write_book(folder, 1, top, files=FILES)))
    return picture_figure(value, design, 150, 100, "book.toml:9")


@pytest.mark.parametrize(
    ("ink", "white", "red"), [("black", 255, 76), ("colour", (255,) * 3, (255, 0, 0))]
)
def test_a_picture_is_flat_and_in_the_books_ink(tmp_path, ink, white, red):
    uri = figure(tmp_path, "ball.png", f'ink = "{ink}"').uri
    pixels = Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2])))
    assert (pixels.getpixel((0, 0)), pixels.getpixel((300, 300))) == (white, red)


@pytest.mark.parametrize(
    ("value", "size"), [("ball.png", (100, 100)), ("hill.svg", (150, 75)), ("fair.png", (71, 71))]
)
def test_a_picture_is_as_large_as_fits_and_stays_sharp(tmp_path, value, size):
    made = figure(tmp_path, value)
    assert (made.width, made.height) == pytest.approx(size, abs=0.5)


def test_each_emoji_has_its_own_drawing(tmp_path):
    assert len({figure(tmp_path, emoji).uri for emoji in SEQUENCES}) == len(SEQUENCES)


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ("none.png", "is not in the book's folder"),
        ("../ball.png", "is not in the book's folder"),
        ("coarse.png", "100 × 100 pixels"),
        ("white.png", "would not show"),
        ("cut.png", "is not a PNG or JPEG"),
        ("open.svg", "not well-formed"),
        ("linked.svg", "may load nothing"),
        ("🐟🐟", "more than one emoji"),
        ("🐟\u200d🐝", "U+1F41F fish, U+1F41D honeybee"),
        ("🇽🇽", "regional indicator symbol letter x"),
    ],
)
def test_a_picture_that_cannot_print_is_refused_at_its_place(tmp_path, value, says):
    with pytest.raises(InputError) as refused:
        figure(tmp_path, value)
    (problem,) = refused.value.problems
    assert says in problem.message and problem.where == "book.toml:9" and problem.hint


def test_a_sections_picture_alone_gives_it_an_opener(tmp_path):
    pages = prepared(write_book(tmp_path, 1, section='picture = "🦉"')).pages.pages
    (opener,) = (page for page in pages if page.template == "opener.html")
    assert opener.values["picture"].height > 200
