"""The entries that a printed grid's blocks and bars make, and the numbers that follow from them."""

from collections.abc import Iterator, Mapping

from gridpress.checks.kinds.crossword.model import (
    GROUP,
    Crossword,
    ExpectedCell,
    Label,
    Square,
    and_more,
    crosswords,
    place,
)
from gridpress.checks.model.check import Finding, page_check
from gridpress.checks.model.hints import REBUILD
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.reading.lattices import Position

Link = tuple[Position, str]  # a square, and the direction in which an entry runs on into it


def links(cells: Mapping[Position, Square] | Mapping[Position, ExpectedCell]) -> set[Link]:
    opened = {at for at, cell in cells.items() if cell.kind == "open"}
    across = {(r, c) for r, c in opened if (r, c - 1) in opened and not cells[r, c].bar_left}
    down = {(r, c) for r, c in opened if (r - 1, c) in opened and not cells[r, c].bar_top}
    return {(at, "across") for at in across} | {(at, "down") for at in down}


def entries(grid: Crossword) -> dict[Label, Position]:
    """Each entry and its first square."""
    joined = links(grid.squares)
    firsts = {((r, c - 1) if way == "across" else (r - 1, c), way) for (r, c), way in joined}
    firsts -= joined
    numbers = {at: number for number, at in enumerate(sorted({at for at, _ in firsts}), 1)}
    return dict(sorted(((way, numbers[at]), at) for at, way in firsts))


@page_check(GROUP, "the trade's custom: squares that start an entry are numbered row by row")
def crossword_numbers(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """A crossword's numbers follow from its printed blocks and bars.

    A lost block or bar joins two entries, and a lost number leaves a clue with nowhere to go. The
    numbers are worked out again from the squares on the page.
    """
    for grid in crosswords(sheet.grids):
        due = {at: str(number) for (_, number), at in entries(grid).items() if grid.is_clued}
        wrong = [(at, square) for at, square in grid.drawn() if square.number != due.get(at, "")]
        for at, square in wrong[:1]:
            has = f"is numbered {square.number}" if square.number else "has no number"
            needs = f"make it number {due[at]}" if at in due else "start no entry there"
            message = f"{place(at)} {has}, but the blocks and bars {needs}{and_more(wrong)}."
            yield Finding(grid.page, grid.title, message, REBUILD, square.box)
