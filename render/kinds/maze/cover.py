"""The cover of a book of mazes: walls from edge to edge, with one long way marked on the front."""

import math
from collections.abc import Sequence
from random import Random

from markupsafe import Markup

from gridpress.engine.kinds.maze.carve import grow
from gridpress.engine.kinds.maze.model import (
    Cell,
    CellMap,
    Maze,
    MazeSpec,
    Passages,
    explore,
    rows_of,
    way_back,
)
from gridpress.engine.shapes import CELL
from gridpress.render.kinds.maze.paths import line_path, wall_path
from gridpress.render.parts.cover_stage import Area, Stage

_ACROSS = 17  # cells over the front
_TRIES = 40


def _longest_way(passages: Passages, free: Sequence[Cell]) -> list[Cell]:
    """The longest path. In a tree, the farthest cell from any start is one end of it."""
    left, longest = set(free), list[Cell]()
    within = {cell: [other for other in passages[cell] if other in left] for cell in free}
    while left:
        towards = explore(within, list(explore(within, min(left)))[-1])
        longest = max(longest, way_back(towards, list(towards)[-1]), key=len)
        left -= set(towards)
    return longest


def maze_field(stage: Stage) -> Markup:
    sheet, colours = stage.sheet, stage.colours
    pitch = min(sheet.trim) / _ACROSS
    across, down = (math.ceil(side / pitch) + 2 for side in sheet.size)
    left, top = sheet.front.x % pitch - 1.5 * pitch, -pitch
    layout, chance = CellMap((CELL * across,) * down), Random(stage.seed)

    def square(cell: Cell) -> Area:
        return Area(left + cell[1] * pitch, top + cell[0] * pitch, pitch, pitch)

    clear = (cell for cell in layout.cells if not any(map(square(cell).meets, stage.taken)))
    free = [cell for cell in clear if stage.area.inset(pitch).meets(square(cell))]
    trees = (grow(layout, chance) for _ in range(_TRIES))
    tree, way = max(((one, _longest_way(one, free)) for one in trees), key=lambda at: len(at[1]))
    maze = Maze(MazeSpec(stage.seed, kind=Maze.kind), rows_of(tree, layout), is_round=False)
    strokes = [(wall_path(maze, pitch), colours.filler, 0.24)]
    strokes += [(line_path(way, layout, pitch), colours.marks[0], 0.34)] if way else []
    parts = [
        f'<path d="{path}" stroke="{colour}" stroke-width="{width * pitch:.2f}"/>'
        for path, colour, width in strokes
    ]
    parts += (
        f'<circle cx="{(x + 0.5) * pitch:.2f}" cy="{(y + 0.5) * pitch:.2f}" '
        f'r="{0.31 * pitch:.2f}" fill="{colours.paper}"/>'
        for y, x in (*way[:1], *way[-1:])
    )
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return Markup(f'<g transform="translate({left:.2f} {top:.2f})" {pen}>{"".join(parts)}</g>')
