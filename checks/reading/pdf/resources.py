"""The fonts, pictures and forms that pages share, each read once."""

import math
from typing import Any, NamedTuple

from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import resolve1
from pdfminer.utils import Matrix

from gridpress.checks.reading.pdf.colours import colour_space
from gridpress.checks.reading.pdf.fonts import PdfFont
from gridpress.checks.reading.pdf.layers import Layers
from gridpress.checks.reading.pdf.objects import plain, table

_CACHED_FONTS = 64  # a book merged from single pages has new fonts on each


class Bitmap(NamedTuple):
    pixels: tuple[int, int]
    inks: int
    see_through: bool
    cut_out: bool  # parts of it are not painted at all
    area: int  # in pixels, or its mask's if that has more
    layer: Any = None

    def dpi(self, matrix: Matrix) -> float:
        """The picture's resolution along its coarser side."""
        (across, down), (a, b, c, d, _, _) = self.pixels, matrix
        return 72 * min(across / (math.hypot(a, b) or 1), down / (math.hypot(c, d) or 1))


def _side(value: Any) -> int:
    value = plain(value)
    return abs(int(value)) if isinstance(value, int | float) else 0


def bitmap(entries: dict[str, Any]) -> Bitmap:
    """A Bitmap from an image's dictionary, whose keys are abbreviated in an inline image."""
    width, height, space = (
        entries.get(long, entries.get(short))
        for long, short in (("Width", "W"), ("Height", "H"), ("ColorSpace", "CS"))
    )
    pixels = _side(width), _side(height)
    cut_out = any(plain(entries.get(key)) for key in ("Mask", "ImageMask", "IM"))
    masks = (table(entries.get(key)) for key in ("SMask", "Mask"))
    sizes = [pixels, *((_side(m.get("Width")), _side(m.get("Height"))) for m in masks)]
    area = max(across * down for across, down in sizes)
    see_through = bool(table(entries.get("SMask")))
    return Bitmap(pixels, colour_space(space).inks, see_through, cut_out, area, entries.get("OC"))


class SharedResources:
    def __init__(self, document: PDFDocument, manager: PDFResourceManager) -> None:
        self._document = document
        self.manager = manager
        self._fonts: dict[int, tuple[PdfFont, Any]] = {}
        self._bitmaps: dict[int, Bitmap] = {}
        self.layers = Layers(document.catalog)

    def font(self, reference: Any) -> PdfFont:
        key = getattr(reference, "objid", None) or id(reference)
        if key not in self._fonts:
            if len(self._fonts) >= _CACHED_FONTS:
                self._fonts.clear()
            # Viewers show Helvetica for a font that is not there.
            spec = table(reference) or {"BaseFont": "Helvetica"}
            # The reference is kept, so that its id is not reused.
            self._fonts[key] = PdfFont(self.manager, spec), reference
        return self._fonts[key][0]

    def xobject(self, reference: Any) -> Any:
        """A Bitmap, or the stream of a form."""
        key = getattr(reference, "objid", 0)
        if key in self._bitmaps:
            return self._bitmaps[key]
        self._document.caching = False  # or every picture's data would stay in memory
        try:
            stream = resolve1(reference)
        finally:
            self._document.caching = True
        if plain(table(stream).get("Subtype")) != "Image":
            return stream
        return self._bitmaps.setdefault(key, bitmap(table(stream)))
