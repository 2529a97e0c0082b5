"""Page numbers that a book's own design has dressed up, as in "– 7 –" or "Page 7"."""

from collections.abc import Collection
from dataclasses import replace

from gridpress.checks.model.boxes import around
from gridpress.checks.model.page import Line, Page

_FOOT = 0.85  # of the page's height


def _bare(line: Line, number: int, own_texts: Collection[str]) -> Line:
    before, found, after = (part.strip() for part in line.text.partition(str(number)))
    signs = before and after and not any(map(str.isalnum, before + after))
    spelt = {"", *(text.strip() for text in own_texts)} >= {before, after}
    digits = tuple(glyph for glyph in line.glyphs if glyph.text.isdecimal())
    if not (found and (signs or spelt) and len(digits) == len(found)):
        return line
    return line._replace(text=found, box=around(glyph.box for glyph in digits), glyphs=digits)


def with_bare_folio(page: Page, own_texts: Collection[str]) -> Page:
    """The page with its folio cut to the number, if the rest is ornament or in `own_texts`."""
    lowest = max(_FOOT * page.height, page.lines[-1].box.top) if page.lines else 0
    start = len(page.lines)
    while start and page.lines[start - 1].box.bottom > lowest:
        start -= 1
    foot = (_bare(line, page.number, own_texts) for line in page.lines[start:])
    return replace(page, lines=(*page.lines[:start], *foot))
