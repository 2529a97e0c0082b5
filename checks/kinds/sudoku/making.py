"""Whether each sudoku is well made, and is the one that was ordered."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gridpress.checks.board.model import EMPTY
from gridpress.checks.book.frozen import lock_differences
from gridpress.checks.book.repeats import repeats
from gridpress.checks.book.themes import expected_of, with_sources
from gridpress.checks.kinds.board_checks import on_grid
from gridpress.checks.kinds.sudoku.boxes import ruled_boxes, usual_boxes
from gridpress.checks.kinds.sudoku.model import ExpectedSudoku, Sudoku, pattern_of
from gridpress.checks.kinds.sudoku.solving import GROUP, sudokus_in
from gridpress.checks.model.check import Finding, Skip, book_check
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
        boxes = ruled_boxes(grid.board)
        if not boxes or (grid.region and boxes != next(usual_boxes(len(grid.rows)))):
            message = "no heavier rules mark the grid's boxes."
            hint = or_design("draw their edges thicker.")
            yield replace(on_grid(grid, message, hint), lenient=True)


@book_check(GROUP, "the givens of every sudoku in the book")
def sudoku_repeated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two sudokus are the same but for relabelling the digits, turning or mirroring.

    A buyer has paid for different puzzles. In another program's PDF this is a warning, and so is
    one that relabels or turns a sudoku of an earlier volume.
    """
    earlier = {
        pattern_of(one.rows): one
        for one in (job.expected.earlier if job.expected else ())
        if one.rows and all(len(row) == len(one.rows) <= _LARGEST for row in one.rows)
    }
    for puzzle in sudokus_in(book).values():
        # The very same grid is for `series-repeat`.
        if (twin := earlier.get(pattern_of(puzzle.rows))) and twin.rows != puzzle.rows:
            page = f" on page {twin.page}" if twin.page else ""
            message = f'{puzzle.name} only relabels or turns "{twin.title}"{page} in {twin.volume}.'
            hint = "ask for fewer sudokus or larger ones; reroll this one if it is frozen."
            yield Finding(puzzle.page, puzzle.name, message, hint, puzzle.box, "warning")
    for repeat in repeats(book, "sudoku-repeated"):
        is_copy = repeat.puzzle.rows == repeat.first.rows
        yield repeat.finding() if is_copy else repeat.finding("only relabels or turns")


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
    expected_of(job)
    sudokus_in(book)
    for puzzle, _, source in with_sources(book, job, Sudoku, ExpectedSudoku):
        if (size := len(puzzle.rows)) != source.size:
            fault = f"has {size} rows, and the plan asks for {source.size}"
        elif puzzle.grade not in ("", source.difficulty):
            fault = f"is {puzzle.grade}, and the plan asks for {source.difficulty}"
        else:
            continue
        yield on_grid(puzzle, f"{puzzle.name} {fault}.")
    with suppress(Skip):  # the sizes and grades were checked
        yield from lock_differences(book, job, "sudoku-source")
