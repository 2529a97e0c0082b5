"""Whether each sudoku is well made, and is the one that was ordered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from gridpress.checks.book.themes import expected_of, planned_places
from gridpress.checks.kinds.sudoku.boxes import usual_boxes
from gridpress.checks.kinds.sudoku.model import ExpectedSudoku, Sudoku
from gridpress.checks.kinds.sudoku.solver import EMPTY
from gridpress.checks.kinds.sudoku.solving import GROUP, on_grid, sudokus_in
from gridpress.checks.model.check import Finding, book_check
from gridpress.checks.model.hints import or_design
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.roles import own_language_of

_LARGEST = 9


@book_check(GROUP, "the rules of sudoku: a box's rules are heavier than a cell's")
def sudoku_rules(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each sudoku's grid is all on its page, and heavier rules show its boxes.

    A solver cannot keep a rule about boxes that cannot be seen. Another program may show them by
    shading, so there a grid without them is a warning, and is solved with the usual boxes.
    """
    for grid in (*sudokus_in(book).values(), *book.answers):
        if not isinstance(grid, Sudoku):
            continue
        if not grid.on_page:
            yield on_grid(grid, "the grid runs off the page.", "print it smaller.")
        if not grid.boxes_ruled or (grid.region and grid.boxes != usual_boxes(len(grid.rows))[0]):
            message, hint = (
                "no heavier rules mark the grid's boxes.",
                or_design("draw their edges thicker."),
            )
            yield replace(on_grid(grid, message, hint), lenient=True)


def _forms(rows: Sequence[str]) -> Iterator[tuple[int, ...]]:
    """Each turning of the grid, with its digits numbered as they are met."""
    forth = range(len(rows))
    for down, across, swapped in product((forth, forth[::-1]), (forth, forth[::-1]), (0, 1)):
        met = {EMPTY: 0}
        signs = (rows[c][r] if swapped else rows[r][c] for r in down for c in across)
        yield tuple(met.setdefault(sign, len(met)) for sign in signs)


@book_check(GROUP, "the givens of every sudoku in the book")
def sudoku_repeated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two sudokus are the same but for relabelling the digits, turning or mirroring.

    A buyer has paid for different puzzles. In another program's PDF this is a warning, and so is
    one that relabels or turns a sudoku of an earlier volume.
    """
    earlier = {
        min(_forms(one.rows)): one
        for one in (job.expected.earlier if job.expected else ())
        if one.rows and all(len(row) == len(one.rows) <= _LARGEST for row in one.rows)
    }
    first: dict[tuple[int, ...], Sudoku] = {}
    for puzzle in sudokus_in(book).values():
        form = min(_forms(puzzle.rows))
        if (other := first.setdefault(form, puzzle)) is not puzzle:
            how = "is the same as" if other.rows == puzzle.rows else "only relabels or turns"
            message = f"{puzzle.name} {how} {other.name} on page {other.page}."
            yield replace(on_grid(puzzle, message, "replace one of the two."), lenient=True)
        # The very same grid is for `series-repeat`.
        if (twin := earlier.get(form)) and twin.rows != puzzle.rows:
            page = f" on page {twin.page}" if twin.page else ""
            message = f'{puzzle.name} only relabels or turns "{twin.title}"{page} in {twin.volume}.'
            hint = "ask for fewer sudokus or larger ones; reroll this one if it is frozen."
            yield Finding(puzzle.page, puzzle.name, message, hint, puzzle.box, "warning")


@book_check(GROUP, "the custom of published sudokus")
def sudoku_symmetry(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """The givens of a Gridpress sudoku look the same upside down.

    A given that was lost or added may leave one solution, and shows only here.
    """
    own_language_of(book)
    for puzzle in sudokus_in(book).values():
        cells = puzzle.cells
        if odd := [at for at, sign in enumerate(cells) if sign != EMPTY == cells[-1 - at]]:
            message = f"{puzzle.name} has an empty cell opposite {len(odd)} of its givens."
            yield on_grid(puzzle, message, cells=odd)


@book_check(GROUP, "book.toml and book.lock")
def sudoku_source(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each sudoku has the size and grade that were ordered, and in a frozen book the lock's digits.

    A sound puzzle from another book or edition passes every other check.
    """
    expected = expected_of(job)
    places = planned_places(book, expected)
    for index, puzzle in sudokus_in(book).items():
        source = expected.puzzles[places[index]] if index in places else None
        if not isinstance(source, ExpectedSudoku):
            continue  # theme-order reports it
        if (size := len(puzzle.rows)) != source.size:
            fault = f"has {size} rows, and the plan asks for {source.size}"
        elif puzzle.grade not in ("", source.difficulty):
            fault = f"is {puzzle.grade}, and the plan asks for {source.difficulty}"
        elif source.locked_grid not in ((), puzzle.rows):
            fault = "has other digits than the lock's"
        else:
            continue
        yield on_grid(puzzle, f"{puzzle.name} {fault}.")
