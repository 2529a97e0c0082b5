"""Sheets with a column per puzzle, whose headings run down the side."""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.words.pool_files.table import (
    Record,
    Spreadsheet,
    column_letters,
    refuse_oversize,
)
from gridpress.importers.wordfiles.roles import heading_role

_MOST_HEADINGS = 500  # enough rows to tell by


class Transposed(Spreadsheet):
    """A sheet whose columns are its records. Places are still those that the user sees."""

    def where(self, record: Record, column: int | None = None) -> str:
        line = 1 + (record.filled[0] if column is None else column)
        if not self.sheet:
            return f"{self.source}:{line}"
        return f"{self.place}!{column_letters(record.line - 1)}{line}"


def _holds_headings(top: Record, below: Sequence[Record], side: int) -> bool:
    labels = [label for record in (top, *below) if (label := record.cell(side))]
    roles = [heading_role(label) for label in labels if not label.isdecimal()]
    if len(set(roles) - {None}) < 2 or roles.count(None) > 0.4 * len(roles):
        return False
    # A theme may be called ART, but a row of such names is an ordinary header.
    across = [heading_role(top.cells[column]) for column in top.filled if column != side]
    header = sum(role not in (None, "theme") for role in across) > len(across) / 2
    return ("word" in roles or len(roles) < len(labels)) and not header


def turned(table: Spreadsheet) -> tuple[list[Record], Transposed] | None:
    """The title rows and the transposed table, if one of its columns holds the headings."""
    records = list(table.records)
    start = next((at for at, record in enumerate(records) if len(record.filled) > 1), None)
    if start is None:
        return None
    titles, records = records[:start], records[start:]
    top, below = records[0], records[1:_MOST_HEADINGS]
    first = min(record.filled[0] for record in (top, *below))
    if not top.cell(first):  # the corner is empty above the headings and beside the themes
        top = replace(top, cells=(*top.cells[:first], "Theme", *top.cells[first + 1 :]))
    sides = (column for column in top.filled if column == first or heading_role(top.cells[column]))
    side = next((column for column in sides if _holds_headings(top, below, column)), None)
    if side is None:
        return None
    records[0] = top
    width, height = max(len(record.cells) for record in records), records[-1].line
    refuse_oversize(table.place, width, width * height)
    by_line = {record.line: record for record in records}
    rows = [by_line.get(line, Record(line, ())) for line in range(1, height + 1)]
    order = sorted(range(width), key=lambda at: at != side)
    columns = (Record(at + 1, tuple(row.cell(at) for row in rows)) for at in order)
    kept = tuple(column for column in columns if column.filled)
    return titles, Transposed(table.source, kept, table.delimiter, table.sheet)
