"""Rows and columns of labels that stand in line with a grid, but are not part of it."""

from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from gridpress.checks.kinds.wordsearch.lattice import Field, extent
from gridpress.checks.model.boxes import around
from gridpress.checks.model.page import Glyph

_LEAST = 5  # letters in a line of labels
_NEAR = 3  # ems from the grid to its row numbers


def _look(glyph: Glyph) -> tuple[object, ...]:
    return glyph.font, round(glyph.size, 1), glyph.colour, glyph.text.islower()


def _edge(field: Field, spans: tuple[range, range], axis: int, end: int) -> Field:
    lines = [[span[end]] if way == axis else span for way, span in enumerate(spans)]
    return {cell: field[cell] for cell in product(lines[0], lines[1]) if cell in field}


def _is_alphabet(line: Field) -> bool:
    text = "".join(glyph.text for glyph in line.values()).upper()
    return len(text) >= _LEAST and ascii_uppercase.startswith(text[:26])


def _is_numbered(field: Field, axis: int, glyphs: Sequence[Glyph]) -> bool:
    """Whether most of its rows have a number beside them; for axis 1, its columns."""
    box, size = around(g.box for g in field.values()), next(iter(field.values())).size
    near = box.grown(_NEAR * size)
    digits = (g.box.centre for g in glyphs if g.text.isdigit() and near.holds(*g.box.centre))
    low, high = (box.left, box.right) if axis else (box.top, box.bottom)
    places = {round(at[1 - axis] / size) for at in digits if low < at[1 - axis] < high}
    return len(places) >= 0.8 * (len(extent(field)[axis]) - 1)


def without_labels(field: Field, glyphs: Sequence[Glyph]) -> Field:
    """Drop coordinates (A, B, C...) and tick boxes, and count cells from the corner.

    ABCDEFG may be a word or chance, so coordinates take a second sign: a look of their own, or
    labels on the other side too. A tick box from a symbol font may carry any letter's code.
    """
    spans = extent(field)
    edges = {side: _edge(field, spans, *side) for side in product((0, 1), (0, -1))}
    lettered = {axis for (axis, _), line in edges.items() if _is_alphabet(line)}
    for (axis, _), line in edges.items():
        ticks = len(line) > 2 and len({glyph.text for glyph in line.values()}) == 1
        if not (ticks or _is_alphabet(line)):
            continue
        rest = {cell: glyph for cell, glyph in field.items() if cell not in line}
        if not rest or min(map(len, extent(rest))) < 3:
            continue
        if ticks:
            labels = {g.font for g in line.values()}.isdisjoint(g.font for g in rest.values())
        else:
            apart = set(map(_look, line.values())).isdisjoint(map(_look, rest.values()))
            cornerless = len(lettered) == 2 and len(line) < len(spans[1 - axis])
            labels = apart or cornerless or _is_numbered(field, axis, glyphs)
        field = rest if labels else field
    rows, columns = extent(field)
    if rows[0] == columns[0] == 0:
        return field
    return {(row - rows[0], column - columns[0]): g for (row, column), g in field.items()}
