"""What is kept of a page's text and pictures, to be held against the sources."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from PIL import Image

from gridpress.checks.book.expected_texts import SWATCH
from gridpress.checks.reading.boxes import Box, around
from gridpress.checks.reading.pdf.page import Glyph, Line, Page

_GAP = 0.1  # ems: a wider one may or may not be a space
_DROP = 0.2  # ems, from one baseline to another


class Grid(Protocol):
    """What is needed here of a `PrintedGrid`."""

    @property
    def is_certain(self) -> bool: ...

    def has_cell_at(self, x: float, y: float) -> bool: ...


class SeenText(NamedTuple):
    """Letters that were painted one after another, side by side."""

    text: str
    box: Box
    upright: bool
    in_grid: bool


class SeenPicture(NamedTuple):
    box: Box
    swatch: bytes


def _is_within(box: Box, grids: Sequence[Grid]) -> bool:
    x, y = box.centre
    return any(grid.has_cell_at(x, y) for grid in grids)


def _adjoins(before: Glyph, after: Glyph) -> bool:
    if not (before.upright and after.upright):
        return before.upright == after.upright
    gap, drop = after.box.left - before.box.right, after.baseline - before.baseline
    return -3 * _GAP < gap / after.size < _GAP and abs(drop) < _DROP * after.size


def runs_of(page: Page, grids: Sequence[Grid]) -> Iterator[SeenText]:
    """In the order of painting, which keeps a paragraph whole on a page of several columns.

    The upright letters of puzzles and answers are left to their kinds' checks.
    """
    certain = [grid for grid in grids if grid.is_certain]

    def is_proved(line: Line) -> bool:
        return line.glyphs[0].upright and _is_within(line.glyphs[0].box, certain)

    lines = (line for line in page.lines if not is_proved(line))
    glyphs = sorted((glyph for line in lines for glyph in line.glyphs), key=lambda g: g.turn)
    breaks = (at for at, pair in enumerate(pairwise(glyphs), 1) if not _adjoins(*pair))
    for start, end in pairwise((0, *breaks, len(glyphs))):
        if text := "".join(glyph.text for glyph in glyphs[start:end]).strip():
            box = around(glyph.box for glyph in glyphs[start:end])
            yield SeenText(text, box, glyphs[start].upright, _is_within(glyphs[start].box, grids))


def pictures_of(page: Page, image: Image.Image, grids: Sequence[Grid]) -> Iterator[SeenPicture]:
    """Each as it looks in the page's `image`, so that one which is covered or flipped differs."""
    across, down = image.width / page.width, image.height / page.height
    certain = [grid for grid in grids if grid.is_certain]
    for picture in page.pictures:
        box = picture.box.shared_with(page.box)
        if box and box.width and box.height and not _is_within(box, certain):
            right, bottom = (
                min(box.right * across, image.width),
                min(box.bottom * down, image.height),
            )
            area = box.left * across, box.top * down, right, bottom
            small = image.resize(SWATCH, Image.Resampling.BOX, area).convert("L")
            yield SeenPicture(picture.box, small.tobytes())
