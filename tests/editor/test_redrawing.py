"""What is kept from one change to the next, and that it never shows."""

import pytest
from fontTools.pens.svgPathPen import SVGPathPen
from PIL import ImageChops, ImageStat

from gridpress.engine.files.pictures import flat_picture
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import load_source
from gridpress.render.parts.pictures import source_pixels
from gridpress.render.text.emoji import draw, glyph_of, ink_box
from support.books import write_book
from support.wordfiles import save

OTHERS = """puzzles = [
    { kind = "wordsearch", title = "Psalm", passage = "The **Lord** is my good **shepherd**" },
    { kind = "maze" },
    { kind = "sudoku" },
]"""


def test_a_new_line_in_book_toml_remakes_no_puzzle_and_leaves_no_old_place(tmp_path):
    themes = [{"title": "Garden", "shape": "block.txt"}, {"title": "Farm", "shape": "17x16"}]
    drawing = {"block.txt": "\n".join([f".{'#' * 16}.", *["#" * 18] * 16])}
    book = write_book(tmp_path, themes, "", 'blocked = ["moist"]', section=OTHERS, files=drawing)
    made = {}
    prepare(load_source(book, Options()), made=made)
    kept = dict(made)
    save(book / "book.toml", f"# a new line\n{(book / 'book.toml').read_text()}")
    again, fresh = (prepare(load_source(book, Options()), made=one) for one in (made, {}))
    assert made.keys() == kept.keys() and all(made[key] is kept[key] for key in kept)
    assert again.book.puzzles == fresh.book.puzzles


def test_a_kept_puzzles_warning_names_its_new_line(tmp_path):
    book, made = write_book(tmp_path, [{"title": "Garden", "shape": "40x3"}], "", "words = 6"), {}
    save(book / "book.toml", 'trim = "20x20"\n' + (book / "book.toml").read_text())
    before = prepare(load_source(book, Options()), made=made).draft.faults.warnings
    save(book / "book.toml", f"# a new line\n{(book / 'book.toml').read_text()}")
    again, fresh = (prepare(load_source(book, Options()), made=one) for one in (made, {}))
    assert before != again.draft.faults.warnings == fresh.draft.faults.warnings


def emoji_svg(glyph):
    pen, box = SVGPathPen(None), " ".join(map(str, ink_box(glyph)))
    draw(glyph, pen)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">'
        f'<path transform="scale(1 -1)" d="{pen.getCommands()}"/></svg>'
    ).encode()


@pytest.mark.parametrize("emoji", ["🐙", "🏕️", "🇫🇷", "👩‍🚀"])
def test_an_emoji_is_drawn_as_its_outline_is_by_another_program(tmp_path, emoji):
    outline = save(tmp_path / "emoji.svg", emoji_svg(glyph_of(emoji)))
    ours, theirs = source_pixels(glyph_of(emoji), "", 600), flat_picture(outline, "", 600)
    assert ours.size == theirs.size
    assert ImageStat.Stat(ImageChops.difference(ours, theirs.convert("L"))).mean[0] < 6
