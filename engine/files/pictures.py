"""Reading a user's picture, upright and flat: printers refuse transparency."""

import io
import warnings
from collections.abc import Hashable
from pathlib import Path

from PIL import Image, ImageOps

from gridpress.engine.files import read_bytes
from gridpress.engine.files.svg import SvgError, svg_as_png
from gridpress.engine.problems import InputError, Problem

MAX_PICTURE_PIXELS = 60_000_000


def _flattened(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # the limit below is the stricter
        opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
    if opened.width * opened.height > MAX_PICTURE_PIXELS:
        raise Image.DecompressionBombError
    picture = ImageOps.exif_transpose(opened)
    if picture.mode == "I;16":
        picture = picture.point(lambda value: value / 256)
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")


def flat_picture(path: Path, where: str, pixels: int = 2400, key: str = "") -> Image.Image:
    """An SVG is drawn with `pixels` along its longer side."""
    try:
        data = read_bytes(path)
        return _flattened(svg_as_png(data, pixels) if path.suffix.lower() == ".svg" else data)
    except SvgError as error:
        message = f'"{path.name}": {error.message}'
        raise InputError(Problem(where, message, error.hint, key)) from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        message = f'"{path.name}" is not a PNG or JPEG of up to {MAX_PICTURE_PIXELS:,} pixels.'
        raise InputError(Problem(where, message, "save it again as one.", key)) from error


def stamp_of(source: Path | int) -> Hashable:
    """A cache key that changes when the file does."""
    if isinstance(source, Path):
        facts = source.stat()
        return facts.st_ino, facts.st_size, facts.st_mtime_ns
    return None
