"""Sound pages of our own that look like something else, and their near misses from elsewhere."""

from dataclasses import replace

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.books import print_book, write_book
from support.foreign import Canvas, make_puzzle, save

PETS = "cat dog hen pig cow owl fox bee ant elk emu yak ram rat bat eel cod jay koi gnu"
POOLS = {
    "Pets": PETS.split(),
    "Letters": ["abcdefg", "vowel", "comma"],
    "Wide": ["woman", "moon", "gnome", "wood", "home", "mown"],
}
THEMES = [
    {"title": "Pets", "shape": "10x18"},
    {"title": "Letters", "shape": "9x9", "message": "Well done"},
    {"title": "Wide", "shape": "10x18"},
]


def test_tall_grids_with_tick_boxes_pass_beside_a_short_answer(tmp_path):
    top = 'style = "children"\ntrim = "8.5x8.5"\ntick_boxes = true'
    book = write_book(tmp_path / "book", THEMES, top, 'words = "all"', pools=POOLS)
    pdf = print_book(book)
    report = verify_pdf(pdf, make_job(book, None, None, "print", pdf))
    assert not report.errors
    assert [len(puzzle.words) for puzzle in report.puzzles] == [20, 3, 6]


SOUND = make_puzzle(["TIGER", "ZEBRA", "OTTER", "LLAMA"], (7, 7))
ALPHABET = "ABCDEFG"


def read(tmp_path, canvas, entries=SOUND.entries):
    pdf = save(tmp_path / "a.pdf", canvas.lines(entries, 100, 340))
    return verify_pdf(pdf, make_job(None)).puzzles[0].grid


def labelled(font="F1"):
    return Canvas().grid(replace(SOUND, rows=(ALPHABET,)), 100, 78, font=font).grid(SOUND, 100, 100)


@pytest.mark.parametrize("edge", ["top", "bottom", "left"])
def test_consecutive_letters_at_the_edge_are_part_of_the_grid(tmp_path, edge):
    rows = {
        "top": (ALPHABET, *SOUND.rows),
        "bottom": (*SOUND.rows, ALPHABET),
        "left": tuple(map("".join, zip(ALPHABET, SOUND.rows, strict=True))),
    }[edge]
    assert read(tmp_path, Canvas().grid(replace(SOUND, rows=rows), 100, 100)) == rows


@pytest.mark.parametrize("sign", ["bold", "row numbers", "row letters"])
def test_coordinates_are_not(tmp_path, sign):
    side = {"bold": "", "row numbers": "1234567", "row letters": ALPHABET}[sign]
    canvas = labelled("F3" if sign == "bold" else "F1")
    assert read(tmp_path, canvas.grid(replace(SOUND, rows=tuple(side)), 78, 100)) == SOUND.rows


def test_nor_are_tick_boxes_that_are_letters_in_another_font(tmp_path):
    ticks = replace(SOUND, rows=tuple("qqqq"))
    canvas = Canvas().grid(SOUND, 100, 100).grid(ticks, 254, 100, font="F2", case=str)
    assert read(tmp_path, canvas) == SOUND.rows
