"""A crossword that is in a book twice."""

from collections.abc import Iterator

from gridpress.checks.kinds.crossword.model import GROUP, NAME, Crossword, answered
from gridpress.checks.model.check import Finding, Severity, book_check
from gridpress.checks.model.printed import Job, PrintedBook


@book_check(GROUP, "a buyer expects each puzzle to be new")
def crossword_repeated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two crosswords in a book have the same answer.

    A file that was copied, or listed in two sections, is sound each time. It is a warning where
    the clues differ, and without `--book`.
    """
    seen: dict[object, Crossword] = {}
    for puzzle, answer in (pair for pair in answered(book) if pair[0].kind == NAME):
        letters = tuple(sorted((at, square.writing) for at, square in answer.drawn()))
        if (first := seen.setdefault(letters, puzzle)) is not puzzle:
            same = [clue.text for clue in first.clues] == [clue.text for clue in puzzle.clues]
            severity: Severity = "error" if same and job.expected else "warning"
            message = f'it has the same answer as "{first.title}" on page {first.page}.'
            hint = "take one of the two out of book.toml."
            yield Finding(puzzle.page, puzzle.title, message, hint, puzzle.box, severity)
