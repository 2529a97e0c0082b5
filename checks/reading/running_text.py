"""Telling words from the rows of a grid, on a page that Gridpress printed.

In a wide or a monospaced font, the words of a list stand in rows and columns much as a grid's
letters do. But Gridpress spaces a grid's letters evenly, and leaves no such room within a word.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from gridpress.checks.model.page import Glyph, Line, Page

_ROUNDING = 0.015  # ems
_FEWEST_TO_JUDGE = 4  # letters, for their spacing to be called uneven


def is_grid_face(font: str) -> bool:
    """Whether this is the face that only grids are set in, whose letters all have one advance."""
    return font.endswith("Grid")


def _is_even(places: Sequence[float], size: float) -> bool:
    """Whether most steps are equal. One misplaced letter does not stop a row from being a row."""
    steps = [after - before for before, after in pairwise(places)]
    usual = median(steps)
    return 2 * sum(abs(step - usual) < _ROUNDING * size for step in steps) > len(steps)


def _is_running_text(line: Line) -> bool:
    glyphs = [glyph for glyph in line.glyphs if glyph.text.strip()]
    if len(glyphs) < 2 or is_grid_face(glyphs[0].font):
        return False
    gaps = [abs(after.box.left - before.box.right) for before, after in pairwise(glyphs)]
    if median(gaps) < _ROUNDING * line.size:
        return True
    middles, lefts = [g.box.centre[0] for g in glyphs], [g.box.left for g in glyphs]
    even = _is_even(middles, line.size) or _is_even(lefts, line.size)
    return len(glyphs) >= _FEWEST_TO_JUDGE and not even


def outside_running_text(page: Page) -> tuple[list[Glyph], list[Line]]:
    """The glyphs and the lines that could belong to a grid."""
    lines: list[Line] = []
    in_words: set[int] = set()
    for line in page.lines:
        if _is_running_text(line):
            in_words.update(glyph.turn for glyph in line.glyphs)
        else:
            lines.append(line)
    return [glyph for glyph in page.glyphs if glyph.turn not in in_words], lines
