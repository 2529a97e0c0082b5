"""The kinds of puzzle, and the two steps that turn pages into a book of them.

A kind is a subpackage of `checks` with a module `kind` that defines `KIND`. Nothing else names it.
"""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from gridpress.checks.harness.expected import LanguageRules
from gridpress.checks.harness.printed import Ignored, Job, PageSummary, PrintedBook, PrintedGrid
from gridpress.checks.reading.boxes import Box
from gridpress.checks.reading.drawing import Drawing, joined
from gridpress.checks.reading.fixed_texts import find_own_language, squashed
from gridpress.checks.reading.pdf.page import Page


@dataclass(frozen=True)
class PageReading:
    """What one page holds. It must pickle: pages are read in several processes."""

    grids: tuple[PrintedGrid, ...] = ()
    unread: str = ""  # why a page that seems to hold a puzzle could not be read
    claimed: tuple[Box, ...] = ()  # besides its grids, what later kinds must not read: clues, say
    notes: Mapping[str, object] = field(default_factory=dict)  # by kind, for its `settle`


@dataclass(frozen=True)
class Settled:
    """One kind's grids once the whole book is known, with `is_answer` final."""

    grids: tuple[PrintedGrid, ...]
    pairs: tuple[tuple[PrintedGrid, PrintedGrid], ...] = ()  # puzzle, answer
    unread: Mapping[int, str] = field(default_factory=dict)
    ignored: tuple[Ignored, ...] = ()


# The kind's own grids, every page's reading by its number, `PrintedBook.house` and the job.
Settle = Callable[
    [Sequence[PrintedGrid], Mapping[int, PageReading], LanguageRules | None, Job], Settled
]


@dataclass(frozen=True)
class Kind:
    name: str  # the `kind` of its grids
    turn: int  # the lowest reads first; word searches, which any field of letters passes for, 100
    read: Callable[[Page, Job], PageReading]
    settle: Settle | None = None  # whatever it leaves unpaired is paired by number, then by title
    # Which marks of a page are its own, given the grids of every kind there. The rest are strays.
    explain: Callable[[Page, Sequence[PrintedGrid], Job], Drawing] | None = None


@cache
def _kinds() -> tuple[Kind, ...]:
    folders = (path.parent.name for path in Path(__file__).parent.glob("*/kind.py"))
    found = (importlib.import_module(f"{__package__}.{name}.kind").KIND for name in folders)
    return tuple(sorted(found, key=lambda kind: (kind.turn, kind.name)))


def _without(page: Page, claimed: Sequence[Box]) -> Page:
    def free(box: Box) -> bool:
        return not any(claim.holds(*box.centre) for claim in claimed)

    return replace(
        page,
        glyphs=tuple(glyph for glyph in page.glyphs if free(glyph.box)),
        lines=tuple(line for line in page.lines if free(line.box)),
        pictures=tuple(picture for picture in page.pictures if free(picture.box)),
    )


def read_grids(page: Page, job: Job) -> PageReading:
    """Let each kind in turn read what the kinds before it left of the page."""
    whole = PageReading()
    for kind in _kinds():
        claimed = (*whole.claimed, *(grid.box for grid in whole.grids))
        part = kind.read(_without(page, claimed) if claimed else page, job)
        whole = PageReading(
            whole.grids + part.grids,
            whole.unread or part.unread,
            whole.claimed + part.claimed,
            {**whole.notes, **part.notes},
        )
    return whole


def explain_marks(page: Page, grids: Sequence[PrintedGrid], job: Job) -> Drawing:
    return joined([kind.explain(page, grids, job) for kind in _kinds() if kind.explain])


def _pair_by_heading(
    puzzles: Sequence[PrintedGrid], answers: Sequence[PrintedGrid], paired: dict[int, PrintedGrid]
) -> None:
    headings: tuple[Callable[[PrintedGrid], object], ...] = (
        lambda grid: (grid.number, squashed(grid.title)) if grid.number else None,
        lambda grid: grid.number,
        lambda grid: squashed(grid.title),
    )
    for heading in headings:
        taken = {id(answer) for answer in paired.values()}
        waiting: dict[object, list[PrintedGrid]] = {}
        for answer in answers:
            if id(answer) not in taken and heading(answer):
                waiting.setdefault((answer.kind, heading(answer)), []).append(answer)
        for index, puzzle in enumerate(puzzles):
            if index not in paired and (found := waiting.get((puzzle.kind, heading(puzzle)))):
                paired[index] = found.pop(0)


def assemble(
    summaries: Sequence[PageSummary], readings: Sequence[PageReading], job: Job
) -> PrintedBook:
    """Settle what is a puzzle and what an answer, and pair them. Both lists are in page order."""
    own_language = find_own_language(summaries, job)
    by_page = {page.number: reading for page, reading in zip(summaries, readings, strict=True)}
    unread = {number: reading.unread for number, reading in by_page.items() if reading.unread}
    grids: list[PrintedGrid] = []
    ignored: list[Ignored] = []
    pairs: dict[int, PrintedGrid] = {}
    for kind in _kinds():
        own = tuple(grid for page in readings for grid in page.grids if grid.kind == kind.name)
        settled = kind.settle(own, by_page, own_language, job) if kind.settle else Settled(own)
        grids += settled.grids
        ignored += settled.ignored
        pairs |= {id(puzzle): answer for puzzle, answer in settled.pairs}
        unread = {**settled.unread, **unread}
    grids.sort(key=lambda grid: grid.page)
    puzzles = tuple(grid for grid in grids if not grid.is_answer)
    answers = tuple(grid for grid in grids if grid.is_answer)
    paired = {index: pairs[id(grid)] for index, grid in enumerate(puzzles) if id(grid) in pairs}
    if own_language:
        _pair_by_heading(puzzles, answers, paired)
    ignored.sort(key=lambda text: text.page)
    unread = dict(sorted(unread.items()))
    return PrintedBook(
        tuple(summaries), puzzles, answers, paired, unread, own_language, tuple(ignored)
    )
