"""Laying a list's words in a grid: evenly over the directions, spread out, apart, and crossing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from gridpress.engine.kinds.wordsearch.bundles import Bundles
from gridpress.engine.kinds.wordsearch.difficulty import Difficulty
from gridpress.engine.shapes import Mask
from gridpress.engine.words.letter_grid import LetterGrid, line

MAX_UNEVENNESS = 2  # between the most and the least used direction
_MIN_ZONE_COVERAGE = 0.5  # of the whole grid's
_LOOKS = 3  # openings compared for each word
_CAREFUL_LOOKS = 40
_THIN = 0.7  # of its cells are empty, in a zone that wants more words
_SPREAD = 3  # cells of room are worth giving up for each letter in such a zone
_REPAIRS = 20  # of a layout that has a flaw or too many bundles
_LIFTED, _LIFTED_BESIDES = 0.9, 0.5  # in a repair: of the words in bundles, and of the rest

Laid = tuple[str, range, int]  # as in `LetterGrid.laid`
Objection = Callable[[LetterGrid, str, range], bool]


def _some(cells: int, count: int, random: Random) -> list[int]:
    """Up to `count` cells of a set, each the first at or after a random point."""
    picked: list[int] = []
    while cells and len(picked) < count:
        skip = int(random.random() * cells.bit_length())
        rest = cells >> skip
        picked.append(skip + (rest & -rest).bit_length() - 1)
        cells ^= 1 << picked[-1]
    return picked


def _choices(
    grid: LetterGrid, bundles: Bundles, word: str, steps: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Steps with sets of starts, the best first: clear of parallel words, and crossing.

    Words that cross share the room that they keep clear, which leaves more for the rest.
    """
    clear, others = [], []
    for step in steps:
        fits, crosses = grid.openings(word, step)
        if not fits:
            continue
        beside = bundles.starts_beside(len(word), step)
        if crossing := crosses & ~beside:
            yield step, crossing
        clear.append((step, fits & ~beside & ~crosses))
        others.append((step, fits & beside))
    yield from clear
    # Joining a bundle gives one word away, and starting a bundle gives two.
    lone = {step: bundles.starts_beside(len(word), step, lone=True) for step, _ in others}
    yield from ((step, starts & ~lone[step]) for step, starts in others)
    yield from ((step, starts & lone[step]) for step, starts in others)


def _opening(
    grid: LetterGrid,
    bundles: Bundles,
    word: str,
    choices: Iterable[tuple[int, int]],
    random: Random,
    objects: Objection | None,
) -> tuple[int, int] | None:
    """The start and step at which to lay `word`: of a few, that which leaves most room."""
    for step, cells in choices:
        if not cells:
            continue
        starts = _some(cells, _CAREFUL_LOOKS if objects else _LOOKS, random)
        if len(starts) > 1:
            starts.sort(key=_cost(grid, bundles, len(word), step))
        for start in starts:
            if not (objects and objects(grid, word, range(start, start + len(word) * step, step))):
                return start, step
    return None


def _cost(grid: LetterGrid, bundles: Bundles, length: int, step: int) -> Callable[[int], int]:
    """The cost of each start: the room taken from parallel words, less the gain in spread."""
    lowest = line(length, step)
    free, back = grid.empty & ~bundles.near(step), min(0, (length - 1) * step)
    thin = sum([z for z in grid.zones if (z & grid.empty).bit_count() > _THIN * z.bit_count()])

    def cost(start: int) -> int:
        cells = lowest << start + back
        return (bundles.around(cells) & free).bit_count() - _SPREAD * (cells & thin).bit_count()

    return cost


def _layout(
    words: Iterable[str],
    mask: Mask,
    difficulty: Difficulty,
    random: Random,
    objects: Objection | None,
    kept: Sequence[Laid],
) -> tuple[LetterGrid, Bundles] | str:
    """Lays the words around those `kept` from another layout, or returns a word that fails."""
    grid = LetterGrid(mask)
    bundles, used = Bundles(grid), dict.fromkeys(map(grid.step, difficulty.directions), 0)
    # Diagonals go first: few of them are long, and each keeps more of its neighbours clear.
    straight = {step: abs(step) in (1, grid.stride) for step in used}

    def lay(word: str, start: int, step: int) -> None:
        grid.lay(word, start, step)
        bundles.add(grid.laid[-1][2], step)
        used[step] += 1

    for word, run, _ in kept:
        lay(word, run.start, run.step)
    rest = set(words) - {word for word, _, _ in kept}
    for word in sorted(sorted(rest), key=lambda word: -len(word) - 2 * random.random()):
        steps = sorted(used, key=lambda step: used[step] + random.random() + straight[step])
        most = min(used.values()) + MAX_UNEVENNESS
        even = [step for step in steps if used[step] < most]
        uneven = [step for step in steps if used[step] >= most]
        groups = (_choices(grid, bundles, word, group) for group in (even, uneven))
        opening = _opening(grid, bundles, word, chain.from_iterable(groups), random, objects)
        if opening is None:
            return word
        lay(word, *opening)
    return grid, bundles


def lay_out(
    words: Sequence[str],
    mask: Mask,
    difficulty: Difficulty,
    random: Random,
    objects: Objection | None = None,
    kept: Sequence[Laid] = (),
) -> LetterGrid | str:
    """A grid with every word in it, or the word that found no room.

    Words that end up in bundles are laid again, but a crowded grid is not refused for them.
    """
    layout = _layout(words, mask, difficulty, random, objects, kept)
    if isinstance(layout, str):
        return layout
    grid, bundles = layout
    lacking = len(flaws(grid, difficulty))
    for _ in range(0 if objects else _REPAIRS):
        if not lacking and len(bundles) <= difficulty.bundled * len(words):
            break
        # Others are lifted with them, to make room.
        kept = [
            laid
            for laid in grid.laid
            if random.random() > (_LIFTED if laid[2] in bundles else _LIFTED_BESIDES)
        ]
        layout = _layout(words, mask, difficulty, random, None, kept)
        if not isinstance(layout, str) and (lacking or len(layout[1]) <= len(bundles)):
            faults = len(flaws(layout[0], difficulty))
            if (faults, len(layout[1])) <= (lacking, len(bundles)):
                (grid, bundles), lacking = layout, faults
    return grid


def flaws(grid: LetterGrid, difficulty: Difficulty) -> list[str]:
    """The marks of a good grid that this one lacks."""
    found = []
    used = Counter(run.step for _, run, _ in grid.laid)
    counts = [used[grid.step(direction)] for direction in difficulty.directions]
    # Nor may a direction go unused while there are words enough for all.
    if max(counts) - min(counts) > MAX_UNEVENNESS or counts.count(0) > max(
        0, len(counts) - len(grid.laid)
    ):
        found.append(f"directions are used from {min(counts)} to {max(counts)} times")
    if len(grid.laid) > 1 and grid.crossing_words() < difficulty.crossing * len(grid.laid):
        found.append(f"only {grid.crossing_words()} of {len(grid.laid)} words cross another")
    overall = 1 - grid.empty.bit_count() / grid.all.bit_count()
    if len(grid.laid) >= len(grid.zones) and min(grid.coverage()) < overall * _MIN_ZONE_COVERAGE:
        found.append("part of the grid holds few words")
    return found
