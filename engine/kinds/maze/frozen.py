"""A maze in the lock."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from gridpress.engine.kinds.frozen import changed_settings
from gridpress.engine.kinds.maze.grades import grade_of, score
from gridpress.engine.kinds.maze.layouts import rings
from gridpress.engine.kinds.maze.model import (
    Maze,
    MazeSpec,
    explore,
    layout_of,
    passages_of,
    rows_of,
)
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.table import Table
from gridpress.engine.shapes import CELL, shape_stamp


def write_body(maze: Maze, plan: Plan) -> Mapping[str, Any]:
    planned = {"shape": shape_stamp(maze.spec, plan.folder), "size": maze.spec.size}
    given = {key: value for key, value in planned.items() if value}
    return {**given, "rings" if maze.is_round else "rows": maze.rows}


def _is_maze(rows: tuple[str, ...], is_round: bool) -> bool:
    if not rows or not all(re.fullmatch(r"[0-3.]+", row) for row in rows):
        return False
    layout = layout_of(rows, is_round)
    even = len(set(map(len, rows))) == 1 and CELL in layout.mask[0] and CELL in layout.mask[-1]
    if not (layout == rings(len(rows)) if is_round else even):
        return False
    passages, cells = passages_of(rows, layout), len(layout.cells)
    is_tree = sum(map(len, passages.values())) == 2 * (cells - 1)
    reached = len(explore(passages, layout.start))
    return is_tree and reached == cells and rows_of(passages, layout) == rows


def read_body(table: Table, name: str) -> Maze:
    """Its spec has the shape as `shape_stamp` gave it."""
    circles, rows = table.texts("rings"), table.texts("rows")
    spec = MazeSpec(name, shape=table.get("shape", ""), size=table.get("size", 0), kind=Maze.kind)
    frozen = Maze(spec, circles or rows, bool(circles))
    if not _is_maze(frozen.rows, frozen.is_round):
        hint = "restore book.lock, or delete it and freeze the book again."
        table.fault("rings" if circles else "rows", "this is not a maze with one route.", hint)
    return frozen


def disagreements(maze: Maze, spec: MazeSpec, plan: Plan) -> Iterator[str]:
    shapes = maze.spec.shape, shape_stamp(spec, plan.folder)
    yield from changed_settings(shape=shapes, size=(maze.spec.size, spec.size))
    grade = grade_of(spec.difficulty, plan.for_children)
    if not grade.least <= score(maze.passages, maze.route) <= grade.most:
        yield f"it is not {spec.difficulty} for this book's audience"
