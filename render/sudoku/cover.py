"""The cover of a book of sudokus: scattered digits from edge to edge, and one puzzle to try."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from markupsafe import Markup

from gridpress.engine.sudoku.make import make_sudoku
from gridpress.engine.sudoku.puzzle import EMPTY
from gridpress.render.cover.palette import Palette
from gridpress.render.cover.sheet import Area, CoverSheet
from gridpress.render.text.faces import packaged_face

_ACROSS = 13  # scattered digits over the front
_SCATTERED = 0.45  # the share of their places that have one
_DIGIT = 0.62  # of a cell
_MARKED_BOXES = (0, 4, 8)


def _digit(digit: str, x: float, y: float, cell: float, colour: str) -> str:
    """An outline and not text, since some run off the sheet on purpose."""
    face, size = packaged_face("Inter", 700, False), _DIGIT * cell
    x, y = x + (cell - face.advances[digit] * size) / 2, y + (cell + face.cap_height * size) / 2
    place = f'transform="translate({x:.2f} {y:.2f})"'
    return f'<path d="{face.outline(digit, size)}" {place} fill="{colour}"/>'


def _square(x: float, y: float, side: float, colour: str) -> str:
    return f'<path d="M{x:.2f} {y:.2f}h{side:.2f}v{side:.2f}h-{side:.2f}z" fill="{colour}"/>'


def _place(stage: Area, taken: Sequence[Area]) -> Area | None:
    """The largest square in the middle of the stage that is clear of all else."""
    x, y = stage.x + stage.width / 2, stage.y + stage.height / 2
    sides = (min(stage.width, stage.height) * share / 100 for share in range(86, 30, -4))
    squares = (Area(x - side / 2, y - side / 2, side, side) for side in sides)
    return next((one for one in squares if not any(map(one.meets, taken))), None)


def _puzzle(rows: Sequence[str], area: Area, colours: Palette) -> Iterator[str]:
    x, y, side, cell = area.x, area.y, area.width, area.width / 9
    yield _square(x, y, side, colours.paper)
    for box, colour in zip(_MARKED_BOXES, colours.marks, strict=False):
        yield _square(x + box % 3 * 3 * cell, y + box // 3 * 3 * cell, 3 * cell, colour)
    for at in range(10):
        path = f"M{x + at * cell:.2f} {y:.2f}v{side:.2f}M{x:.2f} {y + at * cell:.2f}h{side:.2f}"
        pen = f'stroke-width="{max(0.8, cell / (40 if at % 3 else 11)):.2f}"'
        yield f'<path d="{path}" stroke="{colours.deep}" {pen} stroke-linecap="square"/>'
    for row, column in product(range(9), repeat=2):
        if (digit := rows[row][column]) != EMPTY:
            yield _digit(digit, x + column * cell, y + row * cell, cell, colours.deep)


def sudoku_field(
    sheet: CoverSheet, stage: Area, taken: Sequence[Area], colours: Palette, seed: str
) -> Markup:
    cell, chance, parts = min(sheet.trim) / _ACROSS, Random(seed), []
    place, made = _place(stage, taken), make_sudoku(9, "easy", f"cover/{seed}")
    for column, row in product(*(range(math.ceil(side / cell)) for side in sheet.size)):
        spot = Area(column * cell, row * cell, cell, cell)
        if chance.random() < _SCATTERED and not (place and place.meets(spot)):
            parts.append(_digit(str(1 + int(9 * chance.random())), *spot[:3], colours.filler))
    if place and made:
        parts += _puzzle(made[0], place, colours)
    return Markup("".join(parts))
