"""The last step of reading a table: any cell that did not come through is reported."""

import re
from collections.abc import Iterable, Iterator

from gridpress.engine.messages import Message, TerminalOnly
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import Problem
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.importers.wordfiles.model import WordFile
from gridpress.importers.wordfiles.roles import IGNORE
from gridpress.importers.wordfiles.table_import import TableImport, heading_text, is_blank, unused

_WORD = re.compile(r"[^\W\d_]{2,}")  # numbering and marks may go
# Labels that only name the role of the rest of a cell.
_LABELS = "and word term answer front back clue hint definition meaning question theme topic"
_LABELS += " category title"
# The cells of these columns become an order, a level or a flag, or were already reported.
_NOT_PRINTED = ("number", "difficulty", "confidence", IGNORE)


def _words(texts: Iterable[str]) -> set[str]:
    return set(_WORD.findall(" ".join(texts).casefold()))


def _texts(rows: Iterable[Row]) -> list[str]:
    return [text for row in rows for text in (row.text, row.clue, row.note)]


def lost_cells(reading: TableImport, found: WordFile) -> Iterator[Problem]:
    """Warnings for cells whose words are in no entry, clue or title, and were not yet reported."""
    table = reading.table
    rows: dict[str, list[Row]] = {}
    general = [found.title, _LABELS, *(use.heading for use in found.columns)]
    for one in found.lists:
        general += (one.title, one.section, *one.details.values())
        for row in one.rows:
            rows.setdefault(row.where, []).append(row)
    reported = [warning.subject for warning in found.warnings]
    whole, anywhere = {*general, *reported}, _words(general)
    skipped = {column for column, use in reading.columns.items() if use.role in _NOT_PRINTED}
    for record in table.records:
        if record.line in reading.accounted:
            continue
        places = {table.where(record, column) for column in record.filled}
        texts = _texts(row for place in places for row in rows.get(place, ()))
        own = None
        for column in record.filled:
            cell = record.cells[column]
            if column in skipped or cell in texts or cell in whole or is_blank(cell):
                continue
            own = own or _words(texts)
            if _words([cell]) - own - anywhere and heading_text(cell) not in whole:
                message = f"{excerpt(cell)} was not used, or not all of it."
                flag = TerminalOnly(", or name its column with --columns")
                hint = Message("move it to a word's or a clue's place", flag, ".")
                yield unused(table.where(record, column), message, hint, cell)
