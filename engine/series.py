"""What the earlier volumes of a series hold, so that a new one repeats as little as it can."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple


class Likeness(NamedTuple):
    """What a puzzle is known by in another volume, whether that is a PDF or a lock."""

    rows: tuple[str, ...] = ()  # as printed; the answer's, if the puzzle's own cells are empty
    words: tuple[str, ...] = ()  # those from a pool, in grid letters


def _plain(rows: Iterable[str]) -> str:
    """Gaps, blocks and empty cells are written in several ways."""
    return "/".join("".join(c if c.isalnum() else " " for c in row.upper()) for row in rows)


@dataclass(frozen=True)
class Series:
    grids: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    stamp: str = ""  # sets this volume's random numbers apart from theirs; empty for a lone book

    @classmethod
    def of(cls, puzzles: Iterable[Likeness]) -> "Series":
        every = list(puzzles)
        grids = frozenset(_plain(one.rows) for one in every if one.rows)
        stamp = blake2b("\n".join(sorted(grids)).encode(), digest_size=8).hexdigest()
        return cls(grids, frozenset(w for one in every for w in one.words), stamp if every else "")

    def has(self, puzzle: Likeness) -> bool:
        return bool(self.grids) and _plain(puzzle.rows) in self.grids
