"""Where letters really put ink. An italic j or f reaches well outside its box."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Glyph

INK_DPI = 300
_OVERHANG = 0.6  # ems: the furthest that a swash or an accent is looked for
_INKED = 40  # of 255 levels, between a pixel with the text and without it


def reach(glyph: Glyph) -> Box:
    """A box that is sure to hold all the glyph's ink."""
    return glyph.box.grown(_OVERHANG * glyph.size)


class TextInk(NamedTuple):
    """The pixels of a page that its text changes."""

    pixels: NDArray[np.bool_]
    scale: float  # pixels in a point

    def within(self, area: Box) -> Box | None:
        """The box around the centres of the inked pixels that lie wholly in the area."""
        left, top = (max(0, math.ceil(edge * self.scale)) for edge in area[:2])
        right, bottom = (max(0, math.floor(edge * self.scale)) for edge in area[2:])
        rows, columns = np.nonzero(self.pixels[top:bottom, left:right])
        if not rows.size:
            return None
        edges = left + columns.min(), top + rows.min(), left + columns.max(), top + rows.max()
        return Box(*(float(edge + 0.5) / self.scale for edge in edges))

    def owners(self, glyphs: Iterable[Glyph], area: Box) -> Iterator[tuple[Glyph, Box]]:
        """Each glyph that may have put ink in the area, with that ink."""
        for glyph in glyphs:
            if (part := reach(glyph).shared_with(area)) and (ink := self.within(part)):
                yield glyph, ink


def text_ink(whole: Image, without_text: Image, page_width: float) -> TextInk:
    lettered, bare = (np.asarray(image.convert("L"), np.int16) for image in (whole, without_text))
    return TextInk(abs(lettered - bare) >= _INKED, whole.width / page_width)
