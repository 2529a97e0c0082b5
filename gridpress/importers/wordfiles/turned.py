"""Sheets with a column per puzzle, whose headings run down the side."""

from dataclasses import replace

from gridpress.engine.words.pool_files.table import (
    Record,
    Spreadsheet,
    column_letters,
    refuse_oversize,
)
from gridpress.importers.wordfiles.roles import heading_role


class Turned(Spreadsheet):
    """A sheet whose columns are its records. Places are still those that the user sees."""

    def where(self, record: Record, column: int | None = None) -> str:
        line = 1 + (record.filled[0] if column is None else column)
        if not self.sheet:
            return f"{self.source}:{line}"
        return f"{self.place}!{column_letters(record.line - 1)}{line}"


def turned(table: Spreadsheet) -> tuple[list[Record], Turned] | None:
    """The title rows and the rest of the table, turned, if its first column holds headings."""
    records = list(table.records)
    start = next((at for at, record in enumerate(records) if len(record.filled) > 1), 0)
    titles, records = records[:start], records[start:]
    side = min(record.filled[0] for record in records)
    if not records[0].cell(side):  # the corner is empty above the headings and beside the themes
        cells = (*records[0].cells[:side], "Theme", *records[0].cells[side + 1 :])
        records[0] = replace(records[0], cells=cells)
    labels = [label for record in records if (label := record.cell(side))]
    roles = [heading_role(label) for label in labels if not label.isdecimal()]
    worded = "word" in roles or len(roles) < len(labels)
    across = {heading_role(cell) for cell in records[0].cells[side + 1 :]} - {None, "theme"}
    if len(set(roles) - {None}) < 2 or roles.count(None) > 0.4 * len(roles) or not worded or across:
        return None
    width, height = max(len(record.cells) for record in records), records[-1].line
    refuse_oversize(table.place, width, width * height)
    by_line = {record.line: record for record in records}
    rows = [by_line.get(line, Record(line, ())) for line in range(1, height + 1)]
    columns = (Record(at + 1, tuple(row.cell(at) for row in rows)) for at in range(width))
    kept = tuple(column for column in columns if column.filled)
    return titles, Turned(table.source, kept, table.delimiter, table.sheet)
