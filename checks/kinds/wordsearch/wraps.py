"""Putting an entry that took two lines together again.

Both halves of ROLLER SKATE are in the grid, so each passes for an entry. But two entries also
lie end to end now and then, so it takes a second sign as well.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

from gridpress.checks.kinds.wordsearch.entries import columns_of, joined
from gridpress.checks.kinds.wordsearch.model import ListedEntry, PrintedList
from gridpress.checks.kinds.wordsearch.solver import Place
from gridpress.checks.kinds.wordsearch.spelling import Finder
from gridpress.checks.reading.fixed_texts import squashed


def _step(upper: ListedEntry, lower: ListedEntry) -> float:
    return lower.box.bottom - upper.box.bottom


def _looks_wrapped(
    first: ListedEntry, second: ListedEntry, entries: Sequence[ListedEntry], leading: float
) -> bool:
    def in_row(entry: ListedEntry) -> bool:
        tops = (other.box.top for other in entries if other not in (first, second))
        return any(abs(top - entry.box.top) < 0.3 * entry.size for top in tops)

    later = [entry for entry in entries if entry.box.top > second.box.bottom]
    index = entries.index(second)
    before = [squashed(entry.text) for entry in entries[: index + 2]]
    rest = before[:index] + before[index + 1 :]
    return (
        _step(first, second) < 0.88 * leading
        or (first.text != first.printed and second.text == second.printed)  # it has no bullet
        or first.text.endswith("-")
        or (in_row(first) and not in_row(second) and any(map(in_row, later)))
        or (len(rest) > 3 and rest == sorted(rest) and before != sorted(before))
        or len(first.places) + len(second.places) > 2
    )


def with_wraps_joined(
    listing: PrintedList, finder: Finder, marks: Collection[Place], admitted: Collection[str]
) -> PrintedList:
    """The list with wrapped entries joined.

    `marks` are its answer's, and `admitted` is what the book may list, squashed.
    """
    if listing.run_on:
        return listing
    columns = columns_of(listing.entries)
    if not listing.scraps and all(squashed(entry.text) in admitted for entry in listing.entries):
        return listing._replace(entries=tuple(entry for column in columns for entry in column))
    steps = sorted(_step(*pair) for column in columns for pair in pairwise(column))
    leading = steps[len(steps) * 2 // 3] if steps else 0
    marked = {frozenset(mark) for mark in marks}

    def is_marked(entry: ListedEntry) -> bool:
        return any(frozenset(place) in marked for place in entry.places)

    def is_one(first: ListedEntry, second: ListedEntry, both: ListedEntry) -> bool:
        halves = {squashed(first.text), squashed(second.text)}
        if admitted and all(half in admitted for half in halves):
            return False
        if squashed(both.text) in admitted:
            return True
        if second.text != second.printed and first.text != first.printed:  # each has its bullet
            return False
        if not both.places or (is_marked(first) and is_marked(second)):
            return False
        if first in listing.scraps or second in listing.scraps:
            return True
        return is_marked(both) or _looks_wrapped(first, second, listing.entries, leading)

    entries: list[ListedEntry] = []
    for column in columns_of((*listing.entries, *listing.scraps)) if listing.scraps else columns:
        index = 0
        while index < len(column):
            entry, lines = column[index], 1
            longer = entry
            for count, line in enumerate(column[index + 1 : index + 3], start=2):
                longer = joined(longer, line, finder)
                if is_one(column[index + count - 2], line, longer):
                    entry, lines = longer, count
            if entry not in listing.scraps:
                entries.append(entry)
            index += lines
    return listing._replace(entries=tuple(entries), scraps=())
