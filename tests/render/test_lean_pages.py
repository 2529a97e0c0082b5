"""Pages are written in few operators, with every letter in its place and clear of the lines."""

import re
from collections import Counter

import numpy as np
import pdfplumber
import pikepdf
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gridpress.engine.kinds.wordsearch.puzzle import Placement
from gridpress.render.kinds.wordsearch.border import borders
from gridpress.render.kinds.wordsearch.drawing import grid_figure
from support.books import prepared, print_book, write_book

PUZZLE, ANSWER = 5, 6


def printed(folder, top="", css=None):
    return print_book(write_book(folder, 1, top, files={"style.css": css} if css else {}))


def centres(path, number):
    with pdfplumber.open(path) as pdf:
        chars = pdf.pages[number - 1].chars
    places = [((c["x0"] + c["x1"]) / 2, c["matrix"][5]) for c in chars]
    return "".join(c["text"] for c in chars), np.array(places)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("plain"))


def test_a_row_is_one_operator_and_an_outline_four_curves(plain):
    with pikepdf.open(plain) as pdf:
        steps = pikepdf.parse_content_stream(pdf.pages[ANSWER - 1])
    count = Counter(str(step.operator) for step in steps)
    assert count["c"] == 4 * count["h"] > 0
    assert count["Tj"] + count["TJ"] < 25 and count["TJ"] < 5
    assert len(centres(plain, ANSWER)[0]) > 100


@pytest.mark.parametrize(
    "css", ["p {}", ".grid text { font-family: var(--italic); font-size: 9px }"]
)
def test_letters_stand_in_the_same_cells_under_a_style_sheet(plain, tmp_path, css):
    styled = printed(tmp_path, css=css)
    for number in (PUZZLE, ANSWER):
        (text, places), (styled_text, styled_places) = (centres(p, number) for p in (plain, styled))
        assert text == styled_text
        assert abs(places - styled_places).max() < 0.2


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.text("A ", min_size=7, max_size=7), min_size=1, max_size=7))
@example(["  A  ", "  A  ", "AAAAA", "  A  ", "  A  "])
@example(["A A", " A ", "A A"])
@example(["AAA", "A A", "AAA"])
def test_the_border_of_any_shape_keeps_clear_of_every_letter(rows):
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "A"]
    letters, loops = np.array(cells) + 0.5, list(borders(rows))
    assert bool(loops) == bool(cells)
    for points in loops:
        start, end = ((points + np.roll(points, step, axis=0)) / 2 for step in (1, -1))
        for t in np.linspace(0, 1, 5):
            curve = (1 - t) ** 2 * start + 2 * t * (1 - t) * points + t**2 * end
            assert np.linalg.norm(curve[:, None] - letters, axis=2).min() > 0.64


def test_an_outline_widens_for_letters_that_need_it(tmp_path):
    design = prepared(write_book(tmp_path, 1)).draft.design

    def radius(word):
        svg = grid_figure([word], design, 20, 13.2, "", [Placement(word, word, 0, 0, (0, 1))]).svg
        return float(re.search(r'"outline" d="M\S+ ([\d.]+)', svg)[1]) - 16

    assert radius("ILL") == pytest.approx(0.41 * 20)
    assert 8.4 < radius("WÖW") < 10
