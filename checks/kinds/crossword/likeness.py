"""Whether a square in the page's image looks as its layers should make it look.

Nothing here knows how Gridpress turns colour to grey, so a book in black ink gets more leeway.
So does one in CMYK, whose inks cannot reach a screen's brightest colours.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridpress.checks.kinds.crossword.model import SWATCH, ExpectedLayer, Square
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Colour, as_rgb, lightness

Pixels = NDArray[np.float64]  # SWATCH rows and columns of RGB, from 0 to 1
GROUNDS = ("bg", "shaded", "data")

_LUMA = np.array([0.3, 0.59, 0.11])
_TINT = 0.1  # the palest that a printer is sure to hold
_FAINT = 0.15  # the minimum contrast at which a line or a letter counts as seen
_RIM = 0.13  # of a square: its lines, its bars and any rim are not compared
_FEW = 6  # pixels
_BLACK_INK = (0, 0, 0, 1)
_BLACKISH = 0.25  # writing with no channel brighter than this may be set in black ink


def _rgba(layer: ExpectedLayer) -> Pixels:
    return np.frombuffer(layer.pixels, np.uint8).reshape(SWATCH, SWATCH, 4) / 255


def cover(layer: ExpectedLayer) -> Pixels:
    """How much of what lies under it a layer hides, pixel by pixel."""
    if layer.kind == "data":
        return _rgba(layer)[..., 3]
    return np.full((SWATCH, SWATCH), float(layer.kind == "bg"))


def painted(layers: Sequence[ExpectedLayer], block: bool) -> Pixels:
    pixels = np.full((SWATCH, SWATCH, 3), 0.0 if block else 1.0)
    for layer in layers:
        if layer.kind == "bg":
            pixels[...] = layer.colour
        elif layer.kind == "shaded":
            pixels = pixels * 0.82 if pixels.mean() > 0.18 else pixels * 0.64 + 0.36
        elif layer.kind == "data":
            pixels += (_rgba(layer)[..., :3] - pixels) * cover(layer)[..., None]
    return pixels


def _same_hue(seen: Pixels, wanted: Pixels, cmyk: bool) -> bool:
    seen, wanted = seen - seen.mean(), wanted - wanted.mean()
    least = 0.7 if cmyk else 0.9
    return bool(seen @ wanted > least * np.linalg.norm(seen) * np.linalg.norm(wanted))


def is_shade_of(ink: Colour, colour: Colour, ground: float, black_ink: bool) -> bool | None:
    """Whether writing is in this colour. None if the background may rule that colour out."""
    cmyk = len(ink) == 4
    if ink == _BLACK_INK and max(colour) <= _BLACKISH:
        return None
    if black_ink or np.ptp(colour) < 0.15:
        kept = abs(lightness(colour) - ground) > 0.62
        return abs(lightness(ink) - lightness(colour)) < 0.15 if kept else None
    if np.ptp(seen := np.array(as_rgb(ink))) and _same_hue(seen, np.array(colour), cmyk):
        return True
    return None if 0.25 < ground < 0.7 else False


class View:
    """One square of a page's image."""

    def __init__(
        self, image: Image.Image, scale: float, square: Square, black_ink: bool, cmyk: bool = False
    ) -> None:
        self._image, self._scale, self._square, self.black_ink = image, scale, square, black_ink
        self._cmyk = cmyk
        self._frame = square.picture or square.box

    def _crop(self, box: Box, size: tuple[int, int] | None = None) -> Pixels:
        left, top, right, bottom = (edge * self._scale for edge in box)
        x, y = math.floor(left), math.floor(top)
        # A page with no colour on it comes in one channel.
        part = self._image.crop((x, y, math.ceil(right) + 1, math.ceil(bottom) + 1)).convert("RGB")
        if size:
            part = part.resize(
                size, Image.Resampling.BOX, (left - x, top - y, right - x, bottom - y)
            )
        return np.asarray(part, np.float64) / 255

    @cached_property
    def _seen(self) -> Pixels:
        return self._crop(self._frame, (SWATCH, SWATCH))

    @cached_property
    def _free(self) -> NDArray[np.bool_]:
        """The pixels that are clear of lines and writing."""
        frame, steps = self._frame, (np.arange(SWATCH) + 0.5) / SWATCH
        x, y = np.meshgrid(frame.left + steps * frame.width, frame.top + steps * frame.height)

        def within(box: Box) -> NDArray[np.bool_]:
            return (box.left < x) & (x < box.right) & (box.top < y) & (y < box.bottom)

        free = within(self._square.box.grown(-_RIM * self._square.box.width))
        for box in self._square.glyphs:
            free &= ~within(box.grown(0.08 * box.height + 0.03 * frame.width))
        if ring := self._square.circle:
            distance = np.hypot(x - ring.centre[0], y - ring.centre[1])
            free &= np.abs(distance - ring.width / 2) > 0.9 + 0.04 * frame.width
        return free

    def _on_paper(self, pixels: Pixels) -> Pixels:
        if not self.black_ink:
            return pixels
        least = np.minimum(_TINT, 3 * (1 - pixels.min(axis=-1)))
        return np.repeat(np.minimum(pixels @ _LUMA, 1 - least)[..., None], 3, axis=-1)

    def _is_near(self, seen: Pixels, due: Pixels) -> bool:
        apart, strength = np.abs(seen - due).max(), np.ptp(due)
        if self.black_ink or not self._cmyk:
            return bool(apart < (0.32 if self.black_ink else 0.12))
        dulled = apart < 0.16 + 0.55 * min(strength, 0.55)
        return bool(dulled and (strength < 0.3 or _same_hue(seen, due, cmyk=True)))

    def has_ground(self, expected: Pixels, clear: NDArray[np.bool_], block: bool) -> bool:
        """Whether the `clear` pixels have the expected colour, and stand out if they should."""
        if not clear.any():
            return True
        plain, free = float(not block), clear & self._free
        if free.sum() >= _FEW:
            seen = np.median(self._seen[free], axis=0)
        elif self._square.picture:
            return True
        else:  # writing fills the square
            seen = np.array(as_rgb(self._square.ground or (plain,)))
        due = np.median(self._on_paper(expected)[clear], axis=0)
        return bool(
            self._is_near(seen, due)
            and np.abs(seen - plain).max() >= 0.75 * min(_TINT, np.abs(due - plain).max()) - 0.004
        )

    def pattern(self, without: Pixels, expected: Pixels) -> float | None:
        """How strongly a picture shows: 1 in full, 0 not at all, None if there is no telling."""
        if self._free.sum() < _FEW:
            return None
        images = self._seen, self._on_paper(expected), self._on_paper(without)
        seen, due, bare = (each[self._free] - each[self._free].mean(axis=0) for each in images)
        if np.sqrt(np.mean((change := due - bare) ** 2)) < 0.04:
            return None
        strength = float(np.sum((seen - bare) * change) / np.sum(change**2))
        return abs(strength) if self.black_ink else strength

    def is_nearer(self, one: Pixels, other: Pixels) -> bool:
        """Whether the square is plainly `one` and not `other`."""
        if self._free.sum() < _FEW:
            return False
        near, far = (
            np.abs(self._seen - self._on_paper(p))[self._free].mean() for p in (one, other)
        )
        return bool(far > (0.2 if self.black_ink else 0.03) and near < far / 2)

    def has_contrast(self, box: Box) -> bool:
        return bool(np.ptp(self._crop(box) @ _LUMA) >= _FAINT)

    def has_ring(self) -> bool:
        """Looks where a circle crosses the diagonals, away from the square's own lines."""
        if not (ring := self._square.circle):
            return False
        (x, y), reach = ring.centre, ring.width / 2 * math.sqrt(0.5)
        spots = ((x + dx, y + dy) for dx in (-reach, reach) for dy in (-reach, reach))
        return sum(self.has_contrast(Box(*spot, *spot).grown(0.5)) for spot in spots) >= 2
