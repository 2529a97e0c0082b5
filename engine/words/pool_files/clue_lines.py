"""Finding the clues among lines of text, for word files and pools alike."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.engine.words.pool_files.alternation import alternating, in_turn, without_labels
from gridpress.engine.words.pool_files.prose import is_remark, share
from gridpress.engine.words.pool_files.separators import Clued, Order, separated, spaced
from gridpress.engine.words.pool_files.table import Record
from gridpress.engine.words.pool_files.tidy import clean, is_item, without_counters

_GAP = re.compile(r"( *\t[ \t]*| {2,})")
_EDGE = 3  # lines at either end, which may be remarks


def as_typed(record: Record) -> str:
    """The line with its tabs, wide spaces and long dashes, which may separate word and clue."""
    raw = record.raw[0].strip() if len(record.raw) == 1 else ""
    if raw.isascii() and "\t" not in raw and "  " not in raw:
        return record.text
    if clean(raw).strip(",; ") != record.text:  # it was in quotation marks
        return record.text
    parts = _GAP.split(re.sub(r" ?(?:—|(?<!\d)–|–(?!\d))+ ?(?!>)", " - ", raw).strip())
    return "".join(part if part.isspace() else clean(part) for part in parts).strip(",; \t")


def typed_lines(records: Sequence[Record]) -> list[str]:
    return without_counters([as_typed(record) for record in records])


def cards_as_lines(text: str) -> str:
    """Gives each card a line. Quizlet can put them all on one: "chien,dog;maison,house"."""
    line = text.strip()
    if "\n" in line or line.count(";") < 2:
        return text
    pieces = line.rstrip(";").split(";")
    for mark in ("\t", " - ", ":", ","):
        counts = [piece.count(mark) for piece in pieces]
        if counts[0] and share(counts) > 0.7 and counts.count(1) >= len(counts) / 2:
            # A piece without the mark is the rest of a clue that holds a semicolon.
            cards = (f"\n{one.strip()}" if mark in one else f";{one}" for one in pieces)
            return "".join(cards).lstrip()
    return text


def remarks_around(records: Sequence[Record]) -> list[Record]:
    """The greeting above a list and the farewell below it."""
    if len(records) <= _EDGE:
        return []
    listed = any(is_item(record.text) for record in records[: 2 * _EDGE])
    above, below = [], []
    for record, following in pairwise(records[: _EDGE + 1]):
        apart = following.after_gap or listed or record.text.endswith((":", "_"))
        # "Happy Thanksgiving!" is a title.
        if (
            apart
            and not is_item(record.text)
            and (record.text.count(" ") > 2 or "_" in record.text)
        ):
            above.append(record)
    for index in range(max(_EDGE, len(records) - _EDGE), len(records)):
        apart = any(record.after_gap for record in records[index - 1 : index + 1])
        if (apart or listed) and not is_item(records[index].text):
            below.append(records[index])
    found = [record for record in (*above, *below) if is_remark(as_typed(record))]
    # In a list of greetings, they are the words.
    others = (record for record in records[:100] if record not in found)
    return [] if sum(is_remark(record.text) for record in others) > 1 else found


def _without_headings(lines: Sequence[str], headings: Collection[int]) -> list[str]:
    """The lines with headings blanked, unless so many are headings that they must be the words."""
    are_words = len(headings) > len(lines) / 3
    return ["" if at in headings and not are_words else line for at, line in enumerate(lines)]


def find_clues(
    records: Sequence[Record], headings: Collection[int] = (), order: Order | None = None
) -> Clued | None:
    """The words and clues among `records`, if there are any.

    `headings` are indexes of lines. `order` is given when the user has said that there are clues.
    """
    lines, labelled = without_labels(typed_lines(records))
    body = ["" if index in headings else line for index, line in enumerate(lines)]
    beside = separated(body, order)
    if beside and len(beside.pairs) > 0.6 * sum(map(bool, body)):
        return beside
    gaps = {index for index, record in enumerate(records) if record.after_gap}
    if below := alternating(_without_headings(lines, headings), gaps, labelled, order):
        return replace(below, doubt="") if order else below
    return (spaced(body, order) if order else None) or beside


def find_alternate_clues(records: Sequence[Record], headings: Collection[int]) -> Clued:
    """The words and clues, when the user has said that each clue is on the line below its word."""
    lines, labelled = without_labels(typed_lines(records))
    gaps = {index for index, record in enumerate(records) if record.after_gap}
    found = alternating(_without_headings(lines, headings), gaps, labelled, "word first")
    return replace(found, doubt="") if found else in_turn(lines, headings)
