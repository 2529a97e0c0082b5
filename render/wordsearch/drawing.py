"""A word-search grid as SVG, in points. One <text> for each row prints three times as fast."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from gridpress.engine.wordsearch.puzzle import Placement
from gridpress.engine.wordsearch.scan import GAP
from gridpress.render.design import Design
from gridpress.render.kinds import Figure
from gridpress.render.wordsearch.layout import FRAME, as_printed, blank_pitch

_RADIUS = 0.41  # of a word's outline, in cells: clear of its own letters and its neighbours'
_BAND = 0.62  # wide, in cells: bands on neighbouring diagonals stay apart
_BORDER = 0.76  # cells from a letter's middle to the border of a shape
_SMOOTHING = 5
_Corner = tuple[int, int]


def _loops(rows: Sequence[str]) -> Iterator[list[_Corner]]:
    """The corners of the cells along each border of a shape, clockwise."""
    filled = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != GAP}
    edges: dict[_Corner, list[_Corner]] = {}
    for x, y in sorted(filled):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, neighbour in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
            if neighbour not in filled:
                edges.setdefault(corners[side], []).append(corners[side + 1])
    for start in list(edges):
        loop, at = [], start
        while edges[at]:
            loop.append(at)
            at = edges[at].pop()
        if loop:
            yield loop


def _border(rows: Sequence[str], cell: float) -> str:
    """A soft line round a shape: a curve through its border's midpoints, pushed outwards."""
    path = []
    for loop in _loops(rows):
        points = [
            ((x0 + x1) / 2 + (y1 - y0) * 0.2, (y0 + y1) / 2 - (x1 - x0) * 0.2)
            for (x0, y0), (x1, y1) in zip(loop, loop[1:] + loop[:1], strict=True)
        ]
        for _ in range(_SMOOTHING):
            around = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
            points = [_clear(_between(_between(a, c), b), rows) for a, b, c in around]
        points = [((x + FRAME) * cell, (y + FRAME) * cell) for x, y in points]
        path.append("M{:.2f} {:.2f}".format(*_between(points[-1], points[0])))
        for point, following in zip(points, points[1:] + points[:1], strict=True):
            path.append("Q{:.2f} {:.2f} {:.2f} {:.2f}".format(*point, *_between(point, following)))
        path.append("Z")
    return f'<path class="shape" d="{"".join(path)}"/>'


def _clear(point: tuple[float, float], rows: Sequence[str]) -> tuple[float, float]:
    """The point, pushed away from the nearest letter if it has come too near."""
    x, y = point
    letters = [
        (column + 0.5, row + 0.5)
        for row in range(max(0, int(y) - 1), min(len(rows), int(y) + 2))
        for column in range(max(0, int(x) - 1), min(len(rows[0]), int(x) + 2))
        if rows[row][column] != GAP
    ]
    cx, cy = min(letters, key=lambda letter: math.dist(letter, point), default=(x + 9, y))
    push = max(1, _BORDER / (math.dist((cx, cy), point) or 1))
    return cx + (x - cx) * push, cy + (y - cy) * push


def _between(a: tuple[float, float], b: tuple[float, float]) -> tuple[float, float]:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _frame(width: float, height: float) -> str:
    return "".join(
        f'<rect class="{name}" x="{inset}" y="{inset}" '
        f'width="{width - 2 * inset:.2f}" height="{height - 2 * inset:.2f}"/>'
        for name, inset in (("frame", 1), ("frame-inner", 4))
    )


def _mark(placement: Placement, cell: float, style: str) -> str:
    (r0, c0), (r1, c1) = placement.cells[0], placement.cells[-1]
    x0, y0, x1, y1 = ((index + 0.5 + FRAME) * cell for index in (c0, r0, c1, r1))
    radius = _RADIUS * cell
    if style == "band":
        line = f"M{x0:.2f} {y0:.2f}L{x1:.2f} {y1:.2f}"
        return f'<path class="band" stroke-width="{_BAND * cell:.2f}" d="{line}"/>'
    scale = radius / math.hypot(x1 - x0, y1 - y0)
    dx, dy = (y0 - y1) * scale, (x1 - x0) * scale
    arc = f"A{radius:.2f} {radius:.2f} 0 0 0"
    return (
        f'<path class="outline" d="M{x0 + dx:.2f} {y0 + dy:.2f}L{x1 + dx:.2f} {y1 + dy:.2f}'
        f"{arc} {x1 - dx:.2f} {y1 - dy:.2f}L{x0 - dx:.2f} {y0 - dy:.2f}"
        f'{arc} {x0 + dx:.2f} {y0 + dy:.2f}Z"/>'
    )


def _letters(row: str, strong: Sequence[bool]) -> str:
    letters = [(letter, on) for letter, on in zip(row, strong, strict=True) if letter != GAP]
    return "".join(
        text if on else f'<tspan class="faded">{text}</tspan>'
        for on, run in groupby(letters, key=lambda pair: pair[1])
        for text in ["".join(letter for letter, _ in run)]
    )


def grid_figure(
    rows: Sequence[str],
    design: Design,
    cell: float,
    size: float,
    label: str,
    solved: Sequence[Placement] = (),
) -> Figure:
    """The grid, with the `solved` words marked in the book's way."""
    width, height = ((count + 2 * FRAME) * cell for count in (len(rows[0]), len(rows)))
    style = design.plan.look.answers if solved else ""
    parts = [_border(rows, cell) if GAP in "".join(rows) else _frame(width, height)]
    parts += [_mark(placement, cell, style) for placement in solved if style != "fade"]
    used = {at for placement in solved for at in placement.cells} if style == "fade" else None
    middle = (
        size * design.fonts["grid"].face.cap_height * (0.4 if design.plan.look.lower_case else 0.5)
    )
    xs = [f"{(column + 0.5 + FRAME) * cell:.2f}" for column in range(len(rows[0]))]
    for index, row in enumerate(rows):
        # One at a time: a Greek sigma must not take its final form at the end of a row.
        text = (
            "".join(as_printed(letter, design) for letter in row)
            if design.plan.look.lower_case
            else row
        )
        starts = " ".join([x for x, letter in zip(xs, row, strict=True) if letter != GAP])
        if used is not None:
            text = _letters(text, [(index, column) in used for column in range(len(row))])
        else:
            text = text.replace(GAP, "")
        if starts:
            y = (index + 0.5 + FRAME) * cell + middle
            parts.append(f'<text x="{starts}" y="{y:.2f}">{text}</text>')
    opening = Markup(
        '<svg class="grid{0}" role="img" aria-label="{1}" width="{2:.2f}pt" height="{3:.2f}pt" '
        'viewBox="0 0 {2:.2f} {3:.2f}" font-size="{4:.2f}">'
    ).format(" solved" * bool(solved), label, width, height, size)
    # The cells hold only letters of the alphabet, so they need no escaping.
    return Figure(opening + Markup("".join(parts) + "</svg>"), width, height)


def blanks_figure(rows: Sequence[Sequence[float]], design: Design) -> Figure:
    """A rule for each letter of a hidden message, each row centred."""
    pitch, width = blank_pitch(design), design.width
    height = len(rows) * pitch * 1.3
    lines = "".join(
        f'<path d="M{(width - (row[-1] + 1) * pitch) / 2 + (at + 0.1) * pitch:.2f} '
        f'{(index + 1) * pitch * 1.3 - 1:.2f}h{pitch * 0.8:.2f}"/>'
        for index, row in enumerate(rows)
        for at in row
    )
    size = f'width="{width:.2f}pt" height="{height:.2f}pt" viewBox="0 0 {width:.2f} {height:.2f}"'
    return Figure(
        Markup(f'<svg class="blanks" aria-hidden="true" {size}>{lines}</svg>'), width, height
    )
