"""Blocked words on a criss-cross's diagonals, or among the letters that a fill-in gives."""

from collections.abc import Iterator

from gridpress.checks.kinds.crisscross.model import criss_crosses, letters_in
from gridpress.checks.kinds.crossword.model import Crossword, place
from gridpress.checks.model.check import Finding
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.words.blocked import blocked_words, language_of, remedy
from gridpress.checks.words.columns import DIAGONALS, Reading, readings, readings_over_gaps

_LINES = (0, 1), (1, 0), (1, 1), (1, -1)


def _on_squares(reading: Reading, grid: Crossword, name: str, hint: str) -> Finding:
    first, last = reading.cells[0], reading.cells[-1]
    message = (
        f"the blocked word {reading.word} can be read {name}, from {place(first)} to {place(last)}."
    )
    boxes = tuple(grid.squares[at].box for at in reading.cells)
    return Finding(grid.page, reading.word, message, hint, boxes[0], marks=(boxes,))


def find_blocked(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Blocked words on diagonals and in given letters. Across and down there are only entries."""
    language, hint = language_of(book, job), remedy(book, job)
    blocked = blocked_words(language, job)
    for puzzle, answer in criss_crosses(book):
        given = letters_in(puzzle, language)
        for step in _LINES:
            for reading in readings_over_gaps(given, step, blocked):
                yield _on_squares(reading, puzzle, "in the given letters", hint)
        if answer:
            for reading in readings(letters_in(answer, language), DIAGONALS, blocked):
                yield _on_squares(reading, answer, "diagonally in the answer", hint)
