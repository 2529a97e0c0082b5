"""Finding words in a grid, along all lines in all eight directions.

A grid is scanned flat: its rows joined, each followed by a gap. A step in any direction is then
a fixed step in that text, and a line that leaves the grid runs into a gap.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

GAP = " "
Cell = tuple[int, int]


class Hit(NamedTuple):
    word: str
    cells: range  # in the flat grid, always ascending, whichever way the word reads


def flatten(rows: Sequence[str]) -> tuple[str, int]:
    """The flat grid, and the step from one row to the next."""
    # Two gaps, so that the four steps differ even in a grid one cell wide.
    return "".join(row + GAP * 2 for row in rows), len(rows[0]) + 2


@cache
def _reading_order(size: int, stride: int) -> tuple[list[slice], list[tuple[int, int]]]:
    """The grid's lines, and the cell and step at each position of those lines joined by gaps."""
    steps = (1, stride - 1, stride, stride + 1)
    lines = [slice(first, size, step) for step in steps for first in range(step)]
    origins = [(at, line.step) for line in lines for at in (*range(size)[line], -1)]
    return lines, origins


class Lexicon:
    """Words of two letters or more, ready to be looked for."""

    def __init__(self, words: Iterable[str]) -> None:
        # A set holds a palindrome's two readings as one, so it is found once in its cells.
        readings = sorted({(text, word) for word in words for text in (word, word[::-1])})
        self._start = min((len(text) for text, _ in readings), default=2)
        self._by_start: dict[tuple[str, ...], list[tuple[str, str]]] = {}
        for text, word in readings:
            self._by_start.setdefault(tuple(text[: self._start]), []).append((text, word))

    def scan(self, cells: str, stride: int) -> list[Hit]:
        """The words found, in the order of the grid's lines, on which a seed's grid depends."""
        lines, origins = _reading_order(len(cells), stride)
        text, found = GAP.join([cells[line] for line in lines]), []
        # Only words whose first letters stand together somewhere are looked for.
        runs = zip(*(text[skip:] for skip in range(self._start)), strict=False)
        for start in self._by_start.keys() & runs:
            for reading, word in self._by_start[start]:
                at = text.find(reading)
                while at >= 0:
                    found.append((at, reading, word))
                    at = text.find(reading, at + 1)
        hits = []
        for at, _, word in sorted(found):
            first, step = origins[at]
            hits.append(Hit(word, range(first, first + len(word) * step, step)))
        return hits


def places(rows: Sequence[str], words: Iterable[str]) -> dict[str, set[frozenset[Cell]]]:
    """Every place in which each word can be read."""
    found: dict[str, set[frozenset[Cell]]] = {word: set() for word in words}
    cells, stride = flatten(rows)
    for hit in Lexicon(found).scan(cells, stride):
        found[hit.word].add(frozenset(divmod(at, stride) for at in hit.cells))
    return found
