"""A user's picture, upright and flat: printers refuse transparency."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from gridpress.engine.files import read_bytes
from gridpress.engine.problems import InputError, Problem

MAX_PICTURE_PIXELS = 60_000_000


def flat_picture(path: Path, where: str) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):  # the limit below is the stricter
            opened = Image.open(io.BytesIO(read_bytes(path)), formats=["PNG", "JPEG"])
        if opened.width * opened.height > MAX_PICTURE_PIXELS:
            raise Image.DecompressionBombError
        picture = ImageOps.exif_transpose(opened)
        if picture.mode == "I;16":
            picture = picture.point(lambda value: value / 256)
        if not picture.has_transparency_data:
            return picture.convert("RGB")
        picture = picture.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        message = f'"{path.name}" is not a PNG or JPEG of up to {MAX_PICTURE_PIXELS:,} pixels.'
        raise InputError(Problem(where, message, "save it again as one.")) from error
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
