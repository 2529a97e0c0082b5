"""Puzzles that share a line of the contents: twelve of "Sudoku", or "Maze 1" to "Maze 9"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gridpress.engine.kinds import engine_kind
from gridpress.engine.plan.model import PuzzleSpec

_SHORTEST = 3


class PuzzleRun(NamedTuple):
    title: str
    length: int = 1
    difficulty: str = ""  # of a run of several


def puzzle_runs(specs: Sequence[PuzzleSpec]) -> Iterator[PuzzleRun]:
    """A section's puzzles in runs. A word puzzle stands alone, since "Psalm 23" is no count."""
    uses = Counter(spec.title for spec in specs)

    def run_key(index: int) -> tuple[str, str, str, int | None]:
        spec = specs[index]
        if engine_kind(spec.kind).uses_words or not spec.difficulty:
            return spec.title, "", spec.kind, index
        counted = uses[spec.title] == 1 and re.fullmatch(r"(.+) ([0-9]{1,9})", spec.title)
        title, offset = (counted[1], int(counted[2]) - index) if counted else (spec.title, None)
        return title, spec.difficulty, spec.kind, offset

    for (title, difficulty, *_), group in groupby(range(len(specs)), run_key):
        if len(run := list(group)) >= _SHORTEST:
            yield PuzzleRun(title, len(run), difficulty)
        else:
            yield from (PuzzleRun(specs[index].title) for index in run)
