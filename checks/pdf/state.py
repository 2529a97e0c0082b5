"""The graphics state (ISO 32000-1, 8.4), in page coordinates."""

from collections.abc import Sequence
from dataclasses import dataclass

from pdfminer.utils import Matrix, apply_matrix_pt

from gridpress.checks.boxes import Box
from gridpress.checks.pdf.colours import GREY, Space
from gridpress.checks.pdf.fonts import Font
from gridpress.checks.pdf.page import Colour, Point

NOWHERE = Box(-1e6, -1e6, -1e6, -1e6)


@dataclass
class State:
    matrix: Matrix
    clip: Box
    fill: Colour = (0.0,)
    stroke: Colour = (0.0,)
    fill_space: Space = GREY
    stroke_space: Space = GREY
    fill_alpha: float = 1.0
    stroke_alpha: float = 1.0
    group_alpha: float = 1.0  # of the forms that it is drawn in
    masked: bool = False
    blended: bool = False
    shaped_clip: bool = False  # `clip` is only the box around it
    line_width: float = 1.0
    round_caps: bool = False
    font: Font | None = None
    size: float = 0.0
    letter_space: float = 0.0
    word_space: float = 0.0
    stretch: float = 1.0
    leading: float = 0.0
    rise: float = 0.0
    mode: int = 0

    def copy(self) -> "State":
        return State(**vars(self))

    def lets_through(self, alpha: float) -> bool:
        return alpha * self.group_alpha < 1 or self.masked or self.blended


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def placed(matrix: Matrix, rectangle: Sequence[float]) -> Box:
    left, bottom, right, top = rectangle
    return bounds([apply_matrix_pt(matrix, (x, y)) for x in (left, right) for y in (bottom, top)])
