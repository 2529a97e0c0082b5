"""Pictures of printed pages: a small one at once, and a sharp one when a page is enlarged."""

import io
import math
from dataclasses import dataclass

import pypdfium2
from PIL import Image

from gridpress.checks.reading.pdf.images import DPI, PDFIUM, thumbnail

_SHARP_DPI = 300
_MOST_PIXELS = 16_000_000  # a poster gets fewer to the inch


def page_image(pdf: bytes, number: int, dpi: float) -> Image.Image:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        scale = min(dpi / 72, math.sqrt(_MOST_PIXELS / math.prod(page.get_size())))
        # A hair under, or rounding up would add a row of pixels to an exact size.
        image: Image.Image = page.render(scale * (1 - 1e-7)).to_pil().copy()
    return image


def small_picture(pdf: bytes, number: int) -> bytes:
    image = page_image(pdf, number, DPI)
    is_grey = len({band.tobytes() for band in image.split()}) == 1
    return thumbnail(image.convert("L") if is_grey else image, 1)


@dataclass(frozen=True)
class PagePicture:
    small: bytes
    pdf: bytes  # shared with the pages that were printed with it
    number: int

    def sharp(self) -> bytes:
        page_image(self.pdf, self.number, _SHARP_DPI).save(file := io.BytesIO(), "JPEG", quality=90)
        return file.getvalue()
