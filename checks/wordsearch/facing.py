"""A list of ours that has the page before its grid to itself."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gridpress.checks.harness.printed import Job
from gridpress.checks.reading.boxes import Box
from gridpress.checks.reading.fixed_texts import mentions, squashed
from gridpress.checks.reading.headings import Heading, puzzle_heading
from gridpress.checks.reading.pdf.page import Line, Page
from gridpress.checks.wordsearch.marks import small_squares
from gridpress.checks.wordsearch.model import PrintedList, WordSearch
from gridpress.checks.wordsearch.styles import find_label, read_styled, unlabelled_style

NOTE = "wordsearch list"
_FOOT = 0.85  # of the page's height


class ListPage(NamedTuple):
    heading: Heading
    listing: PrintedList
    squares: tuple[Box, ...]


def above_the_foot(page: Page, lines: Sequence[Line]) -> list[Line]:
    """Without the page's number and whatever is level with it."""
    numbers = (li for li in lines[-3:] if li.text.isdecimal() and li.box.top > _FOOT * page.height)
    foot = max((line.box.top for line in numbers), default=page.height)
    return [line for line in lines if line.box.centre[1] < foot]


def read_list_page(page: Page, job: Job) -> ListPage | None:
    """What a page without a grid would hold, if the next had a grid without a list."""
    languages = job.languages.values()
    pointed = any(mentions(line.text, "answer_on_page", languages) for line in page.lines[-3:])
    lines = above_the_foot(page, page.lines)
    if not (lines and (pointed or job.omits("answer_on_page"))):
        return None
    title = max(lines, key=lambda line: line.size)
    rest = [li for li in lines if li.baseline > title.baseline and li.size < 0.96 * title.size]
    if not rest:
        return None
    # The trivia and the label, which come first, are in smaller type.
    start = next(line for line in rest if line.size > 0.98 * rest[-1].size)
    own, above = rest[rest.index(start) :], lines[: lines.index(start)]
    heading = puzzle_heading(above, job)
    style, label = find_label([*above[-1:], start], job) or (None, None)
    listing = read_styled(page, own, style or unlabelled_style(heading.title, job), label)
    return ListPage(heading, listing, small_squares(page, ()))


def with_facing_list(grid: WordSearch, before: object) -> WordSearch:
    """`before` is the note on the page before, which must have the grid's own heading."""
    if grid.entries or not isinstance(before, ListPage):
        return grid
    number, title = before.heading
    if (number, squashed(title)) != (grid.number, squashed(grid.title)):
        return grid
    return replace(grid, listing=before.listing, squares=before.squares, facing_page=grid.page - 1)
