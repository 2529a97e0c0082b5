"""Undoing what saving did to a table's rows: commas that cut a clue, and made-up headings."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.prose import share, word_count
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.engine.words.pool_files.table import Record, Spreadsheet
from gridpress.importers.wordfiles.header import find_header
from gridpress.importers.wordfiles.roles import header_roles
from gridpress.importers.wordfiles.table_import import TableImport

_PLACEHOLDER = re.compile(r"unnamed: ?\d+|(column|col|field|var) ?_?(\d+|[A-Z]\b)", re.IGNORECASE)
_PROSE = ("clue", "trivia", "note", "message")  # the roles whose cells may hold commas


def without_placeholders(reading: TableImport) -> Spreadsheet:
    """The table without a header that a program made up, such as "Unnamed: 0" or "Column1"."""
    table = reading.table
    if not table.records or reading.column or reading.corrections:
        return table
    top, *rest = table.records
    cells = tuple("" if _PLACEHOLDER.fullmatch(cell) else cell for cell in top.cells)
    counted = len(cells) > 1 and cells == tuple(map(str, range(len(cells))))
    if cells == top.cells and not counted:
        return table
    if any(cells) and not counted:
        return replace(table, records=(replace(top, cells=cells), *rest))
    reading.take_as(top, "is a header that a program made up")
    return replace(table, records=tuple(rest))


def joined(record: Record, first: int, last: int, delimiter: str) -> Record:
    """The record with cells `first` to `last` joined into the one cell that was meant."""
    mark = delimiter or ","
    text = record.cells[first]
    for column in range(first + 1, last + 1):
        tight = bool(record.raw) and not record.raw[column].startswith(" ")
        text += f"{mark}{'' if tight else ' '}{record.cells[column]}"
    cells = (*record.cells[:first], text, *record.cells[last + 1 :])
    raw = (*record.raw[:first], mark.join(record.raw[first : last + 1]), *record.raw[last + 1 :])
    return replace(record, cells=cells, raw=raw if record.raw else ())


def _continues(record: Record, column: int) -> bool:
    """Whether the cell continues a sentence: it is unquoted, and a space follows the comma."""
    typed = record.raw[column]
    return typed.startswith(" ") and bool(record.cells[column]) and '"' not in typed[:2]


def _with_sentences_whole(record: Record, prose: Sequence[int] | None, delimiter: str) -> Record:
    """Rejoins sentences that commas split, in the `prose` columns or, with no header, in any."""
    if all(typed[:1] in ("", " ") for typed in record.raw[1:]):
        return record
    first = 0
    while first < len(record.raw) - 1:
        last = first
        while last + 1 < len(record.raw) and _continues(record, last + 1):
            last += 1
        if prose is None:
            wanted = any(word_count(cell) > 2 for cell in record.cells[first : last + 1])
        else:
            wanted = first in prose
        if wanted and last > first:
            record = joined(record, first, last, delimiter)
        first += 1
    return record


def with_clues_whole(table: Spreadsheet) -> Spreadsheet:
    """Rejoins clues that commas split, which make a row wider than its header."""
    if table.delimiter not in (",", ";") or not table.records:
        return table
    header = find_header(table.records)
    roles = header_roles(header) if header else {}
    prose = [column for column, role in roles.items() if role in _PROSE]
    several_words = list(roles.values()).count("word") > 1
    if header is None:
        widths = {len(record.cells) for record in table.records if len(record.filled) > 1}
        tight = share(typed[:1] != " " for record in table.records for typed in record.raw[1:])
        if len(widths) < 2 or tight < 0.5:
            return table
    elif not prose or several_words or _has_unnamed_column(header, table.records):
        return table
    records = []
    for record in table.records:
        if header is None:
            record = _with_sentences_whole(record, None, table.delimiter)
        elif record.line > header.line:
            record = _within_header(record, header, prose, table)
        records.append(record)
    return replace(table, records=tuple(records))


def _has_unnamed_column(header: Record, records: Sequence[Record]) -> bool:
    """Whether most rows have a further cell, which no space shows to be part of a sentence."""
    width = len(header.cells)
    body = [record for record in records if record.line > header.line]
    further = (len(one.raw) > width and not any(t[:1] == " " for t in one.raw[1:]) for one in body)
    return len(body) > 2 and share(further) > 0.6


def _within_header(
    record: Record, header: Record, prose: Sequence[int], table: Spreadsheet
) -> Record:
    delimiter = table.delimiter
    # Under a heading that stands over several columns, the cells beyond it are meant.
    if len(header.filled) <= header.filled[-1] - header.filled[0]:
        return record
    if all(not typed.startswith(" ") for typed in header.raw[1:]):
        whole = _with_sentences_whole(record, prose, delimiter)
        if whole.filled[-1] >= min(header.filled[-1], record.filled[-1]) - 1:
            record = whole if len(whole.filled) > 1 else record
    surplus = record.filled[-1] - header.filled[-1]
    roles = header_roles(header)
    more_words = roles.get(header.filled[-1]) == "word" and "clue" not in roles.values()
    if surplus <= 0 or more_words or len(record.cells) <= len(header.cells):
        return record
    if len(prose) > 1:
        message = f"{excerpt(record.text)} has more cells than the header, so a text would be cut."
        hint = f'put quotation marks around each cell that contains "{delimiter}".'
        raise InputError(Problem(table.where(record), message, hint))
    return joined(record, prose[0], prose[0] + surplus, delimiter)
