"""Letters and words that stand too close to be told apart."""

from collections.abc import Iterator

from gridpress.checks.model.check import Finding, page_check
from gridpress.checks.model.hints import DesignHint
from gridpress.checks.model.page import Line
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.drawings import our_drawing
from gridpress.checks.reading.marks import quoted

# In ems.
_NARROWEST_SPACE = 0.07  # an ordinary one is 0.2 or more
_TIGHTEST = -0.08
_FEWEST_PAIRS = 4
_KERNED = frozenset("AVWYTLvwyΑΤΥΛΔАТУГ.,")  # a font kerns tightly beside these


def _cramped(line: Line) -> str:
    """ "letters" or "words" if those stand too close.

    The widest gap decides: kerning narrows some.
    """
    spaces, gaps = list[float](), list[float]()
    before, spaced = line.glyphs[0], False
    for glyph in line.glyphs[1:]:
        if glyph.text == " ":
            spaced = True
            continue
        if spaced or glyph.text not in _KERNED:
            (spaces if spaced else gaps).append(glyph.box.left - before.box.right)
        before, spaced = glyph, False
    if len(gaps) >= _FEWEST_PAIRS and max(gaps) < _TIGHTEST * line.size:
        return "letters"
    return "words" if spaces and max(spaces) < _NARROWEST_SPACE * line.size else ""


@page_check("Layout", "Gridpress's own rule: a space of 0.07 em, and tracking of -0.08 em")
def text_cramped(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Words have spaces between them, and letters do not run together.

    Tightening a line is the quick way to make it fit. The file keeps its spaces however narrow
    they are printed.
    """
    our_drawing(sheet, job)
    for line in sheet.phrases:
        if line.glyphs[0].upright and (what := _cramped(line)):
            message = f"the {what} of {quoted(line.text)} run together."
            hint = DesignHint(
                "give them their usual spacing.",
                "look in {own} for letter-spacing or word-spacing.",
            )
            yield Finding(sheet.page.number, line.text, message, hint, line.box)
            return
