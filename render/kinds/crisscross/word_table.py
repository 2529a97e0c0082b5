"""A word bank, or a fill-in's words by length, in columns. Lengths are points."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gridpress.engine.words.entries import Entry
from gridpress.render.design import Design

# In ems. The heights are those of crisscross.css.
_ROW, _HEADING, _ABOVE_HEADING = 1.4, 1.75, 0.7
_GUTTER, _NARROWEST = 1.5, 5.5
_MOST_COLUMNS = 6


class WordTableRow(NamedTuple):
    word: str
    heading: str = ""  # on the first word of its length


@dataclass(frozen=True)
class WordTable:
    heading: str  # over all the columns
    columns: tuple[Sequence[WordTableRow], ...]
    size: float
    column_width: float

    @property
    def gutter(self) -> float:
        return _GUTTER * self.size

    @property
    def height(self) -> float:
        return (max(map(_height, self.columns)) + (_HEADING if self.heading else 0)) * self.size


def _height(rows: Sequence[WordTableRow]) -> float:
    headings = sum(bool(row.heading) for row in rows)
    later = headings - bool(rows[0].heading)
    return len(rows) * _ROW + headings * _HEADING + later * _ABOVE_HEADING


def listed(entry: Entry, design: Design) -> str:
    return entry.typed if design.plan.look.lower_case else entry.text


def _poured(runs: Sequence[Sequence[WordTableRow]], count: int) -> list[list[WordTableRow]]:
    """The runs in at most `count` columns, as short as can be. No run is parted."""
    height = max(map(_height, runs))
    while True:
        columns: list[list[WordTableRow]] = []
        for run in runs:
            if columns and _height([*columns[-1], *run]) <= height + 0.01:
                columns[-1] += run
            else:
                columns.append(list(run))
        if len(columns) <= count:
            return columns
        height += _ROW / 4


def _by_length(entries: Sequence[Entry], design: Design) -> Iterator[list[WordTableRow]]:
    for length, group in groupby(entries, lambda entry: len(entry.letters)):
        first, *rest = (listed(entry, design) for entry in group)
        yield [
            WordTableRow(first, design.text("crisscross_length", number=length)),
            *map(WordTableRow, rest),
        ]


def _in_columns(group: Sequence[WordTableRow], most: int) -> Iterator[Sequence[WordTableRow]]:
    """Splits the words of one length into columns of at most `most`, each under its heading."""
    each = math.ceil(len(group) / math.ceil(len(group) / most))
    for at in range(0, len(group), each):
        yield [group[at]._replace(heading=group[0].heading), *group[at + 1 : at + each]]


def word_table(entries: Sequence[Entry], design: Design, by_length: bool) -> WordTable:
    alphabet, size = design.plan.language.alphabet, design.sizes["list"]
    entries = sorted(
        entries, key=lambda e: (len(e.letters) * by_length, *map(alphabet.find, e.letters))
    )
    groups = list(_by_length(entries, design)) if by_length else []
    widths = [design.fonts["list"].width(listed(entry, design), 1) for entry in entries]
    widths += (design.fonts["bold"].width(group[0].heading, 1) for group in groups)
    fitting = int((design.width / size + _GUTTER) / (max(_NARROWEST, *widths) + _GUTTER))
    count = max(1, min(fitting, _MOST_COLUMNS))
    if by_length:
        even = math.ceil(len(entries) / count)
        ways = (
            _poured([run for group in groups for run in _in_columns(group, most)], count)
            for most in range(len(entries), even - 1, -1)
        )
        # A heading that is repeated must be worth two rows.
        columns = min(
            ways,
            key=lambda way: (
                max(map(_height, way)) + 2 * _ROW * sum(bool(r.heading) for c in way for r in c)
            ),
        )
    else:
        columns = _poured([[WordTableRow(listed(entry, design))] for entry in entries], count)
    width = (design.width + _GUTTER * size) / len(columns) - _GUTTER * size
    heading = "" if by_length else design.text("crisscross_bank")
    return WordTable(heading, tuple(columns), size, width)
