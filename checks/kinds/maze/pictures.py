"""The pictures at a maze's start and finish."""

from collections.abc import Iterator

from gridpress.checks.book.page_texts import is_like
from gridpress.checks.book.picture_faults import picture_faults
from gridpress.checks.kinds.maze.kind import on_page, planned_as
from gridpress.checks.kinds.maze.model import GROUP, PrintedMaze
from gridpress.checks.model.check import Finding, Skip, on_grid, page_check
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.reading.marks import quoted
from gridpress.checks.reading.runs import pictures_of

_GRAZE = 0.5  # points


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
