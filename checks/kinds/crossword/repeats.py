"""A crossword that is in a book twice."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.checks.book.repeats import repeats
from gridpress.checks.kinds.crossword.model import GROUP, answered, crosswords
from gridpress.checks.model.check import Finding, Severity, book_check
from gridpress.checks.model.printed import Job, PrintedBook


@book_check(GROUP, "a buyer expects each puzzle to be new")
def crossword_repeated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two crosswords in a book have the same answer.

    A file that was copied, or listed in two sections, is sound each time. It is a warning where
    the clues differ, and without `--book`.
    """
    answered(book)
    for repeat in repeats(book, "crossword-repeated"):
        clues, earlier = ([clue.text for clue in one.clues] for one in crosswords(repeat))
        severity: Severity = "error" if clues == earlier and job.expected else "warning"
        hint = "take one of the two out of the book."
        yield replace(repeat.finding("has the same answer as"), hint=hint, severity=severity)
