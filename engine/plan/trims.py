"""Trim sizes: the size of the finished page."""

import re
from dataclasses import dataclass

from gridpress.engine.settings import choices_of

POINTS_PER_INCH = 72
_PER_MM = POINTS_PER_INCH / 25.4
_METRIC = {"a4": (210, 297), "a5": (148, 210)}
TRIMS = choices_of("trim")
MIN_INCHES, MAX_INCHES = 4, 20


@dataclass(frozen=True)
class Trim:
    name: str
    width: float  # points
    height: float


LETTER = Trim("8.5x11", 612, 792)


def parse_trim(text: str) -> Trim | None:
    """ "6x9" in inches, "170x240mm", "a4" or "a5"; None for anything else."""
    name = text.lower().replace("×", "x").replace(" ", "").replace('"', "")
    name = "8.5x11" if name == "letter" else name
    if name in _METRIC:
        return Trim(name, *(round(side * _PER_MM, 3) for side in _METRIC[name]))
    sides = re.fullmatch(r"(\d+(?:\.\d+)?)x(\d+(?:\.\d+)?)(mm|in)?", name)
    if not sides:
        return None
    unit = _PER_MM if sides[3] == "mm" else POINTS_PER_INCH
    width, height = (round(float(side) * unit, 3) for side in sides.groups()[:2])
    if all(MIN_INCHES <= side / POINTS_PER_INCH <= MAX_INCHES for side in (width, height)):
        return Trim(name.removesuffix("in"), width, height)
    return None
