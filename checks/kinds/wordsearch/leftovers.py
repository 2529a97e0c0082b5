"""What another program's page holds besides its grids, and what no puzzle accounts for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridpress.checks.kinds.wordsearch.items import SEPARATOR, ListLine, read_items
from gridpress.checks.kinds.wordsearch.model import ListedEntry, WordSearch
from gridpress.checks.kinds.wordsearch.wording import (
    is_boilerplate,
    names_a_solution,
    names_an_index,
)
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Line, Page
from gridpress.checks.model.printed import Ignored
from gridpress.checks.reading.fixed_texts import squashed
from gridpress.checks.reading.marks import has_outlined_letters, picture_share

_GRID_LIKE = 60  # lone letters
_LIST_LIKE = 4  # entries
_ENTRY_WORDS = 4
_PICTURED = 0.08  # of the page, beside a list
_SCANNED = 0.2  # of the page, with no list
_FEW_WORDS = 40
_NUMBER = re.compile(r"\(?\d{1,3}[.):]?")


class Leftovers(NamedTuple):
    """What may matter of a page once its neighbours are known."""

    items: tuple[ListLine, ...]
    texts: tuple[Ignored, ...]  # every line outside the grids that has a letter or a digit
    grids: tuple[Box, ...]
    height: float
    lone_letters: int
    picture: float  # the share of the page
    outlined: bool


def read_leftovers(
    page: Page, lines: Sequence[Line], grids: Iterable[Box], lone_letters: int
) -> Leftovers:
    worded = (line for line in lines if any(map(str.isalnum, line.text)))
    return Leftovers(
        read_items(lines, page.number),
        tuple(Ignored(page.number, line.text, line.box) for line in worded),
        tuple(grids),
        page.height,
        lone_letters,
        picture_share(page),
        has_outlined_letters(page),
    )


def is_listed(page: int, box: Box, entries: Iterable[ListedEntry]) -> bool:
    """Whether a line is one of the entries, a part of one, or holds some."""
    return any(
        entry.page == page and (box.holds(*entry.box.centre) or entry.box.holds(*box.centre))
        for entry in entries
    )


def _has_a_list(items: Sequence[ListLine], most_words: int) -> bool:
    """Whether the items look like a list: short lines in one type, or a line of short parts."""
    if any(names_a_solution(item.text) or names_an_index(item.text) for item in items[:3]):
        return False
    short: Counter[object] = Counter()
    for item in items:
        parts = [part.split() for part in SEPARATOR.split(item.unmarked) if part.strip()]
        if not is_boilerplate(item.text) and all(len(words) <= _ENTRY_WORDS for words in parts):
            short[item.style] += sum(len(p) <= most_words and p[-1][-1].isalpha() for p in parts)
    return max(short.values(), default=0) >= _LIST_LIKE


def why_unread(number: int, page: Leftovers, free: Sequence[ListLine]) -> str:
    """Why it seems to hold a puzzle that was not read. No list took the `free` items."""
    if page.lone_letters >= _GRID_LIKE:
        return "it has many lone letters, but they do not stand in level rows and columns"
    if _has_a_list(free, _ENTRY_WORDS):
        if page.outlined:
            return "it has a list of words and outlines; a grid drawn as outlines cannot be read"
        if page.picture >= _PICTURED:
            return "it has a list of words and a picture; a grid in a picture cannot be read"
    # With no sign of a grid, short phrases are as likely to be a blurb's.
    if _has_a_list(free, 1):
        return "it has a list of words, but no grid for it was found"
    # The first page is taken for a cover.
    if number > 1 and not page.grids and sum(len(i.text.split()) for i in free) < _FEW_WORDS:
        if page.picture >= _SCANNED:
            return "it is a picture, and a grid in a picture cannot be read"
        if page.outlined:
            return "it is drawn as outlines, and a grid drawn as outlines cannot be read"
    return ""


def ignored(page: Leftovers, grids: Sequence[WordSearch]) -> Iterator[Ignored]:
    """The lines that are neither a title, nor an entry or its number, of one of these grids."""
    entries = [entry for grid in grids for entry in grid.entries]
    for line in page.texts:
        box, titled = line.box, (grid for grid in grids if grid.page == line.page)
        if _NUMBER.fullmatch(line.text):
            after = box._replace(right=box.right + 3 * box.height)
            if any(
                e.page == line.page and after.holds(e.box.left, e.box.centre[1]) for e in entries
            ):
                continue
        if is_listed(line.page, box, entries):
            continue
        if not any(
            box.top < g.box.top and squashed(line.text) in squashed(g.title) for g in titled
        ):
            yield line
