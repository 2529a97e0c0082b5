"""Each page's folio and role in a book that Gridpress made, told from what it prints."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from gridpress.checks.model.boxes import around
from gridpress.checks.model.check import Skip
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.page import Line, Page
from gridpress.checks.model.printed import PageSummary, Phrase, PrintedBook
from gridpress.checks.reading.fixed_texts import mentions, says, squashed

Role = Literal["puzzle", "answers", "blank", "title", "copyright", "opener", "notes", "other"]
_FOOT = 0.85  # of the page's height


def own_language_of(book: PrintedBook) -> LanguageData:
    if not book.own_language:
        raise Skip("it is a rule of Gridpress's own books, and this PDF is not one")
    return book.own_language


def folio_of(page: PageSummary) -> Phrase | None:
    """A bare number in the lowest line of the page's foot; of several, the outermost."""
    lowest = max((phrase.box.top for phrase in page.phrases), default=0)
    numbers = (
        phrase
        for phrase in page.phrases
        if phrase.text.isdecimal() and phrase.box.bottom > max(lowest, _FOOT * page.height)
    )
    return max(numbers, key=lambda phrase: abs(phrase.box.centre[0] - page.width / 2), default=None)


def worded(page: PageSummary) -> list[Phrase]:
    """The page's phrases without its folio."""
    folio = folio_of(page)
    return [phrase for phrase in page.phrases if phrase is not folio]


def _is_copyright(page: PageSummary, own_language: LanguageData) -> bool:
    if "imprint" in own_language.reworded:
        return page.number == 2
    return any(says(phrase.text, "imprint", [own_language]) for phrase in page.phrases[-3:])


def _role(page: PageSummary, following: PageSummary | None, own_language: LanguageData) -> Role:
    phrases = worded(page)
    if page.blank:
        return "blank"
    if _is_copyright(page, own_language):
        return "copyright"
    if page.number == 1 or (following and _is_copyright(following, own_language)):
        return "title"
    text = " ".join(phrase.text for phrase in phrases)
    if squashed(text) == squashed(own_language.texts["notes"]) and (phrases or page.drawn):
        return "notes"
    if "puzzle_count" in own_language.reworded:  # which may then stand in any prose
        return "opener" if page.number % 2 and phrases and not folio_of(page) else "other"
    if any(mentions(phrase.text, "puzzle_count", [own_language]) for phrase in phrases):
        return "opener"
    return "other"


def page_roles(book: PrintedBook) -> dict[int, Role]:
    own_language = own_language_of(book)
    roles: dict[int, Role] = {grid.page: "answers" for grid in book.answers}
    for grid in book.puzzles:
        roles |= dict.fromkeys(grid.pages, "puzzle")
    return {
        page.number: roles.get(page.number) or _role(page, following, own_language)
        for page, following in zip(book.pages, (*book.pages[1:], None), strict=True)
    }


def _bare_folio(line: Line, number: int, own_texts: Collection[str]) -> Line:
    before, found, after = (part.strip() for part in line.text.partition(str(number)))
    signs = before and after and not any(map(str.isalnum, before + after))
    spelt = {"", *(text.strip() for text in own_texts)} >= {before, after}
    digits = tuple(glyph for glyph in line.glyphs if glyph.text.isdecimal())
    if not (found and (signs or spelt) and len(digits) == len(found)):
        return line
    return line._replace(text=found, box=around(glyph.box for glyph in digits), glyphs=digits)


def with_bare_folio(page: Page, own_texts: Collection[str]) -> Page:
    """The page with its folio cut to the number, if the rest is ornament or in `own_texts`.

    A book's own design may dress it up, as in "– 7 –" or "Page 7".
    """
    lowest = max(_FOOT * page.height, page.lines[-1].box.top) if page.lines else 0
    start = len(page.lines)
    while start and page.lines[start - 1].box.bottom > lowest:
        start -= 1
    foot = (_bare_folio(line, page.number, own_texts) for line in page.lines[start:])
    return replace(page, lines=(*page.lines[:start], *foot))
