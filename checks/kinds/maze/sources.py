"""The printed mazes and their pictures, against the plan and the lock."""

from collections.abc import Iterator, Sequence

import numpy as np

from gridpress.checks.book.frozen import register_lock_check
from gridpress.checks.book.page_texts import is_like
from gridpress.checks.book.pictures import picture_faults
from gridpress.checks.book.themes import with_sources
from gridpress.checks.kinds.maze.kind import on_page, planned_as
from gridpress.checks.kinds.maze.lattices import Rings
from gridpress.checks.kinds.maze.model import GROUP, ExpectedMaze, PrintedMaze, mazes
from gridpress.checks.model.check import Finding, Skip, book_check, on_grid, page_check
from gridpress.checks.model.printed import Job, PrintedBook, Sheet
from gridpress.checks.reading.marks import quoted
from gridpress.checks.reading.runs import pictures_of

_BLUR = 1.25  # cells: how far from a shape's edge a maze's may lie
_WRONG = 0.01  # of its cells may be further off, where a thin part is lost
_GRAZE = 0.5  # points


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


@page_check(GROUP, "`start` and `finish` in book.toml")
def maze_picture(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """The pictures of a maze's start and finish stand by their arrows, clear of walls and text.

    A mouse that waits at the finish sends the solver the wrong way. Neither may print as a speck,
    or turn flat in black ink.
    """
    puzzles = (one for one in sheet.grids if isinstance(one, PrintedMaze) and not one.is_answer)
    pictured = [one for one in puzzles if any(p.start or p.finish for p in planned_as(one, job))]
    if not pictured:
        raise Skip("no maze has a picture")
    shown = list(pictures_of(sheet.page, sheet.image, ()))
    for maze, parts in on_page(sheet.page, pictured):
        planned = planned_as(maze, job)
        for arrow in parts.arrows:
            due = [picture for one in planned if (picture := one.picture_at(arrow.inwards))]
            end = "start" if arrow.inwards else "finish"
            by = [one for one in shown if arrow.is_by(one.box)]
            found = next(((seen, one) for seen in by for one in due if is_like(seen, one)), None)
            if found and job.expected:
                yield from picture_faults(maze.page, *found, job.expected)
            if due and not found and len(due) == len(planned):
                message = f"the picture {quoted(due[0].name)} is not beside the {end}."
                yield on_grid(maze, message, box=arrow.path.box)
            taken = maze.box, *(line.box for line in sheet.phrases), arrow.path.box
            for seen in by:
                if any(map(seen.box.grown(-_GRAZE).shared_with, taken)):
                    message = f"the picture at the {end} overlaps the maze or a text."
                    yield on_grid(maze, message, box=seen.box)
