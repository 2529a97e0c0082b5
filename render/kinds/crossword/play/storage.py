"""The names under which a browser keeps a solver's progress. A change to either loses it."""

import hashlib
import json
from typing import Any

from gridpress.engine.kinds.crossword.model import Crossword
from gridpress.render.kinds.crossword.play.spans import as_written


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def storage_key(puzzle: Crossword) -> str:
    """The key for a solver's progress.

    It depends on the grid and its solution, not clues or art.
    """
    grid = [[(c.kind, c.readings, c.bar_left, c.bar_top) for c in row] for row in puzzle.grid]
    names: list[str] = []
    if not puzzle.has_solution:  # many puzzles share one pattern of blocks
        names = [puzzle.header(key) for key in ("Title", "Author", "Date")]
        if not (puzzle.title or puzzle.header("Date")):
            names += [clue.text for clue in puzzle.clues]
    return f"gridpress-2-{_digest([grid, names])}"


def first_storage_key(puzzle: Crossword, looks: list[list[int]]) -> str:
    """The key of the first format, which also depended on the clues and on each cell's looks."""
    cells: list[dict[str, Any]] = [
        {
            "kind": cell.kind,
            "number": puzzle.numbers.get(position),
            "readings": cell.readings,
            "given": cell.given,
            "bars": cell.bars,
            "looks": numbers,
        }
        for (position, cell), numbers in zip(puzzle.cells(), looks, strict=True)
    ]
    entries = [
        {
            "name": entry.name,
            "number": entry.number,
            "direction": entry.direction,
            "cells": [row * puzzle.width + column for row, column in entry.cells],
            "spans": [as_written(span) for span in clue.spans],
        }
        for entry, clue in zip(puzzle.entries, puzzle.clues, strict=True)
    ]
    return f"gridpress-{_digest([cells, entries])}"
