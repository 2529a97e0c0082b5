"""Cells to lists, with a note of whatever is set aside."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.model import Row
from gridpress.engine.words.pool_files.rows import excerpt, tidy_rows
from gridpress.engine.words.pool_files.table import Record, Spreadsheet, column_letters
from gridpress.engine.words.pool_files.tidy import one_line, tidy_list
from gridpress.importers.wordfiles.model import LAYOUTS, ColumnUse, WordFile, WordList
from gridpress.importers.wordfiles.roles import IGNORE
from gridpress.importers.wordfiles.turned import Turned

_SEPARATOR = re.compile(r"[,;|\n•]")
_SCRIPTS_LIST = re.compile(r"""\[ ?(['"].*['"]) ?\]""")
_EXPORT_DETAIL = re.compile(r"(exported|source|date|name|author|created|generated)\b.*:", re.I)


def split_entries(text: str) -> list[str]:
    """The entries of "cat, dog, and emu", or of a script's "['cat', 'dog']"."""
    if listed := _SCRIPTS_LIST.fullmatch(text):
        text = listed[1]
    entries = [entry for part in _SEPARATOR.split(text) if (entry := part.strip())]
    if len(entries) > 2:
        last = entries[-1].removeprefix("and ")
        entries[-1] = last.removesuffix(".") or last if last.count(".") == 1 else last
    return entries


@dataclass
class TableImport:
    """One table on its way to a WordFile: what was asked for, and what was set aside so far."""

    table: Spreadsheet
    name: str  # the title of a list that has none of its own
    layout: str | None = None
    column: str | None = None
    corrections: Mapping[str, str] = field(default_factory=dict)  # a role for a column
    title: str = ""
    notes: list[str] = field(default_factory=list)
    columns: dict[int, ColumnUse] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def rows(self, records: Iterable[Record], columns: Iterable[int]) -> list[Row]:
        wanted = list(columns)
        return [
            Row(record.cells[column], where=self.table.where(record, column))
            for record in records
            for column in wanted
            if record.cell(column)
        ]

    def set_aside(self, record: Record, reason: str) -> None:
        self.notes.append(f"{self.table.where(record)}: {excerpt(record.text)} {reason}.")

    def use_column(self, column: int, header: Record | None, role: str) -> None:
        name = str(column + 1) if isinstance(self.table, Turned) else column_letters(column)
        heading = one_line(header.cell(column)) if header else ""
        self.columns[column] = ColumnUse(self.table.place, name, heading, role)

    def set_aside_column(self, column: int, top: Record) -> None:
        name = f" ({excerpt(top.cell(column))})" if top.cell(column) else ""
        line = f"{'row' if isinstance(self.table, Turned) else 'column'} {column + 1}"
        self.notes.append(f"{self.table.place}: {line}{name} was not read as words.")
        self.use_column(column, top, IGNORE)

    def set_aside_titles(self, records: Iterable[Record]) -> None:
        for record in records:
            self.set_aside(record, "was read as a title, not as words")
            title = heading_text(record.text)
            if len(record.filled) == 1 and not _EXPORT_DETAIL.match(title):
                self.title = self.title or title

    def ambiguous(self, question: str, *layouts: str) -> InputError:
        options = ", or ".join(f"--layout {name} for {LAYOUTS[name]}" for name in layouts)
        return InputError(Problem(self.table.place, question, f"add {options}."))

    def result(self, layout: str, lists: Iterable[WordList]) -> WordFile:
        kept = []
        for found in lists:
            if found.rows:
                kept.append(replace(found, rows=tidy_rows(found.rows)))
            else:
                self.notes.append(f"{found.where}: {excerpt(found.title)} has no words under it.")
        phrase = LAYOUTS["columns" if isinstance(self.table, Turned) else layout]
        columns = tuple(use for _, use in sorted(self.columns.items()))
        notes, warnings = tuple(self.notes), tuple(self.warnings)
        return WordFile(phrase, tuple(kept), notes, self.title, columns, warnings)

    def one_list(self, rows: Iterable[Row]) -> WordFile:
        found = WordList(self.title or self.name, tuple(rows), self.table.place)
        return self.result("list", [found])


@lru_cache(maxsize=256)  # a sheet may repeat its theme on every row
def heading_text(text: str) -> str:
    """A heading without its marks and its number."""
    bare = one_line(text).strip("#=*_: ")
    if bare.startswith("[") and bare.endswith("]"):
        bare = bare[1:-1].strip()
    bare = re.sub(
        r"^(?:-+ (.*) -+$|(?:theme|topic|category|title): (.*))", r"\1\2", bare, flags=re.I
    )
    return tidy_list([bare])[0].strip("*_: ") or one_line(text)
