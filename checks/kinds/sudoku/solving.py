"""Whether each sudoku can be solved, is what its label says, and has the right answer."""

from collections.abc import Iterator

from gridpress.checks.board.model import EMPTY
from gridpress.checks.kinds.board_checks import (
    SEARCH,
    ambiguous,
    answered,
    on_grid,
    unsolvable,
    wrong_key,
)
from gridpress.checks.kinds.sudoku.model import Sudoku
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.printed import Job, PrintedBook

GROUP = "Sudoku"


def sudokus_in(book: PrintedBook) -> dict[int, Sudoku]:
    """The book's sudokus, by their index among its puzzles."""
    found = {at: grid for at, grid in enumerate(book.puzzles) if isinstance(grid, Sudoku)}
    if not found:
        raise Skip("no sudoku was read")
    return found


@book_check(GROUP, SEARCH)
def sudoku_ambiguous(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No sudoku has more than one solution.

    Many programs empty cells at random and never count. The reader must then guess, and may be
    told by the key that a right answer is wrong. The finding marks the cells that can differ.
    """
    return ambiguous(sudokus_in(book).values())


@book_check(GROUP, SEARCH)
def sudoku_unsolvable(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Every sudoku has a solution.

    One wrong given is enough, and it may clash with nothing until the grid is nearly full.
    """
    return unsolvable(sudokus_in(book).values())


@book_check(GROUP, "the steps of each grade, in docs/sudoku.md")
def sudoku_grade(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each sudoku needs a step of the grade on its label, and none beyond.

    The number of givens says little of how hard a puzzle is. Another program's book has a scale
    of its own, so there a label that differs from our grade is a warning which gives both. One
    of ours has at least a row's worth of empty cells.
    """
    for puzzle in sudokus_in(book).values():
        if puzzle.region and (empty := puzzle.cells.count(EMPTY)) < len(puzzle.rows):
            yield on_grid(puzzle, f"{puzzle.name} has {empty} empty cells, too few for a puzzle.")
        if not puzzle.grade or puzzle.grade == puzzle.labelled_grade:
            continue
        if puzzle.region and puzzle.labelled_grade:
            message = (
                f'{puzzle.name} is labelled "{puzzle.label}", but its steps are {puzzle.grade}.'
            )
            yield on_grid(puzzle, message)
        elif puzzle.label and not job.omits(puzzle.grade):
            message = f'the book says "{puzzle.label}"; by Gridpress\'s steps it is {puzzle.grade}.'
            hint = "books grade in their own ways; change the label only if you mean ours."
            yield on_grid(puzzle, message, hint, severity="warning")


@book_check(GROUP, "the rules of sudoku")
def sudoku_key(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each sudoku's answer is full, keeps the givens and breaks no rule.

    Such a grid is the solution, if there is only one. In another program's book answers are
    matched to puzzles by their digits, and one that stands under another number is a warning.
    """
    puzzles = sudokus_in(book)
    numbers = {puzzle.number for puzzle in puzzles.values()} - {None}
    for puzzle, answer in answered(book, puzzles, "sudoku"):
        if finding := wrong_key(puzzle, answer):
            yield finding
        elif puzzle.number and answer.number in numbers - {puzzle.number} and not puzzle.region:
            whose = f"the answer to {puzzle.name} on page {puzzle.page}"
            message = f"{whose} is numbered {answer.number}."
            yield on_grid(answer, message, "put the answers in order.", severity="warning")
