"""Finding fields of letters that sit in rows and columns."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise, product
from operator import attrgetter
from statistics import median

from gridpress.checks.kinds.wordsearch.solver import Cell
from gridpress.checks.model.page import UNKNOWN, Glyph

Field = dict[Cell, Glyph]
Anchor = Callable[[Glyph], float]

_ROOMY = 0.75  # ems from one letter to the next; in a word they stand closer
_WIDEST_CAPITALS = 0.95  # ems, on average
_TOUCHING = 0.15  # ems between a letter and a blank of the same word
_SLACK = 0.25  # of the pitch: how far from its neighbour's row or column a letter may stand
_SEED = 4  # letters in a row, evenly spaced
_LEAST = 12  # cells
_NEIGHBOURS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))


def middle(glyph: Glyph) -> float:
    return (glyph.box[0] + glyph.box[2]) / 2


def left(glyph: Glyph) -> float:
    return glyph.box[0]


# Programs centre a letter in its cell, or start it at the cell's left.
ANCHORS: tuple[Anchor, ...] = (middle, left)


def is_letter(glyph: Glyph) -> bool:
    return len(glyph.text) == 1 and (glyph.text.isalpha() or glyph.text == UNKNOWN)


def _beside_blanks(glyphs: Sequence[Glyph]) -> Iterator[int]:
    """The letters beside blanks, as in C_M_T, which stand as far apart as a grid's."""
    for before, after in pairwise(glyphs):
        if before.text == "_" or after.text == "_":
            letter, gap = after if before.text == "_" else before, after.box[0] - before.box[2]
            level = abs(before.baseline - after.baseline) < 0.3 * letter.size
            if level and is_letter(letter) and abs(gap) < _TOUCHING * letter.size:
                yield letter.turn


class LetterField:
    """A page's letters, with how much room each has and a way to find them by place."""

    def __init__(self, glyphs: Sequence[Glyph]) -> None:
        self.signs = [g for g in glyphs if g.text.isalnum() or g.text == UNKNOWN]
        self.room = room = dict.fromkeys((glyph.turn for glyph in self.signs), float("inf"))
        for before, after in pairwise(self.signs):
            if abs(before.baseline - after.baseline) < 0.3 * (size := after.size):
                (a0, _, a2, _), (b0, _, b2, _) = before.box, after.box
                lefts, middles = abs(b0 - a0), abs(b0 + b2 - a0 - a2) / 2
                apart = lefts if lefts > middles else middles
                if apart > 0.1 * size:  # or else one is printed over the other
                    room[after.turn] = apart
                    if apart < room[before.turn]:
                        room[before.turn] = apart
        for turn in _beside_blanks(glyphs):
            room[turn] = 0
        self.roomy = [g for g in self.signs if room[g.turn] >= _ROOMY * g.size and is_letter(g)]
        rows: dict[float, list[Glyph]] = defaultdict(list)
        for baseline, run in groupby(self.roomy, attrgetter("baseline")):
            rows[round(baseline, 1)] += run
        self.baselines = sorted(rows)
        self.rows = [sorted(rows[baseline], key=middle) for baseline in self.baselines]
        self._middles = [[middle(glyph) for glyph in row] for row in self.rows]

    def beside(
        self, glyph: Glyph, right: float, down: float, pitch: tuple[float, float]
    ) -> Glyph | None:
        """The letter so far from this one; of two in one place, the one on top."""
        (across, tall), found = pitch, None
        x, y, slack = middle(glyph) + right, glyph.baseline + down, _SLACK * across
        first = bisect_left(self.baselines, y - _SLACK * tall)
        for index in range(first, bisect_right(self.baselines, y + _SLACK * tall)):
            middles = self._middles[index]
            start = bisect_left(middles, x - 2 * slack)
            for place in range(start, bisect_right(middles, x + 2 * slack)):
                other = self.rows[index][place]
                if (
                    (
                        abs(middles[place] - x) < slack
                        or abs(other.box[0] - glyph.box[0] - right) < slack
                    )
                    and 0.7 < other.size / glyph.size < 1.4
                    and self.room[other.turn] > 0.7 * across
                    and (found is None or other.turn > found.turn)
                ):
                    found = other
        return found


def _even_step(run: Sequence[Glyph]) -> float | None:
    for anchor in ANCHORS:
        steps = [anchor(after) - anchor(before) for before, after in pairwise(run)]
        if max(steps) - min(steps) < max(0.8, 0.06 * steps[0]) and steps[0] < 8 * run[0].size:
            return sum(steps) / len(steps)
    return None


def _row_step(letters: LetterField, run: Sequence[Glyph], across: float) -> float | None:
    """How far off the nearest row is that has letters in this run's columns."""
    start = run[0]
    near = (abs(y - start.baseline) for y in letters.baselines)
    for step in sorted(step for step in near if 0.7 * start.size < step < 3 * across):
        for down in (step, -step):
            found = [letters.beside(glyph, 0, down, (across, 1)) for glyph in run]
            if found.count(None) <= 1:
                return step
    return None


def _grow(letters: LetterField, start: Glyph, pitch: tuple[float, float], taken: set[int]) -> Field:
    field, queue, used = {(0, 0): start}, [(0, 0)], {start.turn}
    for row, column in queue:
        glyph = field[row, column]
        for down, across in _NEIGHBOURS:
            cell = row + down, column + across
            if cell not in field:
                found = letters.beside(glyph, across * pitch[0], down * pitch[1], pitch)
                if found and found.turn not in used and found.turn not in taken:
                    field[cell] = found
                    used.add(found.turn)
                    queue.append(cell)
    return field


def _medians(places: Iterable[tuple[int, float]]) -> dict[int, float]:
    lines: dict[int, list[float]] = defaultdict(list)
    for index, place in places:
        lines[index].append(place)
    return {index: median(lines[index]) for index in sorted(lines)}


def _scale(medians: Mapping[int, float]) -> tuple[float, float]:
    """The place of line 0 and the pitch, unmoved by a few lines that are out of place."""
    known = list(medians.items())
    pairs = zip(known, known[len(known) // 2 :], strict=False)
    pitch = median((b - a) / (j - i) for (i, a), (j, b) in pairs)
    return median(place - index * pitch for index, place in known), pitch


class Fit:
    """The even lattice that is closest to a field."""

    def __init__(self, field: Field) -> None:
        self.field = field
        ways = []
        for anchor in ANCHORS:
            places = [(cell[1], anchor(glyph)) for cell, glyph in field.items()]
            columns = _medians(places)
            errors = sorted(abs(place - columns[column]) for column, place in places)
            ways.append((errors[len(errors) * 85 // 100], anchor, columns))
            if ways[-1][0] < 0.05:
                break
        self.scatter, self.anchor, columns = min(ways, key=lambda way: way[0])
        self._start, self.across = _scale(columns)
        rows = _medians((cell[0], glyph.baseline) for cell, glyph in field.items())
        self.baseline, self.down = _scale(rows)
        sample = list(field.values())[:: len(field) // 25 + 1]
        self.size = median(glyph.size for glyph in sample)
        self.x = self._start + median(middle(glyph) - self.anchor(glyph) for glyph in sample)
        self.y = self.baseline - 0.35 * self.size  # half the height of a capital

    def offset(self, cell: Cell) -> float:
        """How far a letter stands from its place."""
        glyph = self.field[cell]
        aside = self.anchor(glyph) - self._start - cell[1] * self.across
        return max(abs(aside), abs(glyph.baseline - self.baseline - cell[0] * self.down))


def extent(cells: Iterable[Cell]) -> tuple[range, range]:
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def is_full(field: Field) -> bool:
    rows, columns = extent(field)
    return len(field) == len(rows) * len(columns)


def _is_grid(field: Field) -> bool:
    if len(field) < _LEAST or min(map(len, extent(field))) < 3:
        return False
    fit = Fit(field)
    if fit.across < _WIDEST_CAPITALS * fit.size:  # words in a wide face all but line up by chance
        return sum(fit.offset(cell) < 0.05 * fit.across for cell in field) > 0.85 * len(field)
    return fit.scatter < 0.12 * fit.across


def grown_fields(letters: LetterField) -> Iterator[Field]:
    """Each field that can be reached, cell by cell, from a few evenly spaced letters."""
    taken: set[int] = set()
    tried: set[int] = set()
    # Rows like many others go first, or a title in spaced letters would claim parts of the grid.
    alike = Counter((round(row[0].size), len(row)) for row in letters.rows)
    for row in sorted(letters.rows, key=lambda r: -len(r) * alike[round(r[0].size), len(r)]):
        for index in range(len(row) - _SEED + 1):
            if row[index].turn in tried:
                continue
            run = row[index : index + _SEED]
            across = _even_step(run)
            if not across or letters.room[run[1].turn] < 0.7 * across:
                continue
            if down := _row_step(letters, run, across):
                field = _grow(letters, run[0], (across, down), taken)
                turns = {glyph.turn for glyph in field.values()}
                tried |= turns
                if _is_grid(field):
                    taken |= turns
                    yield field


def with_holes_filled(field: Field, glyphs: Iterable[Glyph], letters: LetterField) -> Field:
    """Add what stands in an empty cell: a digit, a hyphen, a letter out of place or out of size."""
    if is_full(field):
        return field
    fit, (rows, columns) = Fit(field), extent(field)
    # Where signs are many they stand for empty cells.
    signs_count = len(field) > 0.9 * len(rows) * len(columns)
    used, filled = {glyph.turn for glyph in field.values()}, dict(field)
    for glyph in glyphs:
        if glyph.turn in used or len(glyph.text) != 1 or glyph.text.isspace():
            continue
        cell = (
            round((glyph.baseline - fit.baseline) / fit.down),
            round((middle(glyph) - fit.x) / fit.across),
        )
        if cell in field or cell[0] not in rows or cell[1] not in columns:
            continue
        if glyph.turn not in letters.room:
            if signs_count and glyph.text in "-'’&.":
                filled.setdefault(cell, glyph)
        elif letters.room[glyph.turn] > 0.5 * fit.across:
            around = product((-1, 0, 1), repeat=2)
            neighbours = sum((cell[0] + r, cell[1] + c) in field for r, c in around)
            if neighbours >= 2 and (abs(glyph.size / fit.size - 1) < 0.04 or signs_count):
                filled[cell] = glyph
    return filled
