"""Whether the eye can tell what a list's text says: its blanks, and a passage's bold words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from gridpress.checks.kinds.wordsearch.facing import read_list_page
from gridpress.checks.kinds.wordsearch.model import PrintedList, WordSearch
from gridpress.checks.kinds.wordsearch.selecting import GROUP
from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.check import Finding, Skip, page_check
from gridpress.checks.model.hints import Advice, DesignHint
from gridpress.checks.model.page import Glyph, Line
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.contrast import paper_within
from gridpress.checks.print_quality.letters import letters_of
from gridpress.checks.reading.marks import marks, quoted

# In ems.
_APART = 0.03
_LEVEL = -0.05, 0.25  # below the baseline: where a face draws its blank
_THICKEST = 0.3  # a taller mark is a background
_BOLDER = 1.15  # times the ink of the same letters; a face's own bold has about 1.5


def _lists(sheet: Sheet, job: Job, *styles: str) -> list[PrintedList]:
    found = [grid.listing for grid in sheet.grids if isinstance(grid, WordSearch)]
    if not sheet.grids and (facing := read_list_page(sheet.page, job)):
        found.append(facing.listing)
    if not (lists := [listing for listing in found if listing.style in styles]):
        raise Skip(f"no word search has the list_style {' or '.join(styles)}")
    return lists


def _is_ruled(blank: Glyph, ruled_lines: Sequence[Box]) -> bool:
    top, bottom = (blank.baseline + share * blank.size for share in _LEVEL)
    place = blank.box._replace(top=top, bottom=bottom)
    return any(
        rule.height < _THICKEST * blank.size and rule.shared_with(place) for rule in ruled_lines
    )


def _touch(line: Line) -> bool:
    return any(
        before.text == after.text == "_" and after.box.left - before.box.right < _APART * line.size
        for before, after in pairwise(line.glyphs)
    )


@page_check(GROUP, "Gridpress's own rule")
def blanks_joined(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """The blanks of a clue, or of a word without its vowels, can be counted.

    An underline or a rule through them makes them one long line, and two missing vowels that touch
    look like one.
    """
    lists, ruled_lines = _lists(sheet, job, "clues", "no-vowels"), list(marks(sheet.page))
    hint = DesignHint(
        "build the book again.", "look in {own} for an underline, a border or letter-spacing."
    )
    for listing in lists:
        boxes = [entry.box for entry in listing.entries]
        for line in (li for li in sheet.phrases if any(b.holds(*li.box.centre) for b in boxes)):
            if any(_is_ruled(glyph, ruled_lines) for glyph in line.glyphs if glyph.text == "_"):
                message = f"a line runs along the blanks of {quoted(line.text)}."
            elif listing.style == "no-vowels" and _touch(line):
                message = f"the blanks of {quoted(line.text)} touch, and look like one."
            else:
                continue
            yield Finding(sheet.page.number, line.text, message, hint, line.box)
            break


def _ink(glyphs: Sequence[Glyph], sheet: Sheet, paper: float) -> float:
    """The average ink of the glyphs. An underline or a highlight counts."""
    pixels, scale = letters_of(sheet).pixels, sheet.image.width / sheet.page.width
    boxes = ([max(0, round(edge * scale)) for edge in glyph.box] for glyph in glyphs)
    return fmean(abs(pixels[y0:y1, x0:x1] / 255 - paper).sum() for x0, y0, x1, y1 in boxes)


def _boldness(listing: PrintedList, sheet: Sheet) -> float | None:
    """The ratio of bold to plain ink, in letters set both ways. None if they cannot be compared."""
    words = [entry.box for entry in listing.entries]
    lines = [line for line in sheet.phrases if any(line.box.holds(*w.centre) for w in words)]
    bold, plain = defaultdict[str, list[Glyph]](list), defaultdict[str, list[Glyph]](list)
    for glyph in (glyph for line in lines for glyph in line.glyphs if glyph.text.isalpha()):
        (bold if any(w.holds(*glyph.box.centre) for w in words) else plain)[glyph.text].append(
            glyph
        )
    both = bold.keys() & plain.keys()
    if len({each[letter][0].colour for each in (bold, plain) for letter in both}) != 1:
        return None
    paper = paper_within(around(line.box for line in lines), sheet)
    heavy, light = (sum(_ink(each[one], sheet, paper) for one in both) for each in (bold, plain))
    return heavy / light if light else None


@page_check(GROUP, "Gridpress's own rule: 15% more ink than the same letters around them")
def passage_bold(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """The words to find in a passage look bolder than the rest.

    If the book's own font is a heavy one, the bold words are in another font and look no
    different. Their ink is measured in a picture of the page. Another colour will do instead.
    """
    for listing in _lists(sheet, job, "passage"):
        if (boldness := _boldness(listing, sheet)) is not None and boldness < _BOLDER:
            message = (
                f"the words to find do not stand out: they have {boldness:.0%} of the ink of "
                f"the words around them, and need {_BOLDER:.0%}."
            )
            hint = Advice(
                "choose a lighter `font` or a heavier `bold_font` in book.toml.",
                action="contrast-fonts",
            )
            box = around(entry.box for entry in listing.entries)
            finding = Finding(sheet.page.number, "passage", message, hint, box)
            yield finding.measuring(round(boldness * 100), _BOLDER * 100)
