"""The cover of a book of sudokus: one of its puzzles on a card, before a faint grid."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

from markupsafe import Markup

from gridpress.engine.kinds.sudoku.puzzle import BOXES, EMPTY, Sudoku
from gridpress.render.parts.cover_sheet import Area
from gridpress.render.parts.cover_stage import Stage

_ACROSS = 12  # faint cells over the front
_TILT = -5  # degrees


def _rules(across: range, down: range, cell: float, colour: str, width: float) -> str:
    level = "".join(f"M0 {at * cell:.2f}H{down[-1] * cell:.2f}" for at in across)
    upright = "".join(f"M{at * cell:.2f} 0V{across[-1] * cell:.2f}" for at in down)
    pen = f'stroke="{colour}" stroke-width="{width:.2f}" stroke-linecap="square"'
    return f'<path d="{level}{upright}" {pen}/>'


def _ground(puzzle: Sudoku, stage: Stage) -> Iterator[str]:
    cell, colour, chance = min(stage.sheet.trim) / _ACROSS, stage.colours.filler, Random(stage.seed)
    columns, rows = (3 * math.ceil(side / cell / 3 + 1) for side in stage.sheet.size)
    yield f'<g transform="translate({-cell / 2:.2f} {-cell / 2:.2f})">'
    yield _rules(range(rows + 1), range(columns + 1), cell, colour, 0.75)
    yield _rules(range(0, rows + 1, 3), range(0, columns + 1, 3), cell, colour, 2.5)
    for row, column in product(range(rows), range(columns)):
        if chance.random() < 0.4:
            digit = puzzle.solution[row % puzzle.size][column % puzzle.size]
            yield stage.letter(digit, 0.6 * cell, (column + 0.5) * cell, (row + 0.5) * cell, colour)
    yield "</g>"


def _card(puzzle: Sudoku, stage: Stage) -> Iterator[str]:
    area, colours, count = stage.clear, stage.colours, puzzle.size
    x, y, most = area.x + area.width / 2, area.y + area.height / 2, min(area.width, area.height)
    sides = [most * share / 100 for share in range(84, 62, -2)]
    clear = (s for s in sides if not any(map(Area(x, y, 0, 0).inset(-s / 2).meets, stage.taken)))
    side, (down, across) = next(clear, sides[-1]), BOXES[count]
    cell = side / count
    turn = f"translate({x:.2f} {y:.2f}) rotate({_TILT}) translate({-side / 2:.2f} {-side / 2:.2f})"
    yield f'<g transform="{turn}">'
    square = '<rect x="{:.2f}" y="{:.2f}" width="{size:.2f}" height="{size:.2f}" fill="{}"/>'
    yield square.format(side / 35, side / 35, colours.deep, size=side)
    yield square.format(0, 0, colours.paper, size=side)
    tints = [mark for mark in colours.marks if mark != colours.paper]
    for row, column in product(range(count), repeat=2):
        band, stack = row // down, column // across
        if (band + stack) % 2 == 0:  # each overlaps its neighbours, or a hair would show between
            tint = tints[(band * (count // across) + stack) // 2 % len(tints)]
            yield square.format(column * cell, row * cell, tint, size=cell + 0.3)
        if (digit := puzzle.rows[row][column]) != EMPTY:
            middle = (column + 0.5) * cell, (row + 0.5) * cell
            yield stage.letter(digit, 0.68 * cell, *middle, colours.deep)
    yield _rules(range(count + 1), range(count + 1), cell, colours.deep, 0.75)
    boxes = range(0, count + 1, down), range(0, count + 1, across)
    yield _rules(*boxes, cell, colours.deep, side / 100)
    yield "</g>"


def sudoku_field(puzzle: Sudoku, stage: Stage) -> Markup:
    return Markup("".join((*_ground(puzzle, stage), *_card(puzzle, stage))))
