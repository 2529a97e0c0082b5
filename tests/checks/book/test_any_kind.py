"""A kind that says nothing of locks or repeats is still checked for both."""

from types import SimpleNamespace

import pytest

from gridpress.checks.book.frozen import lock_differences
from gridpress.checks.book.repeats import grid_repeated
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.expected import ExpectedPuzzle, Frozen, LanguageData
from gridpress.checks.model.printed import Job, PrintedBook, PrintedGrid

ENGLISH = LanguageData("en", "", {}, {})


def book_of(*pairs):
    """Each pair is the rows of a puzzle and of its answer."""

    def grid(page, rows, is_answer):
        return PrintedGrid("new", page, f"Grid {page}", page, Box(0, 0, 9, 9), rows, is_answer)

    puzzles = tuple(grid(page, rows, False) for page, (rows, _) in enumerate(pairs, 1))
    answers = tuple(grid(page, rows, True) for page, (_, rows) in enumerate(pairs, 1))
    return PrintedBook((), puzzles, answers, dict(enumerate(answers)), {}, ENGLISH)


@pytest.mark.parametrize(
    ("first", "second", "pages"),
    [
        ((("1.", "2."), ("12", "21")), (("12", ".."), ("12", "21")), [2]),
        ((("1.", "2."), ("12", "21")), (("1.", ".1"), ("12", "21")), []),
        ((("..", ".."), ("12", "34")), (("..", ".."), ("21", "43")), [2]),
        ((("..", ".."), ("12", "34")), (("..", ".."), ("12", "43")), []),
    ],
)
def test_a_turned_copy_is_a_repeat_and_an_empty_grid_is_known_by_its_answer(first, second, pages):
    assert [found.page for found in grid_repeated(book_of(first, second), Job({}))] == pages


@pytest.mark.parametrize(
    ("frozen", "says"),
    [
        (Frozen(("1 ", " 1")), ""),
        (Frozen(("1.", "2.")), "first at row 2, column 1"),
        (Frozen(("1.", ".1"), frozenset(["a cage"])), "in a cage"),
    ],
)
def test_a_puzzle_is_held_against_its_lock(frozen, says):
    expected = SimpleNamespace(puzzles=[ExpectedPuzzle(kind="new", title="Grid 1", frozen=frozen)])
    book, job = book_of((("1.", ".1"), ("12", "21"))), Job({}, expected=expected)
    found = lock_differences(book, job, "frozen-puzzle")
    assert [says in finding.message for finding in found] == ([True] if says else [])
