"""Which cells make up a sudoku's boxes."""

from collections.abc import Iterator

from gridpress.checks.kinds.sudoku.ruling import Ruling
from gridpress.checks.kinds.sudoku.solver import clash, regular_boxes

# By the grid's size: the rows and columns that a box may have, the usual first.
SHAPES = {4: ((2, 2),), 6: ((2, 3), (3, 2)), 8: ((2, 4), (4, 2)), 9: ((3, 3),)}


def _neighbours(size: int) -> Iterator[tuple[int, int]]:
    for cell in range(size * size):
        if (cell + 1) % size:
            yield cell, cell + 1
        if cell + size < size * size:
            yield cell, cell + size


def usual_boxes(size: int) -> list[tuple[int, ...]]:
    return [regular_boxes(size, *shape) for shape in SHAPES[size]]


def ruled_boxes(ruling: Ruling) -> tuple[int, ...] | None:
    """What the heavy rules enclose, in any shape, if each has as many cells as a row."""
    size = ruling.size
    firsts = list(range(size * size))  # the first cell of each cell's box
    for one, other in set(_neighbours(size)) - ruling.walls:
        kept, lost = sorted((firsts[one], firsts[other]))
        firsts = [kept if first == lost else first for first in firsts]
    order = sorted(set(firsts))
    if all(firsts.count(first) == size for first in order):
        return tuple(map(order.index, firsts))
    return None


def likely_boxes(cells: str, size: int) -> tuple[int, ...]:
    """Where no rule shows them: the usual shape, unless only the other suits the digits."""
    return min(usual_boxes(size), key=lambda boxes: clash(cells, boxes) is not None)
