"""The fonts, pictures and forms that pages share, each read once."""

from typing import Any, NamedTuple

from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import resolve1

from gridpress.checks.pdf.colours import colour_space
from gridpress.checks.pdf.fonts import Font
from gridpress.checks.pdf.objects import items, plain, table

_CACHED_FONTS = 64  # a book merged from single pages has new fonts on each


class Bitmap(NamedTuple):
    pixels: tuple[int, int]
    inks: int
    see_through: bool
    cut_out: bool  # parts of it are not painted at all
    area: int  # in pixels, or its mask's if that has more


def bitmap(entries: dict[str, Any]) -> Bitmap:
    """From an image's dictionary, whose keys are short when it is inline."""
    width, height, space = (
        entries.get(long, entries.get(short))
        for long, short in (("Width", "W"), ("Height", "H"), ("ColorSpace", "CS"))
    )
    pixels = int(plain(width)), int(plain(height))
    cut_out = any(plain(entries.get(key)) for key in ("Mask", "ImageMask", "IM"))
    masks = (table(entries.get(key)) for key in ("SMask", "Mask"))
    sizes = [pixels, *((plain(m.get("Width", 0)), plain(m.get("Height", 0))) for m in masks)]
    area = max(across * down for across, down in sizes)
    return Bitmap(pixels, colour_space(space).inks, entries.get("SMask") is not None, cut_out, area)


class Shared:
    def __init__(self, document: PDFDocument, manager: PDFResourceManager) -> None:
        self._document = document
        self._manager = manager
        self._fonts: dict[int, tuple[Font, Any]] = {}
        self._bitmaps: dict[int, Bitmap] = {}
        layers = table(table(document.catalog.get("OCProperties")).get("D"))
        self._layers_off = {getattr(layer, "objid", 0) for layer in items(layers.get("OFF"))}

    def font(self, reference: Any) -> Font:
        key = getattr(reference, "objid", None) or id(reference)
        if key not in self._fonts:
            if len(self._fonts) >= _CACHED_FONTS:
                self._fonts.clear()
            # Viewers show Helvetica for a font that is not there.
            spec = table(reference) or {"BaseFont": "Helvetica"}
            self._fonts[key] = Font(self._manager, spec), reference  # kept, so its id stays its own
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

    def is_off(self, layer: Any) -> bool:
        return getattr(layer, "objid", None) in self._layers_off
