"""The cover's geometry and colours, and the stage on which a kind of puzzle draws its art.

Lengths are points from the top left of the sheet.
"""

import colorsys
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.render.text.faces import Face

_Rgb = tuple[float, ...]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def meets(self, other: "Area") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


@dataclass(frozen=True)
class CoverSheet:
    """What the printer asks of this cover, as plain values."""

    trim: tuple[float, float]
    pages: int
    spine_width: float
    spine_text: bool  # whether the printer allows it at this page count
    bleed: float
    margin: float  # from the trim and the folds to any text
    fold_clearance: float
    barcode_size: tuple[float, float]
    barcode_inset: float

    @property
    def size(self) -> tuple[float, float]:
        return 2 * (self.trim[0] + self.bleed) + self.spine_width, self.trim[1] + 2 * self.bleed

    @property
    def back(self) -> Area:
        return Area(self.bleed, self.bleed, *self.trim)

    @property
    def spine(self) -> Area:
        return Area(self.bleed + self.trim[0], self.bleed, self.spine_width, self.trim[1])

    @property
    def front(self) -> Area:
        return Area(self.spine.x + self.spine_width, self.bleed, *self.trim)

    @property
    def barcode(self) -> Area:
        width, height = self.barcode_size
        right, bottom = (self.bleed + side - self.barcode_inset for side in self.trim)
        return Area(right - width, bottom - height, width, height)


@dataclass(frozen=True)
class Palette:
    ground: str
    filler: str  # the letters that are part of no word
    deep: str  # the spine, the foot of the front, and text on pale backgrounds
    paper: str
    marks: tuple[str, ...]


def _rgb(colour: str) -> _Rgb:
    return tuple(int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))


def _hex(rgb: _Rgb) -> str:
    return "#" + "".join(f"{round(part * 255):02X}" for part in rgb)


def palette(ground: str, paper: str, marks: list[str]) -> Palette:
    """The cover's colours, all derived from its background colour."""
    hue, light, saturation = colorsys.rgb_to_hls(*_rgb(ground))
    filler = light + 0.11 if light < 0.55 else light - 0.12
    return Palette(
        ground=ground,
        filler=_hex(colorsys.hls_to_rgb(hue, filler, saturation * (0.8 if light < 0.55 else 1))),
        deep=_hex(colorsys.hls_to_rgb(hue, min(light * 0.6, 0.17), saturation)),
        paper=paper,
        marks=tuple(marks),
    )


@dataclass(frozen=True)
class Stage:
    """The art fills the sheet. What should catch the eye goes in `area`, and outside `taken`."""

    sheet: CoverSheet
    area: Area
    taken: tuple[Area, ...]
    clear: Area  # for art in one piece: a part of `area` that the title leaves whole
    colours: Palette
    face: Face  # has the book's alphabet
    seed: str
    blocked: frozenset[str] = frozenset()  # the words that its letters must not spell by chance

    def letter(self, letter: str, size: float, x: float, y: float, colour: str) -> str:
        """A letter centred on a point. It is an outline, since text may not run off the sheet."""
        x, y = x - self.face.advances[letter] * size / 2, y + self.face.cap_height * size / 2
        return f'<path d="{self.face.outline(letter, size, x, y)}" fill="{colour}"/>'
