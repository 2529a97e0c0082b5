"""Choosing a maze's cells to suit its shape, its grade and the room on its page."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridpress.engine.maze.grades import Grade
from gridpress.engine.maze.model import (
    MAX_SIZE,
    MIN_CELLS,
    MIN_SIZE,
    Cell,
    Layout,
    MazeSpec,
    explore,
)
from gridpress.engine.problems import Problem, RuleError
from gridpress.engine.shapes import CELL, HOLE, Shape, mask_of

ROUND = ("round", "circle")
_FIRST_RING = 6  # cells
_SPECKS = 0.04  # of a shape's cells may be cut off from the rest by the coarseness of its grid
_FULLEST = 1.1  # points for each cell: the most that a search reaches


class Room(NamedTuple):
    """In corridors of the narrowest width that the book allows."""

    across: float
    down: float

    def holds(self, layout: Layout) -> bool:
        across, down = layout.extent
        return across <= self.across and down <= self.down


def rings(count: int) -> Layout:
    """A ring's cells are halved once each half is as wide as a corridor."""
    sizes = [1, _FIRST_RING]
    for radius in range(2, count):
        sizes.append(sizes[-1] * (2 if math.pi * radius >= sizes[-1] else 1))
    return Layout(tuple(CELL * size for size in sizes), is_round=True)


@lru_cache(maxsize=256)
def in_one_piece(shape: Shape, columns: int) -> Layout | None:
    """The shape at this size, less any specks. None if it falls apart."""
    whole = Layout(mask_of(shape, columns))
    left, piece = set(whole.cells), set[Cell]()
    while len(left) > len(piece):
        found = set(explore(whole.neighbours, min(left)))
        left, piece = left - found, max(piece, found, key=len)
    if not piece or len(piece) < len(whole.cells) * (1 if shape.columns else 1 - _SPECKS):
        return None
    down, across = (range(min(side), max(side) + 1) for side in zip(*piece, strict=True))
    return Layout(tuple("".join(CELL if (r, c) in piece else HOLE for c in across) for r in down))


def _sized(spec: MazeSpec, shape: Shape | None, size: int, room: Room) -> Layout | None:
    if spec.shape.lower() in ROUND:
        return rings((size + 1) // 2)
    if shape:
        return in_one_piece(shape, size)
    rows = min(int(size * room.down / room.across), MAX_SIZE)
    return Layout((CELL * size,) * max(rows, MIN_SIZE))


def sizes_for(spec: MazeSpec, shape: Shape | None) -> range:
    given = spec.size or (shape.columns if shape else 0)
    return range(given, given + 1) if given else range(MIN_SIZE, MAX_SIZE + 1)


def _candidates(spec: MazeSpec, shape: Shape | None, grade: Grade, room: Room) -> Iterator[Layout]:
    """Larger and larger, until one has the grade's cells or outgrows the room."""
    for size in sizes_for(spec, shape):
        if layout := _sized(spec, shape, size, room):
            yield layout
            # A shape needs some size before it can be recognised.
            plain = not shape or not shape.covers or size >= 13
            if not room.holds(layout) or (plain and len(layout.cells) >= grade.cells):
                return


def out_of_reach(spec: MazeSpec, layout: Layout, too_easy: bool) -> RuleError:
    message = (
        f'"{spec.title}" has {len(layout.cells)} cells, which is too '
        f"{'few' if too_easy else 'many'} to make it {spec.difficulty}."
    )
    more = "a larger size, fewer to a page, a plainer shape or an easier difficulty"
    hint = f"choose {more if too_easy else 'a smaller size or a harder difficulty'}."
    return RuleError(Problem(spec.where, message, hint))


def lay_out(spec: MazeSpec, shape: Shape | None, grade: Grade, room: Room) -> Layout:
    """`shape` is None for a round maze, and for one that takes the proportions of its room."""
    fitting = [
        (layout, room.holds(layout))
        for layout in (_candidates(spec, shape, grade, room) if min(room) >= 1 else ())
    ]
    if not fitting and min(room) >= 1:
        message = f'the shape "{spec.shape}" is in separate pieces, and a maze must be in one.'
        hint = "join the pieces along their sides; touching at a corner is not enough."
        raise RuleError(Problem(spec.where, message, hint))
    layout = next((layout for layout, fits in reversed(fitting) if fits), None)
    if not layout:
        across, down = (max(0, int(side)) for side in room)
        message = (
            f'"{spec.title}" does not fit: with corridors wide enough to draw in, '
            f"there is room for {across} cells across and {down} down."
        )
        hint = "choose a smaller size, fewer to a page or a larger trim."
        raise RuleError(Problem(spec.where, message, hint))
    if len(layout.cells) < MIN_CELLS:
        message = f'"{spec.title}" has {len(layout.cells)} cells, and a maze needs {MIN_CELLS}.'
        hint = "choose a larger size, fewer to a page or a plainer shape."
        raise RuleError(Problem(spec.where, message, hint))
    if len(layout.cells) * _FULLEST < grade.least:
        raise out_of_reach(spec, layout, too_easy=True)
    return layout
