"""The cover's colours, all derived from its background colour."""

import colorsys
from dataclasses import dataclass

_Rgb = tuple[float, ...]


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
    hue, light, saturation = colorsys.rgb_to_hls(*_rgb(ground))
    filler = light + 0.11 if light < 0.55 else light - 0.12
    return Palette(
        ground=ground,
        filler=_hex(colorsys.hls_to_rgb(hue, filler, saturation * (0.8 if light < 0.55 else 1))),
        deep=_hex(colorsys.hls_to_rgb(hue, min(light * 0.6, 0.17), saturation)),
        paper=paper,
        marks=tuple(marks),
    )
