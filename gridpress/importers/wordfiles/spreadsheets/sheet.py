"""A workbook as a spreadsheet shows it, and what it does not show."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gridpress.importers.wordfiles.rich_text import StyledText, shown_and_struck
from gridpress.importers.wordfiles.spreadsheets.number_formats import (
    GENERAL,
    names_months_abroad,
    shown,
)

Cell = tuple[int, int]  # its row and its column, each from 0


@dataclass(frozen=True)
class CellStyle:
    code: str = GENERAL  # of its number format
    struck: bool = False
    regional: bool = False  # the order of day and month is left to the computer that shows it


@dataclass
class WorkbookSheet:
    name: str
    is_hidden: bool = False
    rows: list[list[str]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)  # by hand, or by a filter
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)  # first and last cells
    struck: dict[Cell, str] = field(default_factory=dict)  # text that is no longer in `rows`
    blanked: dict[Cell, str] = field(default_factory=dict)  # text that its format does not show
    regional_dates: list[Cell] = field(default_factory=list)

    def text(self, cell: Cell) -> str:
        row, column = cell
        inside = row < len(self.rows) and column < len(self.rows[row])
        return self.rows[row][column] if inside else ""

    def put(self, cell: Cell, text: str) -> None:
        row, column = cell
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        self.rows[row] += [""] * (column + 1 - len(self.rows[row]))
        self.rows[row][column] = text

    def put_runs(self, cell: Cell, runs: Iterable[StyledText]) -> None:
        text, struck = shown_and_struck(runs)
        self.put(cell, text)
        if struck:
            self.struck[cell] = struck

    def put_value(self, cell: Cell, value: object, style: CellStyle, from_1904: bool) -> None:
        text = shown(value, style.code, from_1904)
        self.put_runs(cell, [StyledText(text, style.struck)])
        if value and not text.strip() and str(value).strip():
            self.blanked[cell] = shown(value)
        if not isinstance(value, str) and (style.regional or names_months_abroad(style.code)):
            self.regional_dates.append(cell)


@dataclass(frozen=True)
class Workbook:
    sheets: list[WorkbookSheet]
    has_pictures: bool = False
    strikes_by_rule: bool = False  # conditional formatting, which only a spreadsheet can work out
