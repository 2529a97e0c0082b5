"""The printed puzzles of any kind against the lock."""

from collections.abc import Iterator, Sequence

from gridpress.checks.book.themes import expected_of, with_answers_of, with_sources
from gridpress.checks.model.check import REGISTER, Check, Finding, Skip, on_grid
from gridpress.checks.model.expected import ExpectedPuzzle, Frozen
from gridpress.checks.model.hints import STALE
from gridpress.checks.model.printed import Job, PrintedBook, PrintedGrid
from gridpress.checks.reading.roles import own_language_of


def _filled_cells(rows: Sequence[str]) -> set[tuple[int, int, str]]:
    return {
        (row, column, sign)
        for row, signs in enumerate(rows, 1)
        for column, sign in enumerate(signs, 1)
        if sign not in " ."
    }


def _difference(printed: Frozen, frozen: Frozen) -> str:
    if cells := _filled_cells(printed.rows) ^ _filled_cells(frozen.rows):
        row, column, _ = min(cells)
        return f"the grid differs from the one in book.lock, first at row {row}, column {column}."
    if details := sorted(printed.details ^ frozen.details):
        return f"the puzzle differs from the one in book.lock in {', '.join(details)}."
    return ""


def lock_differences(book: PrintedBook, job: Job, check: str) -> Iterator[Finding]:
    """Compares the puzzles whose `lock_check` is `check`."""
    if not any(source.frozen for source in expected_of(job).puzzles):
        raise Skip("the book is not frozen")
    compared = False
    for puzzle, answer, source in with_sources(book, job, PrintedGrid, ExpectedPuzzle):
        if puzzle.lock_check != check or not source.frozen:
            continue
        if printed := puzzle.as_frozen(answer, own_language_of(book)):
            compared = True
            if message := _difference(printed, source.frozen):
                yield on_grid(puzzle, message, STALE)
    if not compared:
        raise Skip("no frozen puzzle that it compares was read")


def register_lock_check(printed_as: type[PrintedGrid], group: str) -> None:
    """Register the check under the id that `printed_as` has as its `lock_check`."""
    name, source = printed_as.lock_check, "the book's lock file"
    summary = f"A frozen {printed_as.noun} is printed as it was frozen."
    reason = "A reprint must match the copy that was proofed, and the answers that readers have."

    def run(book: PrintedBook, job: Job) -> Iterator[Finding]:
        with_answers_of(book, printed_as, PrintedGrid)  # skips a book without the kind
        return lock_differences(book, job, name)

    REGISTER[name] = Check(name, group, "book", summary, reason, source, run)


register_lock_check(PrintedGrid, "Sources")
