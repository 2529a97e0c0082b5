"""Tables with a row per word: which column holds the word, and which its theme."""

import re
from collections.abc import Sequence
from dataclasses import astuple, dataclass

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.model import Row
from gridpress.engine.words.pool_files.names import Role, role_of
from gridpress.engine.words.pool_files.rows import CONFIDENCES, excerpt, make_row
from gridpress.engine.words.pool_files.table import Record, column_letters
from gridpress.importers.wordfiles.model import WordFile, WordList
from gridpress.importers.wordfiles.table_import import TableImport, heading_text, split_entries
from gridpress.importers.wordfiles.typing_style import are_sentences

_CODE = re.compile(r"[A-Z]{2}|[A-Za-z]{0,3}[-_]?\d+")


@dataclass(frozen=True)
class Fields:
    word: int
    theme: int | None = None
    confidence: int | None = None
    note: int | None = None
    clue: int | None = None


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
    """The column that repeats; of a section and a theme, the finer one."""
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
    runs = [split_entries(cell) for cell in values(records, column)]
    return sum(len(run) > 2 and not are_sentences(run) for run in runs) > 0.5 * len(runs)


def chosen_column(reading: TableImport, top: Sequence[Record]) -> tuple[Record | None, int]:
    """The column that --column names, and the header in which the name was found."""
    wanted = (reading.column or "").strip().casefold()
    for record in top:
        names = [cell.casefold() for cell in record.cells]
        if wanted in names and wanted and not wanted.isdigit():
            return record, names.index(wanted)
    for column in used_columns(reading.table.records):
        if wanted in (str(column + 1), column_letters(column).casefold()):
            return None, column
    widest = max(top, key=lambda record: len(record.filled))
    message = f"has no column {excerpt(reading.column or '')}."
    raise InputError(Problem(reading.table.place, message, _column_hint(widest, widest.filled)))


def _column_hint(first: Record, columns: Sequence[int]) -> str:
    options = (f"--column {column + 1} for {excerpt(first.cell(column))}" for column in columns)
    return f"add {', or '.join(list(options)[:8])}."


def find_fields(
    reading: TableImport, header: Record | None, body: Sequence[Record], word: int | None = None
) -> Fields:
    named: dict[Role | None, int] = {}
    for column in header.filled if header else ():
        if header and column != word:
            named.setdefault(role_of(header.cells[column]), column)
    columns = used_columns(body)
    if word is None:
        word = named.get("word")
    confidence = named.get("confidence")
    if confidence is None:
        confidence = next((c for c in columns if c != word and holds_confidences(body, c)), None)
    note = named.get("note", confidence + 1 if confidence is not None and not header else None)
    free = [c for c in columns if c not in (confidence, note, named.get("clue"), named.get("id"))]
    theme = named.get("theme")
    if theme is None or theme not in columns:
        # Beside a named word column, only a lone other column is taken for the theme.
        lone = word is None or len(free) == 2 or reading.layout == "pairs"
        theme = theme_column(body, free) if lone else None
    if theme is None and reading.layout == "pairs":
        theme = next((column for column in word_columns(body, free) if column != word), None)
    if word is None:
        word = named.get("value")
    if word is None:
        others = [column for column in free if column != theme]
        candidates = word_columns(body, others) or others or columns or [0]
        if len(candidates) > 1:
            message = "more than one column could hold the words."
            hint = _column_hint(header or max(body[:5], key=lambda r: len(r.filled)), candidates)
            raise InputError(Problem(reading.table.place, message, hint))
        word = candidates[0]
    if theme == word or reading.layout == "list":
        theme = None
    return Fields(word, theme, confidence, note, named.get("clue"))


def read_records(
    reading: TableImport, header: Record | None, body: Sequence[Record], fields: Fields
) -> WordFile:
    table, problems = reading.table, list[Problem]()
    for column in used_columns(body):
        if column not in astuple(fields):
            reading.set_aside_column(column, header or body[0])
    runs = holds_runs(body, fields.word)
    themes: dict[str, tuple[str, str, list[Row]]] = {}
    title = reading.name
    for record in body:
        if header and record.text.casefold() == header.text.casefold():
            reading.set_aside(record, "repeats the header")
            continue
        if theme := record.cell(fields.theme):
            title = f"Puzzle {theme}" if theme.isdigit() and len(theme) < 4 else heading_text(theme)
        where = table.where(record, fields.word)
        _, _, rows = themes.setdefault(title.casefold(), (title, where, []))
        cell = record.cell(fields.word)
        if not cell and record.filled != [fields.theme]:
            reading.set_aside(record, "has no word")
        for text in split_entries(cell) if runs else filter(None, [cell]):
            confidence, note = record.cell(fields.confidence), record.cell(fields.note)
            rows.append(make_row(text, confidence, note, where, problems, record.cell(fields.clue)))
    if problems:
        raise InputError(*problems)
    if fields.theme is None:
        return reading.one_list(row for _, _, rows in themes.values() for row in rows)
    lists = [WordList(title, tuple(rows), where) for title, where, rows in themes.values()]
    return reading.result("rows" if runs else "pairs", lists)
