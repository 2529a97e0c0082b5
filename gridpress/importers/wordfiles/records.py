"""What a column's cells look like: numbers, themes, confidences, words or whole lists."""

import re
from collections.abc import Sequence

from gridpress.engine.words.pool_files.prose import is_run
from gridpress.engine.words.pool_files.rows import CONFIDENCES
from gridpress.engine.words.pool_files.table import Record
from gridpress.importers.wordfiles.clues import are_sentences, mostly_clued
from gridpress.importers.wordfiles.table_import import split_entries

_CODE = re.compile(r"[A-Z]{2}|[A-Za-z]{0,3}[-_]?\d+")


def used_columns(records: Sequence[Record]) -> list[int]:
    return sorted({column for record in records for column in record.filled})


def values(records: Sequence[Record], column: int) -> list[str]:
    return [cell for record in records if (cell := record.cell(column))]


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether a column holds numbers, dates, bullets or codes."""
    return bool(cells) and all(
        _CODE.fullmatch(cell) or not any(map(str.isalpha, cell)) for cell in cells
    )


def _repeats(records: Sequence[Record], column: int) -> bool:
    cells = values(records, column)
    full = len(cells) > 0.5 * len(records)
    return full and len(cells) > 2 and len({cell.casefold() for cell in cells}) <= 0.5 * len(cells)


def _heads_groups(records: Sequence[Record], column: int) -> bool:
    """Whether each theme is typed once, beside its first word, as merged cells leave it."""
    at = [index for index, record in enumerate(records) if record.cell(column)]
    return len(at) > 1 and at[0] <= 1 and at[-1] >= len(at) + 1 and len(at) <= len(records) / 3


def theme_column(records: Sequence[Record], columns: Sequence[int]) -> int | None:
    """The column whose values repeat. Of a section column and a theme column, the theme's."""
    if len(columns) < 2:
        return None
    if _heads_groups(records, columns[0]):
        return columns[0]
    body = records[1:] if len(records) > 4 else records  # the first may be a header
    repeating = [
        column
        for column in columns
        if (_repeats(records, column) or _repeats(body, column))
        and (column == columns[0] or not is_numbering(values(body, column)))
        and not holds_confidences(body, column)
    ]
    if len(repeating) == len(columns):  # the words repeat too, from theme to theme
        repeating.remove(max(reversed(columns), key=lambda c: len(set(values(records, c)))))
    return max(repeating, key=lambda column: len(set(values(body, column))), default=None)


def holds_confidences(records: Sequence[Record], column: int) -> bool:
    cells = [cell.lower() for cell in values(records, column)]
    known = sum(cell in CONFIDENCES for cell in cells)
    return known > 0.5 * len(cells) and bool({"high", "flag"} & set(cells))


def word_columns(records: Sequence[Record], columns: Sequence[int]) -> list[int]:
    """Those of `columns` that could hold entries."""
    body = records[1:] or records
    return [
        column
        for column in columns
        if not is_numbering(values(body, column))
        and not holds_confidences(body, column)
        and (not are_sentences(values(body, column)) or holds_runs(body, column))
    ]


def holds_runs(records: Sequence[Record], column: int) -> bool:
    """Whether each cell is a whole list: "apple, pear, plum"."""
    cells = values(records, column)
    return sum(map(_is_run, cells)) > 0.5 * len(cells)


def _is_run(cell: str) -> bool:
    run = split_entries(cell)
    return len(run) > 2 and (is_run(run) or mostly_clued(cell.split("\n")))
