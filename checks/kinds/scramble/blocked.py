"""Blocked words that can be read down or diagonally through a scramble."""

from collections.abc import Iterator

from gridpress.checks.kinds.scramble.solving import Case, cases
from gridpress.checks.model.boxes import around
from gridpress.checks.model.check import Finding
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.words.blocked import blocked_words, language_of, remedy
from gridpress.checks.words.columns import (
    DOWN,
    ListRow,
    cells_of,
    is_word_family,
    on_rows,
    readings_over_gaps,
    through_rows,
)
from gridpress.checks.words.spelling import grid_letters


def _in_answers(case: Case, blocked: frozenset[str], hint: str) -> Iterator[Finding]:
    """Blocked words through the answers in their boxes, with and without gaps between words."""
    solved, spaced, given = [], [], []
    for item, _, answer, letters in case.words:
        place = item.word.page, around([item.word.box, *(blank.box for blank in item.blanks)])
        with_gaps = "".join(grid_letters(sign, case.language) or " " for sign in answer.text)
        shown = "".join(grid_letters(b.given, case.language)[:1] or " " for b in item.blanks)
        solved.append(ListRow(letters, *place))
        spaced.append(ListRow(with_gaps, *place))
        given.append(ListRow(shown, *place))
    for rows in (solved, spaced):
        yield from through_rows(rows, blocked, "the answers", hint, boxed=True)
    for reading in readings_over_gaps(cells_of(given), DOWN, blocked):
        if not is_word_family(reading, solved):
            yield on_rows(reading, given, "the given letters", hint, plain=False)


def find_blocked(book: PrintedBook, job: Job) -> Iterator[Finding]:
    blocked, hint = blocked_words(language_of(book, job), job), remedy(book, job)
    for case in cases(book, job):
        words = (item.word for item in case.puzzle.items)
        shuffles = [ListRow(grid_letters(w.text, case.language), w.page, w.box) for w in words]
        found = [*_in_answers(case, blocked, hint)]
        found += through_rows(shuffles, blocked, "the shuffled words", hint)
        # One word is often read twice, in the given letters and in the answers.
        gravest: dict[str, Finding] = {}
        for finding in sorted(found, key=lambda finding: finding.severity != "error"):
            gravest.setdefault(finding.subject, finding)
        yield from gravest.values()
