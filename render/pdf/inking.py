"""A drawing's colours as inks, which depend on what is painted with them.

Four inks never fall exactly on one another, so small type that looks black gets black ink alone.
Black ink alone prints as charcoal, so in colour printing large blacks get the other three too.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from pikepdf import Object, Operator, parse_content_stream, unparse_content_stream

from gridpress.render.pdf.cmyk import Inks, cmyk_colour, large_colour, small_type_colour

_SMALL_TYPE = 24.05  # points, with the browser's rounding
_LARGE_AREA = 72 * 72  # square points
_THIN = 6  # points: a rule or a frame, however long it is
_PATH = frozenset(("m", "l", "c", "v", "y", "re"))
_FILLS = frozenset(("f", "F", "f*", "B", "B*", "b", "b*"))
_ENDS_PATH = _FILLS | {"S", "s", "n"}
_SHOWS = frozenset(("Tj", "TJ", "'", '"'))

Point = tuple[float, float]
Step = tuple[Sequence[Any], Operator]


@dataclass
class _State:
    scale: float = 1  # points in a unit of the drawing
    font_size: float = 0
    text_scale: float = 1
    fill: tuple[float, ...] = ()  # in RGB; empty for a pattern
    inks: Inks = ()  # the fill as it was last written


def _scale(matrix: Sequence[Any]) -> float:
    a, b, c, d = map(float, matrix[:4])
    return math.sqrt(abs(a * d - b * c))


def _outlines(path: Sequence[Step]) -> list[list[Point]]:
    """Each subpath's corners. A curve's control points stand in for the curve."""
    outlines: list[list[Point]] = []
    for operands, operator in path:
        values = list(map(float, operands))
        if str(operator) == "re":
            x, y, width, height = values
            outlines.append([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        elif str(operator) == "m":
            outlines.append([(values[0], values[1])])
        elif outlines:
            outlines[-1] += zip(values[::2], values[1::2], strict=True)
    return outlines


def _is_large(path: Sequence[Step], scale: float) -> bool:
    """The largest subpath counts, and the others are taken for holes in it."""
    areas, perimeter = [], 0.0
    for corners in _outlines(path):
        sides = list(pairwise([*corners, corners[0]]))
        areas.append(abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides)) / 2)
        perimeter += sum(math.dist(*side) for side in sides) * scale
    area = (2 * max(areas, default=0) - sum(areas)) * scale**2
    return area >= _LARGE_AREA and 2 * area / perimeter >= _THIN


def _set_fill(state: _State, inks: Inks) -> list[Step]:
    """The operators that set the fill. A plain grey stays grey, which a screen shows truly."""
    stays_grey = len(set(state.fill)) == 1 and not any(inks[:3])
    written = state.fill[:1] if stays_grey else inks
    if written == state.inks:
        return []
    state.inks = written
    return [([round(value, 4) for value in written], Operator("g" if stays_grey else "k"))]


def in_inks(drawing: Object, rich_black: bool) -> bytes:
    """The content of a page, a form or a pattern's tile, with CMYK in place of RGB."""
    large = large_colour if rich_black else cmyk_colour
    state, saved = _State(_scale(list(drawing.get("/Matrix", (1, 0, 0, 1))))), list[_State]()
    steps: list[Step] = []
    path_start = None
    for step in parse_content_stream(drawing):
        name, operands = str(step.operator), list[Any](step.operands)
        if name in _PATH and path_start is None:
            path_start = len(steps)
        elif name in _ENDS_PATH and path_start is not None:
            if name in _FILLS and state.fill:
                colour = large if _is_large(steps[path_start:], state.scale) else cmyk_colour
                steps[path_start:path_start] = _set_fill(state, colour(*state.fill))
            path_start = None
        elif name in _SHOWS and state.fill:
            small = state.font_size * state.text_scale * state.scale <= _SMALL_TYPE
            steps += _set_fill(state, (small_type_colour if small else large)(*state.fill))
        elif name == "Do" and state.fill:
            steps += _set_fill(state, cmyk_colour(*state.fill))
        elif name in ("rg", "g"):
            state.fill = (*map(float, operands * 3),)[:3]
            continue  # it is written when something is painted with it
        elif name == "RG":
            inks = cmyk_colour(*map(float, operands))
            steps.append(([round(ink, 3) for ink in inks], Operator("K")))
            continue
        elif name in ("cs", "k"):
            state.fill = state.inks = ()
        elif name == "q":
            saved.append(replace(state))
        elif name == "Q" and saved:
            state = saved.pop()
        elif name == "cm":
            state.scale *= _scale(operands)
        elif name in ("BT", "Tm"):
            state.text_scale = _scale(operands) if operands else 1
        elif name == "Tf":
            state.font_size = abs(float(operands[1]))
        steps.append((operands, step.operator))
    return unparse_content_stream(steps)
