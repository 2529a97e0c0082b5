"""What the earlier volumes of a series hold, so that a new one repeats as little as it can."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

Rows = tuple[str, ...]


class Identity(NamedTuple):
    """What two puzzles are compared by: in a book, among a worksheet's versions, in a series."""

    # As the checks read them from the page; the answer's, if the puzzle's own cells are empty.
    rows: Rows = ()
    words: tuple[str, ...] = ()  # those from a pool, in grid letters
    solution: Hashable = ()  # what a solver writes or draws, unless the rows show it
    # Grids with one pattern are one puzzle to a solver, as a sudoku and its mirror image are.
    pattern_of: Callable[[Rows], Hashable] = tuple

    @property
    def pattern(self) -> Hashable:
        return self.pattern_of(self.rows)


def _plain(rows: Iterable[str]) -> str:
    """The rows as one string, with gaps, blocks and empty cells all written as spaces."""
    return "/".join("".join(c if c.isalnum() else " " for c in row.upper()) for row in rows)


@lru_cache(maxsize=8)
def _patterns(
    grids: frozenset[str], size: tuple[int, ...], pattern_of: Callable[[Rows], Hashable]
) -> set[Hashable]:
    """Of the grids whose rows have these lengths. An empty cell is given as a full stop."""
    every = (tuple(grid.replace(" ", ".").split("/")) for grid in grids)
    return {pattern_of(rows) for rows in every if tuple(map(len, rows)) == size}


@dataclass(frozen=True)
class Series:
    grids: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    stamp: str = ""  # sets this volume's random numbers apart from theirs; empty for a lone book

    @classmethod
    def of(cls, puzzles: Iterable[Identity]) -> "Series":
        every = list(puzzles)
        grids = frozenset(_plain(one.rows) for one in every if one.rows)
        stamp = blake2b("\n".join(sorted(grids)).encode(), digest_size=8).hexdigest()
        return cls(grids, frozenset(w for one in every for w in one.words), stamp if every else "")

    def has(self, puzzle: Identity) -> bool:
        return bool(self.grids) and _plain(puzzle.rows) in self.grids

    def has_pattern(self, puzzle: Identity) -> bool:
        """Whether a puzzle without words is an earlier volume's in disguise."""
        if puzzle.words or not self.grids:
            return False
        size = tuple(map(len, puzzle.rows))
        return puzzle.pattern in _patterns(self.grids, size, puzzle.pattern_of)
