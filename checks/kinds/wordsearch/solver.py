"""Finding words in a grid. It shares nothing with the generator's scanner."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from gridpress.checks.model.expected import Direction

Cell = tuple[int, int]  # row, column
Place = tuple[Cell, ...]  # a word's cells, from its first letter to its last
GAP = " "
AXES: tuple[Direction, ...] = ((0, 1), (1, 0), (1, 1), (1, -1))


@lru_cache(maxsize=64)
def _walk(height: int, width: int) -> tuple[Cell, ...]:
    """Every line of the grid, one way, each followed by the cell that lies past its end."""
    cells = []
    for (down, across), row, column in product(AXES, range(height), range(width)):
        if row - down < 0 or not 0 <= column - across < width:
            while row < height and 0 <= column < width:
                cells.append((row, column))
                row, column = row + down, column + across
            cells.append((height, width))
    return tuple(cells)


def _starts(text: str, word: str) -> Iterator[int]:
    start = text.find(word)
    while start >= 0:
        yield start
        start = text.find(word, start + 1)


def by_opening(words: Iterable[str]) -> dict[str, list[str]]:
    """Words of three letters or more under their first three, forwards and backwards."""
    index: dict[str, list[str]] = {}
    for word in words:
        for way in (word, word[::-1]):
            index.setdefault(way[:3], []).append(word)
    return index


class Solver:
    """All the lines of one grid as one string, in which a gap ends a line as an edge does."""

    def __init__(self, rows: Sequence[str]) -> None:
        width = max(map(len, rows), default=0)
        padded = [row.ljust(width + 1) for row in (*rows, "")]
        self._cells = _walk(len(rows), width)
        self._text = "".join([padded[row][column] for row, column in self._cells])

    def holds(self, word: str) -> bool:
        return bool(word) and GAP not in word and (word in self._text or word[::-1] in self._text)

    def among(self, index: Mapping[str, Sequence[str]]) -> list[str]:
        """Which of many words are in the grid. `index` comes from `by_opening`."""
        text = self._text
        openings = index.keys() & {text[start : start + 3] for start in range(len(text) - 2)}
        return sorted(filter(self.holds, {word for opening in openings for word in index[opening]}))

    def places(self, word: str) -> tuple[Place, ...]:
        """Each set of cells that spells the word, once: a palindrome is not read both ways."""
        if not self.holds(word):
            return ()
        size, cells = len(word), self._cells
        found = {cells[start : start + size] for start in _starts(self._text, word)}
        if (backwards := word[::-1]) != word:
            found |= {cells[start : start + size][::-1] for start in _starts(self._text, backwards)}
        return tuple(sorted(found))


def direction_of(place: Place) -> Direction:
    (row, column), (next_row, next_column) = place[:2]
    return next_row - row, next_column - column
