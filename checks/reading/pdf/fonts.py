"""A PDF font as pdfminer reads it, with what the checks ask about it."""

import re
import statistics
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFResourceManager

from gridpress.checks.model.page import UNKNOWN, FontUse
from gridpress.checks.reading.pdf.objects import items, plain, table

_SUBSET = re.compile(r"^[A-Z]{6}\+")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_BULLET = 127  # WinAnsi shows its unused codes as bullets, and ReportLab relies on it
_BULLET_WIDTH = 350  # in Helvetica and Times


def unnamed(font: PDFFont, code: int) -> str:
    """The text of a code for which the font gives none."""
    return "•" if code == _BULLET and not font.is_multibyte() else UNKNOWN


@lru_cache(maxsize=4096)
def readable(text: str) -> str:
    """The text composed, with ligatures spelled out and any kind of space made a plain one."""
    if text.isspace():
        return " "
    text = "".join(UNKNOWN if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", text.translate(_LIGATURES)) or UNKNOWN


class PdfFont:
    def __init__(self, manager: PDFResourceManager, spec: dict[str, Any]) -> None:
        self.parsed: PDFFont = manager.get_font(None, spec)
        simple = not self.parsed.is_multibyte() and plain(spec.get("Subtype")) != "Type3"
        if simple and not self.parsed.char_width(_BULLET):
            self.parsed.widths = {**self.parsed.widths, _BULLET: _BULLET_WIDTH}
        inner = table(next(iter(items(spec.get("DescendantFonts"))), spec))
        descriptor = table(inner.get("FontDescriptor"))
        type3 = plain(spec.get("Subtype")) == "Type3"
        name = plain(inner.get("BaseFont") or descriptor.get("FontName")) or "unnamed"
        if isinstance(name, bytes):
            name = name.decode(errors="replace")
        embedded = type3 or any(key.startswith("FontFile") for key in descriptor)
        self.face = FontUse(_SUBSET.sub("", str(name)), embedded, type3)
        self._type3_zero = type3 and "g0" in table(spec.get("CharProcs"))  # Chromium's empty box
        self.em = self._type3_em() if type3 else 1.0

    def _type3_em(self) -> float:
        """The em of a Type 3 font, which may draw at any scale, estimated from its widths."""
        widths = [width for code in range(256) if (width := abs(self.parsed.char_width(code)))]
        usual = statistics.median(widths) if widths else 0.5
        return 1.0 if 0.15 < usual < 1.5 else usual / 0.55

    def missing(self, parts: Iterable[Any]) -> set[int]:
        """Which of the glyphs in these strings, from 0, are the font's empty box."""
        shown = b"".join([part for part in parts if isinstance(part, bytes)])
        if not (self._type3_zero or (self.parsed.is_multibyte() and b"\0\0" in shown)):
            return set()
        return {index for index, code in enumerate(self.parsed.decode(shown)) if code == 0}
