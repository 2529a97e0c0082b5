"""Whether the maze that the eye sees is the one that the file describes."""

from collections.abc import Iterator, Sequence

import numpy as np

from gridpress.checks.kinds.maze.kind import on_page
from gridpress.checks.kinds.maze.lattices import segments
from gridpress.checks.kinds.maze.model import GROUP, PrintedMaze
from gridpress.checks.kinds.maze.reading import Parts
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.check import Finding, Skip, on_grid, page_check
from gridpress.checks.model.page import Path, Point, lightness
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.contrast import LINE, paper_within
from gridpress.checks.print_quality.letters import Floats, letters_of

_ALONG = (0.15, 0.29, 0.43, 0.57, 0.71, 0.85)  # where a wall is sampled, as shares of its length
_FAINT = 0.15  # of black: less than this is no line
_HEAVIER = 1.8  # times a wall's width: a line of the walls' colour stands out by that


def _ink(points: Sequence[Point], sheet: Sheet, paper: float, spread: float = 0) -> Floats:
    """The most by which the picture differs from the paper, within `spread` pixels of each."""
    pixels = letters_of(sheet).pixels
    places = np.array(points).reshape(-1, 2) * sheet.image.width / sheet.page.width
    x, y = (
        (places[:, axis, None] + (-spread, 0, spread)).astype(int).clip(0, size - 1)
        for axis, size in enumerate(pixels.shape[::-1])
    )
    most: Floats = abs(pixels[y[:, :, None], x[:, None, :]] / 255 - paper).max(axis=(1, 2))
    return most


def _corridors(maze: PrintedMaze) -> Iterator[Point]:
    """Points along the middle of every passage that the answer's line does not take."""
    lattice = maze.lattice
    free = (maze.survey.cells if maze.survey else frozenset()).difference(*maze.lines)
    for side in lattice.sides:
        if side not in maze.walls and free.issuperset(side):
            x, y = door = lattice.along(side, 0.5)
            yield door
            for middle in map(lattice.middle, side):
                yield from (middle, ((x + middle[0]) / 2, (y + middle[1]) / 2))


def _line(parts: Parts) -> Iterator[Point]:
    for (x0, y0), (x1, y1) in (segment for line in parts.lines for segment in segments(line)):
        count = 1 + int(2 * (abs(x1 - x0) + abs(y1 - y0)) / parts.lattice.pitch)
        yield from ((x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count))


def _is_like_walls(line: Path, parts: Parts) -> bool:
    return any(
        abs(lightness(line.stroke or (1,)) - lightness(wall.stroke or (1,))) < LINE
        and line.line_width < _HEAVIER * wall.line_width
        for wall in parts.strokes[:1]
    )


def _faults(maze: PrintedMaze, parts: Parts, sheet: Sheet) -> Iterator[tuple[str, Point]]:
    paper = paper_within(maze.box, sheet)
    walls = [maze.lattice.along(side, share) for side in sorted(maze.walls) for share in _ALONG]
    line, corridors = list(_line(parts)), list(_corridors(maze))
    for message, points, wrong in (
        ("a wall cannot be seen", walls, _ink(walls, sheet, paper, 0.6) < LINE),
        ("the answer's line cannot be seen", line, _ink(line, sheet, paper, 0.6) < _FAINT),
        ("something is printed in a corridor", corridors, _ink(corridors, sheet, paper) > LINE),
    ):
        if wrong.any():
            yield message, points[int(wrong.argmax())]
    if like := next((one for one in parts.lines if _is_like_walls(one, parts)), None):
        yield "the answer's line looks like a wall", like.points[0]
    within = (glyph for glyph in sheet.page.glyphs if maze.box.holds(*glyph.box.centre))
    if glyph := next((glyph for glyph in within if glyph.text.strip()), None):
        yield "text is printed on the maze", glyph.box.centre


@page_check(GROUP, "Gridpress's own rule: 20% of black for a wall")
def maze_ink(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Every wall of a maze and all of the key's line can be seen, and the corridors are clear.

    A wall that is white, dashed, clipped or painted over is still in the file, and the solver
    would walk through it. So each wall and each passage is looked for in a picture of the page.
    The key's line must differ from the walls in shade or in width.
    """
    found = list(on_page(sheet.page, sheet.grids))
    if not found:
        raise Skip("no maze was read")
    for maze, parts in found:
        for message, (x, y) in _faults(maze, parts, sheet):
            yield on_grid(maze, f"{message}.", box=Box(x, y, x, y).grown(maze.lattice.pitch / 2))
