"""Excel workbooks as tables."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.table import Record, Spreadsheet, refuse_oversize
from gridpress.engine.words.pool_files.tidy import clean

MAX_UNPACKED_BYTES = 100_000_000

# The reference of a cell that holds something; an empty one closes at once.
_CELL = re.compile(rb"""<(?:\w{1,20}:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>(?!</)""")
_SAVE_AGAIN = "open it in a spreadsheet and save it as .xlsx or CSV, without a password."


def read_workbook(data: bytes, path: Path) -> tuple[list[Spreadsheet], list[str]]:
    """The visible sheets that hold anything, and a note for each hidden one."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    tables, notes = [], []
    try:
        _refuse_oversize(data, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                notes.append(f'{path}: the hidden sheet "{clean(sheet.name)}" was not read.')
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                records = _records([[_text(value) for value in row] for row in rows])
                tables.append(Spreadsheet(str(path), records, sheet=clean(sheet.name) or "Sheet"))
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        message = "is not a workbook that can be read."
        raise InputError(Problem(str(path), message, _SAVE_AGAIN)) from error
    return [table for table in tables if table.records], notes


def _refuse_oversize(data: bytes, path: Path) -> None:
    """The parser fills the rectangle out to the farthest cell, so measure that first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        if size > MAX_UNPACKED_BYTES:
            message = f"unpacks to {size // 10**6} MB; the limit is {MAX_UNPACKED_BYTES // 10**6}."
            raise InputError(Problem(str(path), message, "copy the word lists to a new workbook."))
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(Problem(str(path), "is not an .xlsx workbook.", _SAVE_AGAIN))
        cells = 0
        for member in archive.infolist():
            height = width = 0
            for match in _CELL.finditer(archive.read(member)):
                height = max(height, int(match[2]))
                width = max(width, _column_number(match[1][:8].upper()))
            cells += height * width
            refuse_oversize(str(path), height, cells)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(value: object) -> str:
    if isinstance(value, bool):  # the spreadsheet took the word for a truth value
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return clean(str(value).replace("\r", "\n"))


def _records(rows: list[list[str]]) -> tuple[Record, ...]:
    records: list[Record] = []
    for line, cells in enumerate(rows, 1):
        if any(cells):
            gap = bool(records) and records[-1].line < line - 1
            records.append(Record(line, tuple(cells), after_gap=gap))
    return tuple(records)
