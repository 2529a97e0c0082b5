"""Choosing a maze's cells to suit its shape, its grade and the room on its page."""

import math
from functools import lru_cache
from typing import NamedTuple

from gridpress.engine.kinds.maze.grades import Grade
from gridpress.engine.kinds.maze.model import (
    MAX_SIZE,
    MIN_CELLS,
    MIN_SIZE,
    Cell,
    CellMap,
    MazeSpec,
    explore,
)
from gridpress.engine.messages import LARGER_PAGE, Message
from gridpress.engine.problems import Problem, RuleError
from gridpress.engine.shapes import CELL, HOLE, Shape, mask_of

ROUND = ("round", "circle")
_FIRST_RING = 6  # cells
_ROUND_DENSITY = 0.58
_RECOGNISED = 13  # cells across: in fewer, a shape cannot be made out
_SPECKS = 0.04  # of a shape's cells may be cut off from the rest by the coarseness of its grid
_FULLEST = 1.1  # points for each cell: the most that a search reaches


class MazeLimits(NamedTuple):
    """The room on the page, in corridors of the narrowest width that the book allows."""

    across: float
    down: float

    def holds(self, layout: CellMap) -> bool:
        across, down = layout.extent
        return across <= self.across and down <= self.down


def rings(count: int) -> CellMap:
    """The cells of a round maze. A ring's cells are halved once each half is a corridor wide."""
    sizes = [1, _FIRST_RING]
    for radius in range(2, count):
        sizes.append(sizes[-1] * (2 if math.pi * radius >= sizes[-1] else 1))
    return CellMap(tuple(CELL * size for size in sizes), is_round=True)


@lru_cache(maxsize=256)
def in_one_piece(shape: Shape, columns: int) -> CellMap | None:
    """The shape at this size, less any specks. None if it falls apart."""
    whole = CellMap(mask_of(shape, columns))
    left, piece = set(whole.cells), set[Cell]()
    while len(left) > len(piece):
        found = set(explore(whole.neighbours, min(left)))
        left, piece = left - found, max(piece, found, key=len)
    if not piece or len(piece) < len(whole.cells) * (1 if shape.columns else 1 - _SPECKS):
        return None
    down, across = (range(min(side), max(side) + 1) for side in zip(*piece, strict=True))
    return CellMap(tuple("".join(CELL if (r, c) in piece else HOLE for c in across) for r in down))


def _sized(spec: MazeSpec, shape: Shape | None, size: int, room: MazeLimits) -> CellMap | None:
    if spec.shape.lower() in ROUND:
        return rings((size + 1) // 2)
    if shape:
        return in_one_piece(shape, size)
    rows = min(int(size * room.down / room.across), MAX_SIZE)
    return CellMap((CELL * size,) * max(rows, MIN_SIZE))


def _sizes(spec: MazeSpec, shape: Shape | None, grade: Grade, room: MazeLimits) -> list[int]:
    """Sizes to try: the one that gives about the grade's cells, then smaller ones, then larger."""
    if given := spec.size or (shape.columns if shape else 0):
        return [given]
    proportion = shape.proportion if shape else room.down / room.across
    density, least = proportion, MIN_SIZE  # cells for each square of the size
    if spec.shape.lower() in ROUND:
        proportion, density = 1, _ROUND_DENSITY
    elif shape and shape.covers:
        density = max("".join(mask_of(shape, _RECOGNISED)).count(CELL), 1) / _RECOGNISED**2
        least = _RECOGNISED
    # A shape may lose a row or two of thin tips.
    most = max(MIN_SIZE, min(int(min(room.across, room.down / proportion)) + 2, MAX_SIZE))
    best = min(max(round(math.sqrt(grade.cells / density)), least), most)
    return [*range(best, MIN_SIZE - 1, -1), *range(best + 1, most + 1)]


def out_of_reach(spec: MazeSpec, layout: CellMap, too_easy: bool) -> RuleError:
    message = (
        f"the maze has {len(layout.cells)} cells, which is too "
        f"{'few' if too_easy else 'many'} to make it {spec.difficulty}."
    )
    more = "a larger size, fewer to a page, a plainer shape or an easier difficulty"
    hint = f"choose {more if too_easy else 'a smaller size or a harder difficulty'}."
    return RuleError(Problem(spec.where, message, hint, "difficulty", by_hand=""))


def _no_room(spec: MazeSpec, room: MazeLimits) -> RuleError:
    across, down = (max(0, int(side)) for side in room)
    message = (
        "the maze does not fit: with corridors wide enough to draw in, "
        f"there is room for {across} cells across and {down} down."
    )
    hint = Message("choose a smaller size, fewer to a page or ", LARGER_PAGE, ".")
    return RuleError(Problem(spec.where, message, hint, "size", by_hand=""))


def lay_out(spec: MazeSpec, shape: Shape | None, grade: Grade, room: MazeLimits) -> CellMap:
    """The maze's cells. `shape` is None for a round maze, and for one shaped to its room."""
    if min(room) < 1:
        raise _no_room(spec, room)
    tried = []
    for size in _sizes(spec, shape, grade, room):
        if layout := _sized(spec, shape, size, room):
            if room.holds(layout) and len(layout.cells) >= max(MIN_CELLS, grade.least / _FULLEST):
                return layout
            tried.append(layout)
    if not tried:
        message = f'the shape "{spec.shape}" is in separate pieces, and a maze must be in one.'
        hint = "join the pieces along their sides; touching at a corner is not enough."
        raise RuleError(Problem(spec.where, message, hint))
    if not (fitting := [layout for layout in tried if room.holds(layout)]):
        raise _no_room(spec, room)
    largest = max(fitting, key=lambda layout: len(layout.cells))
    if len(largest.cells) < MIN_CELLS:
        message = f"the maze has {len(largest.cells)} cells, and a maze needs {MIN_CELLS}."
        hint = "choose a larger size, fewer to a page or a plainer shape."
        raise RuleError(Problem(spec.where, message, hint, "size", by_hand=""))
    raise out_of_reach(spec, largest, too_easy=True)
