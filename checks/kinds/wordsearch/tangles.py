"""Whether each word of an answer stands out from the others."""

from collections.abc import Iterator

from gridpress.checks.kinds.wordsearch.drawing import bare_outlines
from gridpress.checks.kinds.wordsearch.model import WordSearch
from gridpress.checks.kinds.wordsearch.selecting import GROUP
from gridpress.checks.kinds.wordsearch.solver import Place, direction_of
from gridpress.checks.model.check import Finding, Skip, page_check
from gridpress.checks.model.hints import MISDRAWN, DesignHint
from gridpress.checks.model.printed import Job, Sheet

_MOST = 5  # diagonals


def _meet(place: Place, other: Place) -> bool:
    """Whether two diagonals cross or lie side by side, so that their outlines overlap."""
    return any(abs(r - y) + abs(c - x) <= 1 for r, c in place for y, x in other)


@page_check(GROUP, f"Gridpress's own rule: at most {_MOST} such diagonals in one answer")
def key_tangled(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Where many diagonal words of an answer meet, their outlines are tinted.

    Bare outlines that cross make a lattice, in which the gaps look as much like words as the words
    do. It is a warning.
    """
    answers = [grid for grid in sheet.grids if isinstance(grid, WordSearch) and grid.is_answer]
    if not (job.expected and answers):
        raise Skip("it needs the answers of word searches, and the book's sources (--book)")
    for answer in (grid for grid in answers if grid.lattice.across[0] > 0):
        slanted = [place for place in bare_outlines(sheet.page, answer) if all(direction_of(place))]
        tangled = [p for p in slanted if any(_meet(p, other) for other in slanted if other != p)]
        if len(tangled) > _MOST:
            message = f"{len(tangled)} diagonal words of {answer.name} meet in bare outlines."
            hint = DesignHint(MISDRAWN, "leave the tint in: look in {own} for a rule about .tint.")
            yield Finding(answer.page, answer.name, message, hint, answer.box, "warning")
