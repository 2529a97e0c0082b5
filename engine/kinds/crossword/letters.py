"""The letters in cells, and how answers spell them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridpress.engine.kinds.crossword.limits import MAX_REBUS_LENGTH
from gridpress.engine.kinds.crossword.log import BadValue
from gridpress.engine.kinds.crossword.model import Cell, Crossword, Grid, GridEntry


def capitals(text: str) -> str:
    """Upper case without spaces, one letter for one: ß stays ß, and keeps to its cell."""
    composed = unicodedata.normalize("NFC", "".join(text.split()))
    upper = "".join(c.upper() if len(c.upper()) == 1 else c for c in composed)
    return unicodedata.normalize("NFC", upper)


def is_figure(text: str) -> bool:
    """Whether its slash stands between digits, as in `1/2` and `24/7`, and so is no choice."""
    return bool(re.search(r"\d/\d", text))


def _parts(value: str) -> list[str]:
    parts = re.split(r"[/|]", value)
    return parts if all(parts) else [value]


def readings_of(values: Iterable[str]) -> tuple[str, ...]:
    """A cell's readings. `AB/CD` and `I|O` are two; a lone `/` is itself, and so is `20/20`."""
    readings: list[str] = []
    for value in values:
        parts = _parts(value := capitals(value))
        repeats = is_figure(value) and len(set(parts)) < len(parts)
        readings += [value] if repeats else parts
    distinct = tuple(dict.fromkeys(filter(None, readings)))
    if sum(map(len, distinct)) > MAX_REBUS_LENGTH:
        raise BadValue(f"a cell holds more than {MAX_REBUS_LENGTH} letters.", "shorten the rebus.")
    if any(re.search(",.=", reading) for reading in distinct):  # it would start another rebus
        raise BadValue("a cell holds a comma and an = that .xd cannot express.", "respell it.")
    return distinct


def known_readings(values: Iterable[str]) -> tuple[str, ...]:
    """The readings of a solution's cell, in which question marks stand for no letter."""
    return tuple(reading for reading in readings_of(values) if reading.strip("?"))


def _distinct_parts(readings: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part for one in readings for part in _parts(one)))


def without_repeated_figures(puzzle: Crossword) -> Crossword:
    """The puzzle with `20` for `20/20`, as locks and solvers' saved progress may have it."""

    def reduced(cell: Cell) -> Cell:
        given = "/".join(_distinct_parts([cell.given]))
        return replace(cell, readings=_distinct_parts(cell.readings), given=given)

    return replace(puzzle, grid=tuple(tuple(map(reduced, row)) for row in puzzle.grid))


def entry_cells(grid: Grid, entry: GridEntry) -> list[Cell]:
    return [grid[row][column] for row, column in entry.cells]


def spells(answer: str, cells: Sequence[Cell]) -> bool:
    """Whether some choice of readings gives `answer`. An unknown cell takes any letters."""
    ends: Sequence[int] = [0]
    for cell in cells:
        if cell.readings:
            choices = {*cell.readings, *_distinct_parts(cell.readings), cell.solution}
            ends = sorted({at + len(c) for at in ends for c in choices if answer.startswith(c, at)})
        elif ends:
            ends = range(ends[0] + 1, len(answer) + 1)
    return len(answer) in ends


def answers_of(cells: Sequence[Cell]) -> tuple[str, ...]:
    """The answer, and one more for each further reading; none if a letter is unknown."""
    if not all(cell.readings for cell in cells):
        return ()
    return tuple(
        "".join(cell.readings[min(choice, len(cell.readings) - 1)] for cell in cells)
        for choice in range(max(len(cell.readings) for cell in cells))
    )
