"""A cell's picture as pixels."""

import io
from functools import lru_cache

from PIL import Image, ImageOps

from gridpress.engine.files.svg import SvgError, svg_as_png
from gridpress.engine.kinds.crossword.log import BadValue
from gridpress.engine.kinds.crossword.pictures import SVG, CellPicture

PIXELS = 432  # along a side: 600 dpi in the largest cell


def _drawn(svg: bytes) -> bytes:
    try:
        return svg_as_png(svg, PIXELS, square=True)
    except SvgError as error:
        raise BadValue(error.message, error.hint) from error


@lru_cache(maxsize=64)
def pixels_of(picture: CellPicture) -> Image.Image:
    """The picture in RGBA. Never enlarged, so that a coarse picture is still seen to be coarse."""
    data = _drawn(picture.data) if picture.mime == SVG else picture.data
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    if image.mode.startswith("I"):  # 16-bit greys, which `convert` would clip to white
        image = image.point(lambda level: level / 257)
    size = min(image.width, PIXELS), min(image.height, PIXELS)
    return image.convert("RGBA").resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
