"""A crossword as its source has it, in plain values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.checks.book.themes import expected_of
from gridpress.checks.kinds.crossword.model import Crossword, Label
from gridpress.checks.model.check import Skip
from gridpress.checks.model.expected import ExpectedPuzzle
from gridpress.checks.model.printed import Job
from gridpress.checks.reading.fixed_texts import squashed
from gridpress.checks.reading.lattices import Position

SWATCH = 16  # pixels along a side of the small copy by which a picture is known


class ExpectedLayer(NamedTuple):
    kind: str  # "circle", "shaded", "bg", "fg", "text" or "data"
    after: bool
    text: str = ""
    colour: tuple[float, ...] = ()  # RGB, from 0 to 1
    pixels: bytes = b""  # RGBA


class ExpectedCell(NamedTuple):
    kind: str  # "open", "block" or "omitted"
    solution: str = ""
    given: str = ""
    bar_left: bool = False
    bar_top: bool = False
    layers: tuple[ExpectedLayer, ...] = ()  # bottom first


@dataclass(frozen=True)
class ExpectedCrossword(ExpectedPuzzle):
    cells: Mapping[
        Position, ExpectedCell
    ]  # (0, 0) is at the top left of those that are not omitted
    clues: Mapping[Label, str]
    notes: tuple[str, ...]  # whatever stands above the grid: the byline's parts too
    captions: tuple[str, ...]  # under the answer


def planned_as(grid: Crossword, job: Job) -> ExpectedPuzzle | None:
    """The grid's planned puzzle, by title and then by number. theme-order reports one with none."""
    titles = squashed(grid.title), squashed(f"{grid.number}{grid.title}")  # "1984 Again"
    namesakes = {
        number: puzzle
        for number, puzzle in enumerate(job.expected.puzzles if job.expected else (), 1)
        if squashed(puzzle.title) in titles
    }
    alike = sorted(namesakes.values(), key=lambda puzzle: puzzle.kind != grid.kind)
    return namesakes.get(grid.number or 0) or next(iter(alike), None)


def source_of(grid: Crossword, job: Job) -> ExpectedCrossword | None:
    planned = planned_as(grid, job)
    return planned if isinstance(planned, ExpectedCrossword) else None


def with_sources(grids: Iterable[Crossword], job: Job) -> list[tuple[Crossword, ExpectedCrossword]]:
    expected_of(job)
    found = [(grid, source) for grid in grids if (source := source_of(grid, job))]
    if not found:
        raise Skip("no crossword of the plan was read")
    return found
