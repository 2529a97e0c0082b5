"""Which way a table is laid out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.names import role_of
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.engine.words.pool_files.table import HEADER_DEPTH, Record
from gridpress.importers.wordfiles.headings import marked_headings, read_lines, under_headings
from gridpress.importers.wordfiles.model import WordFile, WordList
from gridpress.importers.wordfiles.records import (
    chosen_column,
    find_fields,
    holds_confidences,
    holds_runs,
    is_numbering,
    read_records,
    theme_column,
    used_columns,
    values,
    word_columns,
)
from gridpress.importers.wordfiles.table_import import TableImport, heading_text
from gridpress.importers.wordfiles.typing_style import stand_out

_PUZZLE_ROW = 5  # the fewest cells in which a row could hold a theme and its words
_FEW_ROWS = 12  # too few for a column to fill a puzzle
_ONE_PUZZLE = 40  # entries


def read_table(reading: TableImport) -> WordFile:
    records = reading.table.records
    if not records:
        return reading.result("list", [])
    header, word = _header(records), None
    if reading.column is not None:
        named_in, word = chosen_column(reading, [header] if header else records[:HEADER_DEPTH])
        header = header or named_in
    if header and (reading.layout != "columns" or word is not None):
        return _read_under_header(reading, header, word)
    if word is None:
        layout, columns = reading.layout, used_columns(records)
        may_have_headings = layout in (None, "headings") and len(columns) > 1
        if may_have_headings and (heads := _headings_in_table(records)):
            return under_headings(reading, records, heads)
        lines = len(columns) == 1 or (
            sum(len(record.filled) > 1 for record in records) == 1
            and not holds_confidences(records, columns[1])
        )
        if layout == "headings" or (lines and layout in (None, "list")):
            return read_lines(reading, records)
    return _read_bare(reading, _below_titles(reading, records), word)


def _headings_in_table(records: Sequence[Record]) -> set[int]:
    """Headings above lines of words, as opposed to a title or two above a table."""
    heads = marked_headings(records)
    rest = [record for record in records if record.line not in heads]
    above_table = bool(rest) and all(line < rest[0].line for line in heads)
    return set() if above_table and len(rest) > len(heads) else heads


def _header(records: Sequence[Record]) -> Record | None:
    """The row that names the columns, if we know the names."""
    top = records[:HEADER_DEPTH]
    width = max(len(record.filled) for record in top)
    for index, record in enumerate(top):
        roles = [role_of(record.cells[column]) for column in record.filled]
        known = set(roles) - {None}
        above = top[:index]
        first = all(len(other.filled) < len(roles) for other in above) or record.after_gap
        # A long row of words may happen to hold NOTE and TITLE.
        dense = roles.count(None) <= 0.75 * len(roles) or len(records) > 3 * len(roles)
        if len(known) > 1 and dense and (first or None not in roles):
            if known & {"word", "theme"} or None not in roles or {"id", "value"} <= known:
                return record if len(records) > 1 or None not in roles else None
        elif len(roles) == 1:
            titled = (record.after_gap and index < 5) or all(" " in other.text for other in above)
            if width == 1 and "word" in known and titled and not record.text[-1].isdigit():
                return record if not marked_headings(records) else None
        elif first and len(records) > index + 1:
            if "word" in known and (len(roles) < _PUZZLE_ROW or roles.count("word") > 1):
                return record
            codes = values(records[index + 1 :], record.filled[0])
            if roles == ["id", None] and all(len(c) < 5 and c == c.upper() for c in codes):
                return record
            # "Puzzle 1" starts a row of words; "Puzzle" starts a header.
            leads = roles.count("theme") == 1 and (roles[0] == "theme" or len(roles) == 2)
            if leads and not record.cells[record.filled[roles.index("theme")]][-1].isdigit():
                return record
    return None


def _read_under_header(reading: TableImport, header: Record, word: int | None) -> WordFile:
    records = reading.table.records
    at = records.index(header)
    reading.set_aside_titles(records[:at])
    body = records[at + 1 :]
    if reading.table.source.lower().endswith(".txt") and role_of(header.text) == "word":
        reading.set_aside(header, "was read as a header; if it is a word, move it down the list")
    roles = {column: role_of(header.cells[column]) for column in header.filled}
    if word is None and body:
        theme = next((column for column, role in roles.items() if role == "theme"), None)
        named = [column for column, role in roles.items() if role == "word"]
        spare = [c for c in used_columns(body) if c != theme and roles.get(c) in (None, "word")]
        overflows = sum(record.filled[-1] > header.filled[-1] for record in body) > len(body) / 2
        wide = len(named) > 1 or (len(spare) >= _PUZZLE_ROW - 1 and (overflows or not named))
        if reading.layout == "rows" and len(spare) > 1:
            wide = True
        if wide and reading.layout in (None, "rows"):
            if theme is None and len(named) == len(header.filled):
                return _read_columns(reading, records[at:], used_columns(records[at:]))
            if len(named) > 1:
                spare = [column for column in spare if column in named or column not in roles]
            first = theme if theme is not None else header.filled[0]
            for column in used_columns(body):
                if column != first and column not in spare:
                    reading.set_aside_column(column, header)
            return _read_rows(reading, body, [first, *(c for c in spare if c != first)])
    fields = find_fields(reading, header, body, word)
    if fields.theme is None and role_of(header.cell(fields.word)) is None:
        reading.name = heading_text(header.cell(fields.word)) or reading.name
    return read_records(reading, header, body, fields)


def _below_titles(reading: TableImport, records: Sequence[Record]) -> Sequence[Record]:
    """The table without the title, export details or group names above it."""
    top = records[:HEADER_DEPTH]
    width = max(len(record.filled) for record in top)
    start = 0
    for index, record in enumerate(top[1:], 1):
        above = top[:index]
        widest = max(len(other.filled) for other in above)
        details = all(
            len(other.filled) == 1 or ":" in other.text or any(map(str.isdigit, other.text))
            for other in above
        )
        # Numbered words above an empty row look like details too, but so do those below it.
        unlike = widest < len(record.filled) or not any(map(str.isdigit, record.text))
        if record.after_gap and widest <= 2 and details and unlike:
            start = index
    while start + 1 < len(top) and width > 1:
        filled, following = len(top[start].filled), len(top[start + 1].filled)
        grouping = filled * 2 <= following + 1 and filled < following < len(records) - start
        if filled > 1 and not (grouping and reading.layout != "rows"):
            break
        start += 1
    reading.set_aside_titles(records[:start])
    return records[start:]


def _read_bare(reading: TableImport, records: Sequence[Record], word: int | None) -> WordFile:
    """A table whose first row, if it is a header, has no names that we know."""
    layout, columns = reading.layout, used_columns(records)
    wordy = word_columns(records, columns) or columns
    unwanted = _unwanted(records, columns, wordy)
    candidates = [column for column in columns if column == columns[0] or column not in unwanted]
    theme = theme_column(records, candidates) if len(wordy) < _PUZZLE_ROW else None
    rated = any(holds_confidences(records, column) for column in columns[1:3])
    runs = len(columns) == 2 and holds_runs(records, columns[1])
    by_record = theme is not None or rated or (len(wordy) == 1 and len(records) > 2)
    if word is not None and (layout == "columns" or not (layout or by_record)):
        return _read_columns(reading, records, [word])
    if layout in (None, "rows") and runs:
        reading.layout = "pairs"
    if word is not None or reading.layout == "pairs" or (layout in (None, "list") and by_record):
        if len(columns) < 2 and layout == "pairs":
            message = "has one column, and --layout pairs needs a theme beside each word."
            raise InputError(Problem(reading.table.place, message, "leave out --layout."))
        header = records[0] if _starts_with_header(records, columns, theme) else None
        if header:
            reading.set_aside(header, "was read as a header, not as words")
        body = records[1:] if header else records
        return read_records(reading, header, body, find_fields(reading, header, body, word))
    for column in unwanted:
        reading.set_aside_column(column, records[0])
        columns.remove(column)
    layout = layout or _direction(reading, records, columns)
    if layout == "list":
        kept = [_only(record, columns) for record in records]
        reading.layout = "list"
        return read_lines(reading, [record for record in kept if record.filled])
    return (_read_rows if layout == "rows" else _read_columns)(reading, records, columns)


def _unwanted(records: Sequence[Record], columns: Sequence[int], wordy: Sequence[int]) -> list[int]:
    """Row numbers on the left, and remarks on the right. NOTES may also be a theme."""
    if len(columns) < 3:
        return []
    first, last = columns[0], columns[-1]
    numbers = first not in wordy and is_numbering(values(records[1:], first))
    remarks = role_of(records[0].cell(last)) in ("note", "clue") and (
        last not in wordy or theme_column(records, [first, last]) == last
    )
    return [first] * numbers + [last] * remarks


def _only(record: Record, columns: Sequence[int]) -> Record:
    wanted = set(columns)
    cells = tuple(cell if column in wanted else "" for column, cell in enumerate(record.cells))
    return replace(record, cells=cells)


def _starts_with_header(
    records: Sequence[Record], columns: Sequence[int], theme: int | None
) -> bool:
    first, body = records[0], records[1:]
    for column in columns:
        name, cells = first.cell(column), values(body, column)
        if name and is_numbering(cells) and not is_numbering([name]):
            return True
        if name and holds_confidences(body, column) and not holds_confidences([first], column):
            return name.lower() != "medium"
    if theme is None or not body or not body[0].cell(theme):
        return False
    return first.cell(theme).casefold() not in {cell.casefold() for cell in values(body, theme)}


def _direction(reading: TableImport, records: Sequence[Record], columns: Sequence[int]) -> str:
    """Whether the themes run along the top or down the side, or there are none."""
    height, width = len(records), len(columns)
    inner = [cell for column in columns[1:] for cell in values(records[1:], column)]
    top = stand_out([cell for c in columns[1:] if (cell := records[0].cell(c))], inner)
    side = stand_out(values(records[1:], columns[0]), inner)
    if top != side and (top or width >= _PUZZLE_ROW):
        return "columns" if top else "rows"
    # Lists of unequal length leave holes only across their own direction.
    across = sum(_has_hole([record.cell(column) for column in columns]) for record in records)
    down = sum(_has_hole([record.cell(column) for record in records]) for column in columns)
    if _typed_as_prose(reading, records) and not across:
        count = sum(len(record.filled) for record in records)
        if (count <= _ONE_PUZZLE or down) and width < 2 * _PUZZLE_ROW:
            return "list"
        if all(record.text.islower() or not record.cells[-1] for record in records[:-1]):
            return "list" if width < 3 * _PUZZLE_ROW or not records[0].cells[-1] else "rows"
    if across and not down:
        return "columns"
    if down and not across and width >= _PUZZLE_ROW and (down > 1 or width > height):
        return "rows"
    if height > width:
        return "columns"
    if width > height and height <= _FEW_ROWS:
        return "rows"
    question = f"has {height} rows of {width} cells; the themes could be its first row or column."
    raise reading.ambiguous(question, "columns", "rows")


def _has_hole(cells: Sequence[str]) -> bool:
    return any(not first and second for first, second in pairwise(cells))


def _typed_as_prose(reading: TableImport, records: Sequence[Record]) -> bool:
    spaced = all(typed[:1] in ("", " ") for record in records for typed in record.raw[1:])
    table = reading.table
    return table.source.lower().endswith(".txt") and table.delimiter in (",", ";") and spaced


def _read_columns(
    reading: TableImport, records: Sequence[Record], columns: Sequence[int]
) -> WordFile:
    head, lists, problems = records[0], [], []
    for column in columns:
        where = reading.table.where(head, column)
        rows = reading.rows(records[1:], [column])
        if head.cell(column):
            lists.append(WordList(heading_text(head.cell(column)), tuple(rows), where))
        elif rows:
            message = f"column {column + 1}, with {excerpt(rows[0].text)}, has no theme above it."
            hint = "type one, or name another layout with --layout."
            problems.append(Problem(where, message, hint))
    if problems:
        raise InputError(*problems)
    return reading.result("columns", lists)


def _read_rows(reading: TableImport, records: Sequence[Record], columns: Sequence[int]) -> WordFile:
    lists, problems = [], []
    for record in records:
        where, rows = reading.table.where(record), reading.rows([record], columns[1:])
        if title := record.cell(columns[0]):
            lists.append(WordList(heading_text(title), tuple(rows), where))
        elif rows:
            message = f"the row {excerpt(record.text)} has no theme."
            problems.append(Problem(where, message, "type one in its first cell."))
    if problems:
        raise InputError(*problems)
    return reading.result("rows", lists)
