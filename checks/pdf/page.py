"""What is drawn on one page. Lengths are points from the top left, after any rotation."""

from dataclasses import dataclass
from typing import NamedTuple

from gridpress.checks.boxes import Box

Colour = tuple[float, ...]  # grey, RGB or CMYK as the PDF gives it, each from 0 to 1
Point = tuple[float, float]


class Glyph(NamedTuple):
    text: str
    box: Box  # its advance wide; from 0.8 of its size above the baseline to 0.2 below
    baseline: float
    size: float
    font: str  # the PostScript name, without a subset's prefix
    colour: Colour
    turn: int  # its place in the order of painting
    upright: bool


class Line(NamedTuple):
    """Glyphs that read as one phrase: on one baseline, with no gap wider than a space or so."""

    text: str
    box: Box
    baseline: float
    size: float
    glyphs: tuple[Glyph, ...]


class Path(NamedTuple):
    """One subpath."""

    points: tuple[Point, ...]  # curves are flattened
    box: Box
    closed: bool
    fill: Colour | None
    stroke: Colour | None
    line_width: float
    turn: int


class Picture(NamedTuple):
    box: Box
    pixels: tuple[int, int]
    turn: int


@dataclass(frozen=True)
class Page:
    number: int  # from 1, in file order
    width: float
    height: float
    glyphs: tuple[Glyph, ...]  # in the order of painting, spaces included
    lines: tuple[Line, ...]  # from top to bottom, then from left to right
    paths: tuple[Path, ...]
    pictures: tuple[Picture, ...]
