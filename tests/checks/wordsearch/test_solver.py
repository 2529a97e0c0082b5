from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.checks.kinds.wordsearch.solver import Solver, by_opening, direction_of
from support.oracle import DIRECTIONS, brute_force


@st.composite
def grids(draw, letters="AB", least=1):
    width = draw(st.integers(least, 8))
    row = st.text(letters, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=least, max_size=8))


@given(grids("AB") | grids("AABB ") | grids("ABÑ"), st.text("AB", min_size=1, max_size=5))
def test_the_solver_agrees_with_brute_force(rows, word):
    places = Solver(rows).places(word)
    assert {frozenset(place) for place in places} == brute_force(rows, word)
    assert len(places) == len(brute_force(rows, word))
    assert Solver(rows).holds(word) == bool(places)
    assert all("".join(rows[r][c] for r, c in place) == word for place in places)


@given(grids("XYZ", least=4), st.sampled_from(["ABC", "ABA", "ABBA", "ABCD"]), st.data())
def test_planted_copies_are_all_found(rows, word, data):
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
    lines = [
        [(r + down * n, c + across * n) for n in range(len(word))]
        for (r, c), (down, across) in product(cells, DIRECTIONS)
    ]
    fitting = st.sampled_from([line for line in lines if line[-1] in cells])
    planted = data.draw(st.lists(fitting, min_size=1, max_size=3))
    for line in planted:
        cells.update(zip(line, word, strict=True))
    rows = ["".join(cells[r, c] for c in range(len(rows[0]))) for r in range(len(rows))]
    found = [frozenset(place) for place in Solver(rows).places(word)]
    assert frozenset(planted[-1]) in found
    assert sorted(found, key=sorted) == sorted(brute_force(rows, word), key=sorted)


def test_a_palindrome_has_one_place_and_its_copy_a_second():
    assert len(Solver(["ABBA", "XXXX"]).places("ABBA")) == 1
    assert len(Solver(["ABBA", "ABBA"]).places("ABBA")) == 2


def test_overlapping_copies_each_count():
    assert len(Solver(["ABABA"]).places("ABA")) == 2


def test_a_word_never_jumps_a_gap_or_turns_at_an_edge():
    assert Solver(["CA T"]).places("CAT") == ()
    assert Solver(["CA T"]).places("CA T") == ()
    assert Solver(["XCA", "TXX"]).places("CAT") == ()


def test_a_short_row_ends_in_gaps():
    assert Solver(["C", "XA", "XXT"]).places("TAC") == (((2, 2), (1, 1), (0, 0)),)


def test_nothing_is_found_of_nothing():
    assert Solver(["AB"]).places("") == ()
    assert Solver([]).places("A") == ()


@given(grids("ABC") | grids("ABC "), st.lists(st.text("ABC", min_size=3, max_size=5), max_size=12))
def test_many_words_at_once_agree_with_brute_force(rows, words):
    found = sorted({word for word in words if brute_force(rows, word)})
    assert Solver(rows).among(by_opening(words)) == found


@pytest.mark.parametrize(("down", "across"), DIRECTIONS)
def test_direction_runs_from_the_first_letter(down, across):
    cells = {(3 + down * n, 5 + across * n): letter for n, letter in enumerate("CAT")}
    rows = ["".join(cells.get((r, c), "X") for c in range(8)) for r in range(6)]
    [place] = Solver(rows).places("CAT")
    assert direction_of(place) == (down, across)
    assert Solver(rows).among(by_opening(["CAT", "DOG"])) == ["CAT"]
