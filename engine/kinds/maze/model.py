"""A maze: rows or rings of cells, and the passages between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from gridpress.engine.plan.model import PuzzleSpec
from gridpress.engine.shapes import CELL, HOLE, Mask

Cell = tuple[int, int]  # row and column; or ring from the centre, and place clockwise from the top
Passages = Mapping[Cell, Sequence[Cell]]

BACK, UP = 1, 2  # a cell is open to the one before it in its row; to the row before its own
MIN_SIZE, MAX_SIZE = 5, 80  # cells across
MIN_CELLS = 25


@dataclass(frozen=True)
class MazeSpec(PuzzleSpec):
    shape: str = ""
    size: int = 0  # cells across; 0: to suit the grade and the page
    per_page: int = 1
    number: int = 0  # among the section's mazes that have no title
    start: str = ""  # a picture's file, or an emoji
    finish: str = ""


@dataclass(frozen=True)
class CellMap:
    """Where the cells are."""

    mask: Mask
    is_round: bool = False

    @cached_property
    def cells(self) -> list[Cell]:
        rows = enumerate(self.mask)
        return [(r, c) for r, row in rows for c, mark in enumerate(row) if mark == CELL]

    @property
    def extent(self) -> tuple[int, int]:
        """The width and the height, in corridors."""
        rows = len(self.mask)
        return (2 * rows, 2 * rows) if self.is_round else (len(self.mask[0]), rows)

    @property
    def start(self) -> Cell:
        """The first cell, which is entered from above."""
        return (len(self.mask) - 1, 0) if self.is_round else self.cells[0]

    @property
    def finish(self) -> Cell:
        """The last cell, which is left from below."""
        return (len(self.mask) - 1, len(self.mask[-1]) // 2) if self.is_round else self.cells[-1]

    def has(self, cell: Cell) -> bool:
        row, column = cell
        inside = 0 <= row < len(self.mask) and 0 <= column < len(self.mask[row])
        return inside and self.mask[row][column] == CELL

    def earlier(self, cell: Cell) -> Iterator[tuple[int, Cell]]:
        """Its neighbours BACK and UP, where it has them."""
        row, column = cell
        back, up = (row, column - 1), (row - 1, column)
        if self.is_round and row:
            count = len(self.mask[row])
            back, up = (row, back[1] % count), (row - 1, column * len(self.mask[row - 1]) // count)
        return ((way, other) for way, other in ((BACK, back), (UP, up)) if self.has(other))

    @cached_property
    def neighbours(self) -> Passages:
        near: dict[Cell, list[Cell]] = {cell: [] for cell in self.cells}
        for cell in self.cells:
            for _, other in self.earlier(cell):
                near[cell].append(other)
                near[other].append(cell)
        return near


@dataclass(frozen=True)
class Maze:
    kind: ClassVar[str] = "maze"

    spec: MazeSpec
    rows: tuple[str, ...]  # for each cell the sum of its open ways, BACK and UP; or HOLE
    is_round: bool

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def plain_words(self) -> list[str]:
        return []

    @cached_property
    def layout(self) -> CellMap:
        return layout_of(self.rows, self.is_round)

    def is_open(self, cell: Cell, way: int) -> bool:
        return self.layout.has(cell) and bool(int(self.rows[cell[0]][cell[1]]) & way)

    @property
    def passages(self) -> Passages:
        return passages_of(self.rows, self.layout)

    @cached_property
    def route(self) -> list[Cell]:
        return way_back(explore(self.passages, self.layout.finish), self.layout.start)


def layout_of(rows: Sequence[str], is_round: bool) -> CellMap:
    marks = ("".join(HOLE if mark == HOLE else CELL for mark in row) for row in rows)
    return CellMap(tuple(marks), is_round)


def passages_of(rows: Sequence[str], layout: CellMap) -> Passages:
    passages: dict[Cell, list[Cell]] = {cell: [] for cell in layout.cells}
    for cell in layout.cells:
        for way, other in layout.earlier(cell):
            if int(rows[cell[0]][cell[1]]) & way:
                passages[cell].append(other)
                passages[other].append(cell)
    return passages


def rows_of(passages: Passages, layout: CellMap) -> tuple[str, ...]:
    marks = [list(row) for row in layout.mask]
    for cell in layout.cells:
        ways = (way for way, other in layout.earlier(cell) if other in passages[cell])
        marks[cell[0]][cell[1]] = str(sum(ways))
    return tuple(map("".join, marks))


def explore(passages: Passages, origin: Cell) -> dict[Cell, Cell]:
    """Each cell that can be reached, nearest first, with the next one towards the origin."""
    towards, queue = {origin: origin}, [origin]
    for cell in queue:
        for other in passages[cell]:
            if other not in towards:
                towards[other] = cell
                queue.append(other)
    return towards


def way_back(towards: Mapping[Cell, Cell], cell: Cell) -> list[Cell]:
    way = [cell]
    while towards[way[-1]] != way[-1]:
        way.append(towards[way[-1]])
    return way
