"""Sudokus, as the reader of a whole book sees them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gridpress.checks.kinds import CheckKind, PageReading, Settled
from gridpress.checks.kinds.sudoku.model import EXAMPLE, NAME, Sudoku
from gridpress.checks.kinds.sudoku.pairing import pair_theirs
from gridpress.checks.kinds.sudoku.reading import read_page
from gridpress.checks.kinds.sudoku.solver import EMPTY
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.drawing import SNUG, Drawing, Mark, joined
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.page import Page
from gridpress.checks.model.printed import Job, PrintedGrid

_NEAR = 0.5  # points from a rule to its place
_THICKEST = 0.2  # of a cell


def _settle(
    found: Sequence[PrintedGrid],
    pages: Mapping[int, PageReading],
    own_language: LanguageData | None,
    job: Job,
) -> Settled:
    grids = tuple(grid for grid in found if isinstance(grid, Sudoku))
    if own_language:
        kept = (g for g in grids if g.region or len(g.rows) != EXAMPLE or EMPTY in g.cells)
        return Settled(tuple(kept))
    grids = tuple(replace(grid, region=None) for grid in grids)  # which only our own books have
    unread: dict[int, str] = {}
    for number, page in pages.items():
        doubts = page.notes.get(NAME)
        for doubt in doubts if isinstance(doubts, tuple) else ():
            if doubt.sure or grids:
                unread.setdefault(number, doubt.reason)
    puzzles, answers = ([g for g in grids if g.is_answer is side] for side in (False, True))
    return Settled(grids, tuple(pair_theirs(puzzles, answers)), unread)


def _rules(page: Page, grid: Sudoku) -> Iterator[Mark]:
    """Each is one line from side to side."""
    box, thickest = grid.box, _THICKEST * grid.box.width / len(grid.rows)
    lines = [p for p in page.paths if p.stroke and not p.fill and p.line_width < thickest]
    level = (Box(box.left, y, box.right, y) for y in grid.ruling.ys)
    for place in (*level, *(Box(x, box.top, x, box.bottom) for x in grid.ruling.xs)):
        near = place.grown(_NEAR)
        own = [p for p in lines if near.contains(p.box) and p.box.grown(_NEAR).contains(place)]
        yield Mark("a line of the grid", place, own[:1], SNUG, cells=(box,))


def _explain(page: Page, grids: Sequence[PrintedGrid], job: Job) -> Drawing:
    drawings = []
    for grid in (grid for grid in grids if isinstance(grid, Sudoku)):
        marks = list(_rules(page, grid))
        if job.expected or (grid.region and any(mark.paths for mark in marks)):
            rules = [path for mark in marks for path in mark.paths]
            drawings.append(Drawing(marks, rules, spaces=[] if grid.is_answer else [grid.box]))
        else:  # another program's page that has a pointer like ours
            near = grid.box.grown(_THICKEST * grid.box.width)
            drawings.append(Drawing((), [path for path in page.paths if near.contains(path.box)]))
    return joined(drawings)


KIND = CheckKind(NAME, read_page, _settle, _explain)
