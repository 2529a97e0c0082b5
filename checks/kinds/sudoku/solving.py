"""Whether each sudoku can be solved, is what its label says, and has the right answer."""

from collections.abc import Iterable, Iterator

from gridpress.checks.kinds.sudoku.model import Sudoku
from gridpress.checks.kinds.sudoku.solver import EMPTY, MOST, clash
from gridpress.checks.model.check import Finding, Severity, Skip, book_check
from gridpress.checks.model.hints import DesignHint, or_design
from gridpress.checks.model.printed import Job, PrintedBook

GROUP = "Sudoku"
_SEARCH = "a search of every way to fill the printed grid"
_REBUILD = DesignHint(
    "build the book again; if its lock was edited, reroll this puzzle.",
    "look in {own} for a rule about it; if there is none, reroll this puzzle.",
)


def sudokus_in(book: PrintedBook) -> dict[int, Sudoku]:
    """By their index among the book's puzzles."""
    found = {at: grid for at, grid in enumerate(book.puzzles) if isinstance(grid, Sudoku)}
    if not found:
        raise Skip("no sudoku was read")
    return found


def on_grid(
    grid: Sudoku,
    message: str,
    hint: str = "",
    cells: Iterable[int] = (),
    severity: Severity = "error",
) -> Finding:
    hint = hint if hint and not grid.region else _REBUILD
    return Finding(
        grid.page, grid.name, message, hint, grid.box, severity, marks=grid.places(cells)
    )


@book_check(GROUP, _SEARCH)
def sudoku_ambiguous(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No sudoku has more than one solution.

    Many programs empty cells at random and never count. The reader must then guess, and may be
    told by the key that a right answer is wrong. The finding marks the cells that can differ.
    """
    for puzzle in sudokus_in(book).values():
        if puzzle.solutions and (count := puzzle.solutions.found or 0) > 1:
            loose = puzzle.solutions.loose
            found = f"{count} or more" if count == MOST else count
            message = (
                f"{puzzle.name} has {found} solutions, not one; {len(loose)} cells can differ."
            )
            hint = or_design(
                "give the digit of a marked cell, and verify again; or replace the puzzle."
            )
            yield on_grid(puzzle, message, hint, loose)


@book_check(GROUP, _SEARCH)
def sudoku_unsolvable(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Every sudoku has a solution.

    One wrong given is enough, and it may clash with nothing until the grid is nearly full.
    """
    hint = or_design("look for a digit that is wrong or in the wrong cell, or replace the puzzle.")
    for puzzle in sudokus_in(book).values():
        if not puzzle.solutions or puzzle.solutions.found is None:
            message = f"{puzzle.name} has too few digits for a search to prove any solution."
            yield on_grid(puzzle, message, hint)
        elif not puzzle.solutions.found:
            why, cells = clash(puzzle.cells, puzzle.boxes) or ("every way of filling it fails", [])
            yield on_grid(puzzle, f"{puzzle.name} has no solution: {why}.", hint, cells)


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


def _wrong(puzzle: Sudoku, answer: Sudoku) -> tuple[str, list[int]] | None:
    if len(puzzle.rows) != len(answer.rows):
        return "it is of another size", []
    pairs = list(enumerate(zip(puzzle.cells, answer.cells, strict=True)))
    if empty := [at for at, (_, digit) in pairs if digit == EMPTY]:
        return f"{len(empty)} of its cells are left empty", empty
    if changed := [at for at, (given, digit) in pairs if given not in (EMPTY, digit)]:
        return f"it changes {len(changed)} of the puzzle's digits", changed
    return clash(answer.cells, puzzle.boxes)


@book_check(GROUP, "the rules of sudoku")
def sudoku_key(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each sudoku's answer is full, keeps the givens and breaks no rule.

    Such a grid is the solution, if there is only one. In another program's book answers are
    matched to puzzles by their digits, and one that stands under another number is a warning.
    """
    pairs = [(puzzle, book.answer_to.get(index)) for index, puzzle in sudokus_in(book).items()]
    answered = [(puzzle, answer) for puzzle, answer in pairs if isinstance(answer, Sudoku)]
    if not answered:
        raise Skip("no sudoku was found together with its answer")
    numbers = {puzzle.number for puzzle, _ in pairs} - {None}
    for puzzle, answer in answered:
        whose = f"the answer to {puzzle.name} on page {puzzle.page}"
        if wrong := _wrong(puzzle, answer):
            yield on_grid(
                answer, f"{whose} is wrong: {wrong[0]}.", DesignHint("print it again."), wrong[1]
            )
        elif puzzle.number and answer.number in numbers - {puzzle.number} and not puzzle.region:
            message = f"{whose} is numbered {answer.number}."
            yield on_grid(answer, message, "put the answers in order.", severity="warning")
