"""The number and the difficulty that are printed with a sudoku."""

import re
from collections.abc import Sequence

from gridpress.checks.kinds.sudoku.grader import GRADES
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Line
from gridpress.checks.model.printed import Job
from gridpress.checks.reading.fixed_texts import squashed
from gridpress.checks.reading.headings import Heading, lines_above, lines_below, rows_of
from gridpress.checks.reading.regions import Region

_OTHER_GRADES = re.compile(
    r"\b((?:very|super|extra) \w+|beginner|novice|simple|gentle|mild|normal|moderate|intermediate"
    r"|tricky|tough|difficult|advanced|challenging|extreme|evil|fiendish|diabolical|insane|master"
    r"|level \d+)\b",
    re.IGNORECASE,
)
_VARIANTS = re.compile(
    r"\b(killer|diagonal|hyper|samurai|thermo|x)[ -]?sudoku|sudoku[ -]x\b"
    r"|\b(windoku|kenken|calcudoku|futoshiki|kakuro)\b",
    re.IGNORECASE,
)
_NOT_ITS_NUMBER = re.compile(r"\d+\s*[x×]\s*\d+|\b(page|level)\s*\d+", re.IGNORECASE)


def grade_names(job: Job) -> dict[str, str]:
    """Our grades, by their squashed names in every language. The longest come first."""
    names = {
        squashed(language.texts.get(grade, "")): grade
        for language in job.languages.values()
        for grade in GRADES
    }
    return {name: names[name] for name in sorted(filter(None, names), key=len, reverse=True)}


def own_label(region: Region, job: Job) -> str:
    """The difficulty printed at the end of the line above the title."""
    largest = max((line.size for line in region.above), default=0)
    title = min((li.baseline for li in region.above if li.size >= 0.96 * largest), default=0)
    small = (line for line in region.above if line.size < 0.96 * largest)
    rows = rows_of(line for line in small if line.baseline < title or not job.is_worksheet)
    _, dot, last = " ".join(line.text for row in rows for line in row).rpartition("·")
    return last.strip() if dot or squashed(last) in grade_names(job) else ""


def _captions(lines: Sequence[Line], grid: Box, grids: Sequence[Box]) -> list[str]:
    """The rows of text above a grid, the nearest first, and then the one just under it."""
    above = rows_of(lines_above(lines, grid, grids))[::-1]
    near = (one for one in lines_below(lines, grid, grids) if one.box.top < grid.bottom + one.size)
    return [" ".join(line.text for line in row) for row in (*above[:3], *rows_of(near)[:1])]


def _label_in(text: str, job: Job) -> str:
    if other := _OTHER_GRADES.search(text):
        return other[0]
    names = grade_names(job)
    return next((word for word in re.findall(r"[^\W\d_]+", text) if squashed(word) in names), "")


def their_heading(
    lines: Sequence[Line], grid: Box, grids: Sequence[Box], job: Job
) -> tuple[Heading, str]:
    """In another program's book: the heading, and its own name for the difficulty."""
    captions = _captions(lines, grid, grids)
    title = captions[0] if captions else ""
    number = re.search(r"\b\d{1,4}\b", _NOT_ITS_NUMBER.sub("", title))
    labels = (_label_in(text, job) for text in captions)
    return Heading(int(number[0]) if number else None, title), next(filter(None, labels), "")


def variant_named(lines: Sequence[Line], grid: Box, grids: Sequence[Box]) -> str:
    """The variant that a caption names. With its further rules unknown, it would seem ambiguous."""
    found = _VARIANTS.search(" ".join(_captions(lines, grid, grids)))
    return found[0] if found else ""
