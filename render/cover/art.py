"""The user's own art, over the whole sheet or over the front, whichever its proportions suit."""

import base64
import io
import math
from dataclasses import dataclass
from pathlib import Path

from gridpress.engine.problems import Problem
from gridpress.render.cover.sheet import Area, CoverSheet
from gridpress.render.pages.pictures import flat_picture

_NOTICEABLE_CROP = 0.03


@dataclass(frozen=True)
class CoverArt:
    area: Area
    data: str  # a JPEG in base 64
    wraps: bool


def place_art(path: Path, sheet: CoverSheet, where: str) -> tuple[CoverArt, list[Problem]]:
    picture, (width, height) = flat_picture(path, where), sheet.size
    areas = Area(0, 0, width, height), Area(sheet.front.x, 0, width - sheet.front.x, height)
    proportion = picture.width / picture.height
    area = min(areas, key=lambda area: abs(math.log(area.width / area.height / proportion)))
    scale = min(picture.width / area.width, picture.height / area.height)
    across, down = (max(1, round(side * scale)) for side in area[2:])
    x, y = (picture.width - across) // 2, (picture.height - down) // 2
    saved = io.BytesIO()
    picture.crop((x, y, x + across, y + down)).save(saved, "JPEG", quality=95, subsampling=0)
    warnings = []
    if (lost := 1 - across * down / (picture.width * picture.height)) > _NOTICEABLE_CROP:
        message = f'{lost:.0%} of "{path.name}" is cut off to fill its place on the cover.'
        pixels = "{} x {}".format(*(math.ceil(side / 72 * 300) for side in area[2:]))
        warnings.append(Problem(where, message, f"make it {pixels} pixels."))
    return CoverArt(area, base64.b64encode(saved.getvalue()).decode(), area is areas[0]), warnings
