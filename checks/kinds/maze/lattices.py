"""The rows or rings of cells on which some strokes lie, worked out from the strokes alone."""

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from statistics import median
from typing import Any, TypeVar

import numpy as np

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.page import Path, Point

Cell = tuple[int, int]  # row and column; or ring from the centre, and place clockwise from the top
Side = tuple[Cell, Cell]  # the cell before it or above it, and the cell after
Segment = tuple[Point, Point]
Cover = list[tuple[Side, float]]  # each with the share of its length

_SAME = 0.3  # points
_OFF = 0.1  # of a cell: how far from its line a wall may lie
_MOST_CELLS = 200  # across


_Part = TypeVar("_Part", bound=Hashable)
_KNOWN: dict[Any, Any] = {}


def shared(parts: Iterable[_Part]) -> Iterator[_Part]:
    """One object for each cell and side, so that a long book does not hold millions of them."""
    return (_KNOWN.setdefault(part, part) for part in parts)


def segments(path: Path) -> Iterator[Segment]:
    points = (*path.points, path.points[0]) if path.closed else path.points
    return (pair for pair in pairwise(points) if math.dist(*pair) > 0.01)


def _spans(one: float, other: float) -> Iterator[tuple[int, float]]:
    """The whole steps that a stretch overlaps, and by how much."""
    low, high = sorted((one, other))
    for step in range(math.floor(low), math.ceil(high)):
        yield step, min(high, step + 1) - max(low, step)


def _line(*places: float) -> int | None:
    """The whole number that all the values are close to, if there is one."""
    line = round(places[0])
    return line if all(abs(place - line) < _OFF for place in places) else None


class MazeLattice(ABC):
    """The cells of a maze, with a border of cells that lie outside it."""

    box: Box

    @property
    @abstractmethod
    def counts(self) -> Sequence[int]:
        """The cells in each row, without the border."""

    @property
    @abstractmethod
    def pitch(self) -> float:
        """The narrowest corridor or doorway, between the middles of its walls."""

    @property
    @abstractmethod
    def sides(self) -> Sequence[Side]:
        """The sides of all cells. Not cached, since a long book holds many lattices."""

    @abstractmethod
    def cell_at(self, x: float, y: float) -> Cell: ...

    @abstractmethod
    def middle(self, cell: Cell) -> Point: ...

    @abstractmethod
    def along(self, side: Side, share: float) -> Point: ...

    @abstractmethod
    def covered(self, segment: Segment) -> Cover | None:
        """The sides that the segment runs along, or None if it does not follow sides."""

    def is_border(self, cell: Cell) -> bool:
        return not (0 <= cell[0] < len(self.counts) and 0 <= cell[1] < self.counts[cell[0]])


@dataclass(frozen=True)
class Rows(MazeLattice):
    box: Box
    across: int
    down: int

    @cached_property
    def counts(self) -> Sequence[int]:
        return (self.across,) * self.down

    @cached_property
    def _size(self) -> Point:
        return self.box.width / self.across, self.box.height / self.down

    @property
    def pitch(self) -> float:
        return min(self._size)

    @property
    def sides(self) -> Sequence[Side]:
        upright = product(range(self.down), range(self.across + 1))
        level = product(range(self.down + 1), range(self.across))
        return [((r, c - 1), (r, c)) for r, c in upright] + [((r - 1, c), (r, c)) for r, c in level]

    def _place(self, x: float, y: float) -> Point:
        return (y - self.box.top) / self._size[1], (x - self.box.left) / self._size[0]

    def _point(self, row: float, column: float) -> Point:
        return self.box.left + column * self._size[0], self.box.top + row * self._size[1]

    def cell_at(self, x: float, y: float) -> Cell:
        row, column = map(math.floor, self._place(x, y))
        return min(max(row, -1), self.down), min(max(column, -1), self.across)

    def middle(self, cell: Cell) -> Point:
        return self._point(cell[0] + 0.5, cell[1] + 0.5)

    def along(self, side: Side, share: float) -> Point:
        before, (row, column) = side
        upright = before[0] == row
        return self._point(row + share, column) if upright else self._point(row, column + share)

    def covered(self, segment: Segment) -> Cover | None:
        rows, columns = zip(*(self._place(*point) for point in segment), strict=True)
        if (c := _line(*columns)) is not None:
            return [(((r, c - 1), (r, c)), share) for r, share in _spans(*rows)]
        if (r := _line(*rows)) is not None:
            return [(((r - 1, c), (r, c)), share) for c, share in _spans(*columns)]
        return None


@dataclass(frozen=True)
class Rings(MazeLattice):
    box: Box
    first: float  # the radius of the cell in the centre
    step: float
    # For each ring and then the border: its cells, and the turn from the top at which they start.
    divisions: tuple[tuple[int, float], ...]

    @cached_property
    def counts(self) -> Sequence[int]:
        return [count for count, _ in self.divisions[:-1]]

    @property
    def pitch(self) -> float:
        doors = (
            self._radius(r) * 2 * math.sin(math.pi / n) for r, n in enumerate(self.counts) if r
        )
        return min(self.step, *doors)

    def _radius(self, ring: float) -> float:
        return self.first + (ring - 1) * self.step

    def _place(self, x: float, y: float) -> Point:
        radius, turn = _polar((x, y), self.box.centre)
        return 1 + (radius - self.first) / self.step, turn

    def _point(self, ring: int, outwards: float, place: float) -> Point:
        (count, start), (x, y) = self.divisions[ring], self.box.centre
        angle, radius = (start + place / count) * math.tau, self._radius(ring + outwards)
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    def _round(self, ring: int, turn: float) -> float:
        count, start = self.divisions[ring]
        return (turn - start) * count

    def _cell(self, ring: int, turn: float) -> Cell:
        return ring, math.floor(self._round(ring, turn)) % self.divisions[ring][0]

    def _inner_side(self, ring: int, place: int) -> Side:
        count, start = self.divisions[ring]
        return self._cell(ring - 1, start + (place + 0.5) / count), (ring, place % count)

    def _back_side(self, ring: int, place: int) -> Side:
        return (ring, (place - 1) % self.counts[ring]), (ring, place % self.counts[ring])

    @property
    def sides(self) -> Sequence[Side]:
        cells = [(r, at) for r, (n, _) in enumerate(self.divisions) if r for at in range(n)]
        spokes = [self._back_side(*cell) for cell in cells if not self.is_border(cell)]
        return spokes + [self._inner_side(*cell) for cell in cells]

    def cell_at(self, x: float, y: float) -> Cell:
        ring, turn = self._place(x, y)
        return self._cell(min(max(math.floor(ring), 0), len(self.counts)), turn)

    def middle(self, cell: Cell) -> Point:
        return self._point(cell[0], 0.5, cell[1] + 0.5) if cell[0] else self.box.centre

    def along(self, side: Side, share: float) -> Point:
        before, (ring, place) = side
        is_spoke = before[0] == ring
        return self._point(ring, share, place) if is_spoke else self._point(ring, 0, place + share)

    def covered(self, segment: Segment) -> Cover | None:
        (x0, y0), (x1, y1) = segment
        (inner, turn), (outer, end) = self._place(x0, y0), self._place(x1, y1)
        sweep, last = (end - turn + 0.5) % 1 - 0.5, len(self.counts)
        ring = _line(inner, outer, self._place((x0 + x1) / 2, (y0 + y1) / 2)[0])
        if ring is not None and 1 <= ring <= last:
            stretch = _spans(self._round(ring, turn), self._round(ring, turn + sweep))
            return [(self._inner_side(ring, place), share) for place, share in stretch]
        cover = []
        for ring, share in (span for span in _spans(inner, outer) if span[1] > _OFF):
            ends = (self._round(ring, at) for at in (turn, turn + sweep))
            if not 1 <= ring < last or (place := _line(*ends)) is None:
                return None
            cover.append((self._back_side(ring, place), share))
        return cover or None


def _steps(values: Iterable[float]) -> int:
    """How many equal steps the values span."""
    ordered = sorted(values)
    gaps = [high - low for low, high in pairwise(ordered) if high - low > 2 * _SAME]
    count = round((ordered[-1] - ordered[0]) / sorted(gaps)[(len(gaps) - 1) // 2]) if gaps else 0
    return count if count <= _MOST_CELLS else 0


def _rows(paths: Sequence[Path]) -> Rows | None:
    across, down = (_steps({p[axis] for path in paths for p in path.points}) for axis in (0, 1))
    return Rows(around(path.box for path in paths), across, down) if min(across, down) > 2 else None


def _polar(point: Point, centre: Point) -> Point:
    x, y = point[0] - centre[0], point[1] - centre[1]
    return math.hypot(x, y), math.atan2(x, -y) / math.tau


def _centre(paths: Sequence[Path]) -> Point:
    """The centre of the circle through the outermost points. Openings make their box too small."""
    points = np.array([point for path in paths for point in path.points])
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    for depth in (2.5, 1, _SAME):
        radii = np.hypot(*(points - centre).T)
        rim = points[radii > radii.max() - depth]
        terms = np.column_stack((2 * rim, np.ones(len(rim))))
        centre = np.linalg.lstsq(terms, (rim**2).sum(axis=1), rcond=None)[0][:2]
    return float(centre[0]), float(centre[1])


def _division(turns: Sequence[float], radius: float) -> tuple[int, float] | None:
    """The fewest equal cells that have a corner wherever a wall ends on their inner circle."""
    apart = np.array(turns) - turns[0]
    for count in range(3, int(math.tau * radius / (6 * _SAME))):
        steps = apart * count
        if abs(steps - steps.round()).max() * math.tau * radius / count < _SAME:
            return count, turns[0] % (1 / count) - 1 / count
    return None


def _rings(paths: Sequence[Path]) -> Rings | None:
    x, y = centre = _centre(paths)
    placed = [[_polar(point, centre) for point in path.points] for path in paths]
    radii = [radius for path in placed for radius, _ in path]
    first, last = min(radii), max(radii)
    if (count := _steps(radii)) < 2:
        return None
    step = (last - first) / count
    corners: dict[int, list[float]] = defaultdict(list)
    for path, places in zip(paths, placed, strict=True):
        circles = [(round((radius - first) / step), turn) for radius, turn in places]
        for circle, turn in () if path.closed else (circles[0], circles[-1]):
            corners[circle].append(turn)
        for (one, turn), (other, _) in pairwise(circles):
            for circle in range(min(one, other), max(one, other) + 1) if one != other else ():
                corners[circle].append(turn)
    divisions = [(1, 0.0)]
    for circle in range(count):
        found = _division(corners[circle], first + circle * step) if corners[circle] else None
        divisions.append(found or divisions[-1])
    box = Box(x - last, y - last, x + last, y + last)
    return Rings(box, first, step, (*divisions, divisions[-1])) if divisions[1][0] > 1 else None


def find_lattice(paths: Sequence[Path]) -> MazeLattice | None:
    """The likeliest lattice for the strokes. `covered` tells whether they do lie on it."""
    steps = [(a, b) for path in paths for a, b in segments(path)]
    if not steps:
        return None
    slant = median(min(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in steps)
    return _rows(paths) if slant < 0.01 else _rings(paths)
