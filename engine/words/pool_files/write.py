"""Pool files as we write them: safe in a spreadsheet, and proved by reading them back."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from gridpress.engine.files.text import decode
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.reader import parse_pool
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.engine.words.pool_files.tidy import escape_formula


def cell_text(text: str) -> str:
    """`text` as a cell, whichever delimiter the file has."""
    text = escape_formula(text)
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in ',;|"') else text


def pool_bytes(rows: Sequence[Row], path: Path) -> bytes:
    width = 4 if any(row.clue for row in rows) else 3
    table = [("word", "confidence", "note", "clue"), *map(_content, rows)]
    lines = [",".join(map(cell_text, cells[:width])) for cells in table]
    text = "\n".join(lines) + "\n"
    # Without the byte order mark, Excel garbles every accent.
    data = text.encode("utf-8" if text.isascii() else "utf-8-sig")
    assert_reads_as(data, path, rows, "retype that entry.")
    return data


def assert_reads_as(data: bytes, path: Path, rows: Sequence[Row], hint: str) -> None:
    try:
        found = parse_pool(decode(data, path)[0], path).rows
    except InputError as error:
        message = f"would not read back: {error.problems[0].message}"
        raise InputError(Problem(str(path), message, hint)) from None
    for wanted, got in zip_longest(rows, found):
        if _content(wanted) != _content(got):
            message = f"would read back with {_shown(got)} in place of {_shown(wanted)}."
            raise InputError(Problem(str(path), message, hint))


def _content(row: Row | None) -> tuple[str, ...]:
    return (row.text, row.confidence, row.note, row.clue) if row else ()


def _shown(row: Row | None) -> str:
    return excerpt(", ".join(filter(None, _content(row)))) if row else "nothing"
