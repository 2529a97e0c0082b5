"""A PDF font as a table from character codes to letters and widths."""

import re
import statistics
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager

from gridpress.checks.pdf.objects import items, plain, table
from gridpress.checks.pdf.page import UNKNOWN, Face

_SUBSET = re.compile(r"^[A-Z]{6}\+")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_CACHED_STRINGS = 4096
_BULLET = 127  # WinAnsi shows its unused codes as bullets, and ReportLab relies on it
_BULLET_WIDTH = 0.35  # ems, in Helvetica and Times


class Letter(NamedTuple):
    text: str
    advance: float  # in ems
    word_space: bool
    missing: bool


def readable(text: str) -> str:
    """Composed, with ligatures spelled out and any kind of space as a plain one."""
    if text.isspace():
        return " "
    text = "".join(UNKNOWN if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", text.translate(_LIGATURES)) or UNKNOWN


class Font:
    def __init__(self, manager: PDFResourceManager, spec: dict[str, Any]) -> None:
        self._font: PDFFont = manager.get_font(None, spec)
        self._strings: dict[bytes, tuple[Letter, ...]] = {}
        self._codes: dict[int, Letter] = {}
        inner = table(next(iter(items(spec.get("DescendantFonts"))), spec))
        descriptor = table(inner.get("FontDescriptor"))
        type3 = plain(spec.get("Subtype")) == "Type3"
        name = plain(inner.get("BaseFont") or descriptor.get("FontName")) or "unnamed"
        if isinstance(name, bytes):
            name = name.decode(errors="replace")
        embedded = type3 or any(key.startswith("FontFile") for key in descriptor)
        self.face = Face(_SUBSET.sub("", str(name)), embedded, type3)
        self._type3_zero = type3 and "g0" in table(spec.get("CharProcs"))  # Chromium's empty box
        self.em = self._type3_em() if type3 else 1.0

    def _type3_em(self) -> float:
        """A Type 3 font may draw at any scale, so its size is told from its widths."""
        widths = [width for code in range(256) if (width := abs(self._font.char_width(code)))]
        usual = statistics.median(widths) if widths else 0.5
        return 1.0 if 0.15 < usual < 1.5 else usual / 0.55

    def letters(self, string: bytes) -> tuple[Letter, ...]:
        if (found := self._strings.get(string)) is None:
            if len(self._strings) > _CACHED_STRINGS:
                self._strings.clear()
            codes: Iterable[int] = self._font.decode(string)
            found = self._strings[string] = tuple(map(self._letter, codes))
        return found

    def _letter(self, code: int) -> Letter:
        if code not in self._codes:
            try:
                text = readable(self._font.to_unichr(code))
            except PDFUnicodeNotDefined:
                text = "•" if code == _BULLET and not self._font.is_multibyte() else UNKNOWN
            wide = self._font.is_multibyte()
            missing = code == 0 and (wide or self._type3_zero)
            advance = self._font.char_width(code) or (_BULLET_WIDTH if text == "•" else 0)
            self._codes[code] = Letter(text, advance, code == 32 and not wide, missing)
        return self._codes[code]
