"""Colours in any colour space, as grey, RGB or CMYK (ISO 32000-1, 8.6)."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pdfminer.pdfcolor import PDFColorSpace
from pdfminer.pdftypes import PDFStream

from gridpress.checks.model.page import Colour
from gridpress.checks.reading.pdf.objects import items, numbers, plain, table, unpacked


class PatternCell(NamedTuple):
    """A picture inside a tiling pattern."""

    pixels: tuple[int, int]
    dpi: float
    inks: int
    see_through: bool


class ColourSpace(PDFColorSpace):
    patterned = False
    tiles: tuple[PatternCell, ...] = ()

    def __init__(
        self, inks: int, colour: Callable[[Sequence[float]], Colour], operands: int = 1
    ) -> None:
        super().__init__({3: "DeviceRGB", 4: "DeviceCMYK"}.get(inks, "DeviceGray"), operands)
        self.inks = inks  # of the colours that it gives
        self.colour = colour

    @classmethod
    def of_pattern(cls, tiles: tuple[PatternCell, ...] = ()) -> "ColourSpace":
        space = cls(1, lambda values: (0.5,), operands=0)
        space.patterned, space.tiles = True, tiles
        return space

    @property
    def black(self) -> Colour:
        return (0.0, 0.0, 0.0, 1.0) if self.inks == 4 else (0.0,) * self.inks


def plain_colour(values: Any) -> Colour:
    """A pdfminer colour as a tuple. pdfminer gives a grey as a bare number."""
    values = values if isinstance(values, tuple | list) else (values,)
    return tuple([min(1.0, max(0.0, value)) for value in values])


def _device(inks: int) -> ColourSpace:
    return ColourSpace(inks, lambda values: plain_colour([*values, 0, 0, 0, 0][:inks]), inks)


GREY, RGB, CMYK = _device(1), _device(3), _device(4)
DEVICE_SPACES = {space.name: space for space in (GREY, RGB, CMYK)}
_NAMED = {
    **dict.fromkeys(("DeviceRGB", "CalRGB", "RGB"), RGB),
    **dict.fromkeys(("DeviceCMYK", "CMYK"), CMYK),
    "Pattern": ColourSpace.of_pattern(),
    "Lab": ColourSpace(1, lambda values: (values[0] / 100,)),
}


def _indexed(base: ColourSpace, palette: Any) -> ColourSpace:
    data = plain(palette)
    data = unpacked(data)[0] if isinstance(data, PDFStream) else data or b""

    def colour(values: Sequence[float]) -> Colour:
        start = int(values[0]) * base.inks
        return base.colour([byte / 255 for byte in data[start : start + base.inks]])

    return ColourSpace(base.inks, colour)


def _spot(name: Any, alternate: ColourSpace, tint: dict[str, Any]) -> ColourSpace:
    """A spot colour: its alternate colour where that is a plain blend, and otherwise grey."""
    if name in ("Black", "All") or "C1" not in tint:
        return ColourSpace(1, lambda values: (1 - max(values),))
    full = numbers(tint["C1"])
    none = numbers(tint.get("C0")) or [0.0] * len(full)
    ends = list(zip(none, full, strict=False))
    return ColourSpace(
        alternate.inks, lambda values: alternate.colour([a + (b - a) * values[0] for a, b in ends])
    )


def colour_space(spec: Any) -> ColourSpace:
    family, *rest = items(spec) or [spec]
    family = plain(family)
    if family == "ICCBased" and rest:
        return {3: RGB, 4: CMYK}.get(plain(table(rest[0]).get("N")), GREY)
    if family in ("Indexed", "I") and len(rest) >= 3:
        return _indexed(colour_space(rest[0]), rest[2])
    if family in ("Separation", "DeviceN") and len(rest) >= 3:
        return _spot(plain(rest[0]), colour_space(rest[1]), table(rest[2]))
    return _NAMED.get(str(family), GREY)
