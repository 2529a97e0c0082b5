"""The letters in cells, and how answers spell them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gridpress.engine.crossword.limits import MAX_REBUS_LENGTH
from gridpress.engine.crossword.log import BadValue
from gridpress.engine.crossword.model import Cell, Grid, GridEntry


def capitals(text: str) -> str:
    """Upper case without spaces, one letter for one: ß stays ß, and keeps to its cell."""
    composed = unicodedata.normalize("NFC", "".join(text.split()))
    upper = "".join(c.upper() if len(c.upper()) == 1 else c for c in composed)
    return unicodedata.normalize("NFC", upper)


def readings_of(values: Iterable[str]) -> tuple[str, ...]:
    """A cell's readings. `AB/CD` and `I|O` are two; a lone `/` is itself."""
    readings: list[str] = []
    for value in values:
        parts = re.split(r"[/|]", value := capitals(value))
        readings += parts if all(parts) else [value]
    distinct = tuple(dict.fromkeys(filter(None, readings)))
    if sum(map(len, distinct)) > MAX_REBUS_LENGTH:
        raise BadValue(f"a cell holds more than {MAX_REBUS_LENGTH} letters.", "shorten the rebus.")
    if any(re.search(",.=", reading) for reading in distinct):  # it would start another rebus
        raise BadValue("a cell holds a comma and an = that .xd cannot express.", "respell it.")
    return distinct


def known_readings(values: Iterable[str]) -> tuple[str, ...]:
    """The readings of a solution's cell, in which question marks stand for no letter."""
    return tuple(reading for reading in readings_of(values) if reading.strip("?"))


def entry_cells(grid: Grid, entry: GridEntry) -> list[Cell]:
    return [grid[row][column] for row, column in entry.cells]


def spells(answer: str, cells: Sequence[Cell]) -> bool:
    """Whether some choice of readings gives `answer`. An unknown cell takes any letters."""
    ends: Sequence[int] = [0]
    for cell in cells:
        if cell.readings:
            choices = {*cell.readings, cell.solution}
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
