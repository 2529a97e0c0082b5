"""Excel workbooks as tables."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.damage import NO_RESULT
from gridpress.engine.words.pool_files.table import Record, Spreadsheet, refuse_oversize
from gridpress.engine.words.pool_files.tidy import clean
from gridpress.importers.wordfiles.mending import Mender

MAX_UNPACKED_BYTES = 100_000_000

# The reference of a cell that holds something; an empty one closes at once.
_CELL = re.compile(rb"""<(?:\w{1,20}:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>(?!</)""")
_MAY_HAVE_ERRORS = re.compile(rb"""t=["']e["']|<(?:\w{1,20}:)?f[ >/]""")
_PLACE = re.compile("([A-Z]{1,3})([1-9][0-9]*)")
_SAVE_AGAIN = "open it in a spreadsheet and save it as .xlsx or CSV, without a password."


def read_workbook(data: bytes, path: Path) -> tuple[list[Spreadsheet], list[str]]:
    """The visible sheets that hold anything, and a note for each hidden one."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    tables, notes, mender = [], [], Mender()
    try:
        _refuse_oversize(data, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            errors = dict(_error_cells(archive))
            if any(name.startswith("xl/media/") for name in archive.namelist()):
                notes.append(f"{path}: pictures in it were not read; name their files in a column.")
        for sheet in book.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                notes.append(f'{path}: the hidden sheet "{clean(sheet.name)}" was not read.')
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                name = clean(sheet.name) or "Sheet"
                for (line, column), text in errors.get(sheet.name, {}).items():
                    rows += [[] for _ in range(line - len(rows))]
                    rows[line - 1] += [""] * (column - len(rows[line - 1]))
                    rows[line - 1][column - 1] = text
                records = _records(rows, mender, f"{path}:{name}")
                tables.append(Spreadsheet(str(path), records, sheet=name))
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        EOFError,
        KeyError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        message = "is not a workbook that can be read."
        raise InputError(Problem(str(path), message, _SAVE_AGAIN)) from error
    return [table for table in tables if table.records], notes + mender.notes()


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


def _error_cells(archive: zipfile.ZipFile) -> Iterator[tuple[str, dict[tuple[int, int], str]]]:
    """Each sheet's errors and formulas without a result, which the parser gives as empty cells."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        member = posixpath.normpath(posixpath.join("/xl", targets[link])).lstrip("/")
        xml, found = archive.read(member), {}
        if not _MAY_HAVE_ERRORS.search(xml):
            continue
        for cell in ElementTree.fromstring(xml).iterfind(".//{*}c"):
            place, value = _PLACE.fullmatch(cell.get("r", "")), cell.findtext("{*}v")
            pending = cell.find("{*}f") is not None and not value and cell.get("t") != "str"
            if place and (pending or cell.get("t") == "e"):
                found[int(place[2]), _column_number(place[1].encode())] = value or NO_RESULT
        yield sheet.get("name", ""), found


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(value: object, mender: Mender, place: str) -> str:
    if isinstance(value, bool):  # the spreadsheet took the word for a truth value
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return clean(mender.mend(str(value), place).replace("\r", "\n"))


def _records(rows: Sequence[Sequence[object]], mender: Mender, place: str) -> tuple[Record, ...]:
    records: list[Record] = []
    for line, row in enumerate(rows, 1):
        cells = [_text(value, mender, place) for value in row]
        if any(cells):
            gap = bool(records) and records[-1].line < line - 1
            records.append(Record(line, tuple(cells), after_gap=gap))
    return tuple(records)
