"""Words that the sources emphasise stand out on the page."""

from collections.abc import Iterator

from gridpress.checks.book.matching import caseless, words_of
from gridpress.checks.book.themes import expected_of
from gridpress.checks.model.boxes import around
from gridpress.checks.model.check import Finding, Skip, page_check
from gridpress.checks.model.hints import DesignHint
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.reading.marks import quoted


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, caseless("".join(words_of(text)))))


@page_check("Sources", "the trivia and the intros of book.toml, and the book's Markdown pages")
def emphasis_lost(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Words between asterisks in the sources are in another face than those around them.

    "Not *all* birds fly" says something else without it. That the words are there, and the
    asterisks are not, is proved by text-missing.
    """
    if not (texts := expected_of(job).emphasised):
        raise Skip("no trivia, intro or Markdown page has emphasis")
    glyphs = sorted(
        (glyph for line in sheet.phrases for glyph in line.glyphs), key=lambda g: g.turn
    )
    seen = [(letter, glyph) for glyph in glyphs for letter in _letters(glyph.text)]
    page = "".join(letter for letter, _ in seen)
    for spans in texts:
        due = [(letter, stressed) for text, stressed in spans for letter in _letters(text)]
        key = "".join(letter for letter, _ in due)
        if (start := page.rfind(key)) < 0:
            continue
        found = [(glyph, flag) for (_, glyph), (_, flag) in zip(seen[start:], due, strict=False)]
        plain = {glyph.font for glyph, stressed in found if not stressed}
        if lost := [glyph for glyph, stressed in found if stressed and glyph.font in plain]:
            words = " ".join(text for text, stressed in spans if stressed)
            message = f"{quoted(words)} is emphasised in the sources, but not on the page."
            hint = DesignHint(
                "choose a font that has italic and bold, and build the book again.",
                "look in {own} for a rule that sets its font.",
            )
            box = around(glyph.box for glyph in lost)
            yield Finding(sheet.page.number, words, message, hint, box)
