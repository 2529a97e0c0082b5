"""The pictures that the sources ask for, each as a small grey copy by which it is known."""

from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from PIL import Image

from gridpress.checks.model.expected_texts import DETAIL, SWATCH, ExpectedPicture
from gridpress.engine.files.pictures import stamp_of
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import InputError
from gridpress.render.parts.pictures import picture_source, source_pixels

_PIXELS = 400  # for a drawing, which has none of its own


def expected_picture(name: str, picture: Image.Image | None) -> ExpectedPicture:
    if picture is None:  # nothing on a page has these proportions
        return ExpectedPicture(name, 0, bytes(SWATCH[0] * SWATCH[1]))
    swatch = picture.convert("L").resize(SWATCH, Image.Resampling.BILINEAR).tobytes()
    small = picture.resize(DETAIL, Image.Resampling.BILINEAR, reducing_gap=2)
    colours = small.tobytes() if small.mode == "RGB" else b""
    return ExpectedPicture(name, picture.width / picture.height, swatch, colours)


@lru_cache(maxsize=256)  # a preview asks again after each save
def _kept(name: str, source: Path | int, stamp: Hashable, where: str) -> ExpectedPicture:
    return expected_picture(name, source_pixels(source, where, _PIXELS))


def expected_from(name: str, source: Path | int, where: str = "") -> ExpectedPicture:
    return _kept(name, source, stamp_of(source), where)


def ordered_pictures(value: str, plan: Plan) -> tuple[ExpectedPicture, ...]:
    """What a `picture` key asks for, if it is given."""
    if not value:
        return ()
    try:
        return (expected_from(value, picture_source(value, plan, "")),)
    except InputError:  # it has been lost or damaged since the book was built
        return (expected_picture(value, None),)
