"""A page's letters and digits as arrays, to measure a thousand of them at once."""

from functools import cached_property
from itertools import chain
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from gridpress.checks.marks import ink_heights
from gridpress.checks.pdf.page import Glyph, lightness
from gridpress.checks.printed import Sheet

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Where a letter's picture is sampled: across its ink, and in shares of its height above the
# baseline. The first and last rows lie outside the letter, and show what it is printed on.
_ACROSS = (np.arange(12) - 5.5) / 12
_UP = np.array([1.25, *(np.arange(10) + 0.5) / 10, -0.22])
_NARROWEST = 0.4  # ems; the stem of an I can fill every pixel of its own box


class Letters:
    """Punctuation is left out: where its ink lies in its box cannot be told."""

    def __init__(self, sheet: Sheet) -> None:
        self.glyphs = [glyph for glyph in sheet.page.glyphs if glyph.text.isalnum()]
        self._image, self._scale = sheet.image, sheet.image.width / sheet.page.width
        rows = (
            (*g.box, g.baseline, g.size, g.turn, g.upright, *ink_heights(g.text))
            for g in self.glyphs
        )
        table = np.fromiter(chain.from_iterable(rows), float).reshape(-1, 10).T
        left, top, right, bottom, self.baseline, self.size, self.turn, upright, above, below = table
        self.upright: Flags = upright > 0
        # The same as `ink_box`.
        bearing = np.minimum(0.05 * self.size, (right - left) / 4) * upright
        self.left: Floats = left + bearing
        self.right: Floats = right - bearing
        self.top: Floats = np.where(self.upright, self.baseline - above * self.size, top)
        self.bottom: Floats = np.where(self.upright, self.baseline + below * self.size, bottom)
        self._foot: Floats = np.where(self.upright, self.baseline, bottom)

    def where(self, flags: Flags) -> list[Glyph]:
        return [self.glyphs[index] for index in np.flatnonzero(flags)]

    @cached_property
    def shade(self) -> Floats:
        """The lightness that each is meant to have, were it on white."""
        shades = {colour: lightness(colour) for colour in {glyph.colour for glyph in self.glyphs}}
        return np.array([1 - (1 - shades[glyph.colour]) * glyph.alpha for glyph in self.glyphs])

    @cached_property
    def samples(self) -> Floats:
        """The lightness of the page's picture, by letter, row and column."""
        pixels = np.asarray(self._image if self._image.mode == "L" else self._image.convert("L"))
        width = np.maximum(self.right - self.left, _NARROWEST * self.size)
        xs = (self.left + self.right)[:, None] / 2 + width[:, None] * _ACROSS
        ys = self._foot[:, None] - (self._foot - self.top)[:, None] * _UP
        columns = (xs * self._scale).astype(int).clip(0, pixels.shape[1] - 1)
        rows = (ys * self._scale).astype(int).clip(0, pixels.shape[0] - 1)
        found: Floats = pixels[rows[:, :, None], columns[:, None, :]] / 255
        return found

    @property
    def pixels_an_em(self) -> Floats:
        found: Floats = self.size * self._scale
        return found


_KNOWN: WeakKeyDictionary[Sheet, Letters] = WeakKeyDictionary()


def letters_of(sheet: Sheet) -> Letters:
    if sheet not in _KNOWN:
        _KNOWN[sheet] = Letters(sheet)
    return _KNOWN[sheet]
