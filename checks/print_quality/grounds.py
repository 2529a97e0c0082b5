"""The background behind text, and the cells that a pencil must write in."""

from collections.abc import Iterator

import numpy as np

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.check import Finding, page_check
from gridpress.checks.model.hints import Advice, DesignHint
from gridpress.checks.model.page import Glyph, Page, lightness
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.contrast import LINE, paper_within
from gridpress.checks.print_quality.drawings import our_drawing
from gridpress.checks.print_quality.letters import letters_of
from gridpress.checks.reading.marks import passages

# Shares of black.
_PALE = 0.375  # #999 on white passes, and #aaa does not
_DARKEST_PAPER = 0.55
_CLUTTERED = 0.2  # of what lies under a letter
_BARE = 0.85  # the quantile taken as a letter's background: tails and accents darken the rest
_PANEL = 4  # points: a narrower fill is a line
_OVER_AND_UNDER = np.array([1.25, -0.22])  # rows, in shares of a letter's height
_BODY = (np.arange(8) + 0.5) / 8


def _darkest_ground(page: Page) -> float:
    if page.pictures or page.gradients:
        return 0
    panels = (p.fill for p in page.paths if p.fill and min(p.box.width, p.box.height) > _PANEL)
    return min(map(lightness, set(panels)), default=1)


def _first(glyphs: list[Glyph], sheet: Sheet) -> tuple[str, str, Box]:
    """The subject, name and place for the page's one finding: those of its first passage."""
    first, *rest = passages(glyphs, sheet)
    name = f"{first.name} (and {len(rest)} more)" if rest else first.name
    return first.text, name, first.box


@page_check("Ink", "WCAG 2's minimum contrast, 3 to 1, which is about 40% of black on white")
def text_pale(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Text stands well out from its background.

    Gold, pastels and light greys look well on a lit screen and wash out on paper. This is a
    warning. The filler of an answer may be faded, and a crossword's author colours its squares.
    """
    our_drawing(sheet, job)
    letters = letters_of(sheet)
    if not letters.glyphs or _darkest_ground(sheet.page) - letters.shade.max() / 255 >= _PALE:
        return
    free = [
        grid.box
        for grid in sheet.grids
        if grid.has_cell_art or (grid.has_filler and (grid.is_answer or not grid.is_certain))
    ]
    apart = np.sort(abs(letters.samples(_OVER_AND_UNDER) - letters.shade), axis=1) / 255
    contrast = apart[:, int(_BARE * apart.shape[1])]
    # Fainter text is reported as invisible.
    pale = (contrast >= LINE) & (contrast < _PALE) & ~letters.among(free)
    if pale.any():
        subject, name, box = _first(letters.where(pale), sheet)
        share = float(np.median(contrast[pale]))
        message = (
            f"{name} differs from its background by {share:.0%} of black; 40% is easy to read."
        )
        hint = DesignHint("print it darker.", "look in {own} for its colour, or its background's.")
        finding = Finding(sheet.page.number, subject, message, hint, box, "warning")
        yield finding.measuring(round(share * 100), _PALE * 100)


@page_check("Ink", "Gridpress's own rule: a fifth of what lies under a letter is like its ink")
def text_on_pattern(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """No letter is lost in a picture or a pattern behind it.

    Black letters on a photograph or on stripes have plenty of contrast somewhere, and still cannot
    be read. The page is drawn again without its text, to see what lies under each letter.
    """
    page, known = sheet.page, set(map(id, our_drawing(sheet, job).explained))
    behind = [*page.gradients, *(one.box for one in page.pictures if id(one) not in known)]
    letters = letters_of(sheet)
    on_art = letters.among(behind)
    if not on_art.any():
        return
    bare = np.asarray(sheet.without_text().convert("L"))
    under = letters.samples(_BODY, pixels=bare)
    alike = abs(under - letters.shade) < 255 * _PALE
    own = letters.among([grid.box for grid in sheet.grids if grid.has_cell_art])
    uneven = np.ptp(under, axis=1) > 255 * LINE  # on an even background the text is merely pale
    if lost := letters.where(on_art & ~own & uneven & (alike.mean(axis=1) > _CLUTTERED)):
        subject, name, box = _first(lost, sheet)
        message = f"{name} is hard to read against the picture or pattern behind it."
        hint = "make the picture much paler, or move it from under the text."
        yield Finding(page.number, subject, message, hint, box)


@page_check("Ink", "Gridpress's own rule: at most 55% of black")
def space_dark(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """A pencil shows wherever the solver must write, tick, ring a word or draw a route.

    A dark square with a white number is easy to read, and cannot be filled in. Squares that a
    crossword's author has coloured are left alone.
    """
    spaces = our_drawing(sheet, job).spaces
    for box in spaces if spaces and 1 - _darkest_ground(sheet.page) > _DARKEST_PAPER else ():
        if (black := 1 - paper_within(box, sheet)) > _DARKEST_PAPER:
            message = f"a pencil would not show on the puzzle, where it is {black:.0%} black."
            waive = Advice(f"waive it with measured = {black * 100:.0f}", action="waive")
            hint = Advice("make it paler, or for white pens ", waive, ".")
            finding = Finding(sheet.page.number, "ground", message, hint, box)
            yield finding.measuring(round(black * 100), _DARKEST_PAPER * 100)
            return
