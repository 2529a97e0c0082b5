"""The printed mazes against the plan and the lock."""

from collections.abc import Iterator, Sequence

import numpy as np

from gridpress.checks.book.frozen import register_lock_check
from gridpress.checks.book.themes import with_sources
from gridpress.checks.kinds.maze.lattices import Rings
from gridpress.checks.kinds.maze.model import GROUP, ExpectedMaze, PrintedMaze, mazes
from gridpress.checks.model.check import Finding, book_check, on_grid
from gridpress.checks.model.printed import Job, PrintedBook

_BLUR = 1.25  # cells: how far from a shape's edge a maze's may lie
_WRONG = 0.01  # of its cells may be further off, where a thin part is lost


def _is_shaped(rows: Sequence[str], silhouette: Sequence[str]) -> bool:
    """Whether each cell and gap of the maze is at about its own place in the silhouette."""
    shape = np.array([[mark == "#" for mark in row] for row in silhouette])
    down, across = shape.shape[0] / len(rows), shape.shape[1] / len(rows[0])

    def near(at: int, scale: float) -> slice:
        return slice(max(0, int((at + 0.5 - _BLUR) * scale)), int((at + 0.5 + _BLUR) * scale) + 1)

    wrong = sum(
        not (shape[near(r, down), near(c, across)] == (mark != " ")).any()
        for r, row in enumerate(rows)
        for c, mark in enumerate(row)
    )
    in_proportion = abs(len(rows) - shape.shape[0] / across) <= 2 + 0.2 * len(rows)
    return in_proportion and wrong <= _WRONG * len(rows) * len(rows[0])


def _shape_fault(maze: PrintedMaze, wanted: ExpectedMaze) -> str:
    rows, is_round = maze.rows, isinstance(maze.lattice, Rings)
    if is_round != wanted.is_round:
        return f"the maze is {'' if is_round else 'not '}round, unlike the plan's."
    if wanted.silhouette:
        sized = abs(len(rows[0]) - len(wanted.silhouette[0])) <= 2 + 0.1 * wanted.size
        fits = _is_shaped(rows, wanted.silhouette) and (sized or not wanted.size)
        return "" if fits else "the maze does not have the shape and the size that are planned."
    across = 2 * len(rows) if is_round else len(rows[0])
    if wanted.size and across != wanted.size + (is_round and wanted.size % 2):
        return f"the maze is {across} cells across, and the plan asks for {wanted.size}."
    return "cells are missing from the maze." if " " in "".join(rows) else ""


@book_check(GROUP, "the shape and the size in book.toml")
def maze_shape(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each maze has its planned shape and size.

    A shape is made of whole cells, so its edge may be a cell out. A frozen maze is held to the
    lock instead.
    """
    mazes(book)
    for maze, _, wanted in with_sources(book, job, PrintedMaze, ExpectedMaze):
        whole = maze.survey and not maze.survey.leak
        if whole and not wanted.frozen and (message := _shape_fault(maze, wanted)):
            yield on_grid(maze, message)


register_lock_check(PrintedMaze, GROUP)
