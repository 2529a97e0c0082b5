"""Laying a list's words in a grid: evenly over the directions, spread out, and crossing."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from gridpress.engine.shapes import Mask
from gridpress.engine.words.letter_grid import LetterGrid
from gridpress.engine.wordsearch.difficulty import Difficulty

MAX_UNEVENNESS = 2  # between the most and the least used direction
_MIN_ZONE_COVERAGE = 0.5  # of the whole grid's
_LOOKS = 4  # openings compared for each word
_CAREFUL_LOOKS = 40
_EXTRA_CROSSING = 0.15  # aimed for, over what the difficulty requires

Objection = Callable[[LetterGrid, str, range], bool]


def _some(cells: int, count: int, random: Random) -> list[int]:
    """Up to `count` cells of a set, each the first at or after a random point."""
    picked: list[int] = []
    while cells and len(picked) < count:
        skip = random.randrange(cells.bit_length())
        rest = cells >> skip
        picked.append(skip + (rest & -rest).bit_length() - 1)
        cells ^= 1 << picked[-1]
    return picked


def _opening(
    grid: LetterGrid,
    word: str,
    steps: Sequence[int],
    cross: bool,
    random: Random,
    objects: Objection | None,
) -> tuple[int, int] | None:
    """The start and step at which to lay `word`, trying `steps` in their order."""
    options = []
    for step in steps:
        fits, crosses = grid.openings(word, step)
        preferred = crosses if cross else fits & ~crosses
        options.append((not preferred, step, preferred, fits & ~preferred))
        if preferred and not objects:
            break
    coverage = list(zip(grid.zones, grid.coverage(), strict=True))
    for _, step, preferred, others in sorted(options, key=lambda option: option[0]):
        line = sum(1 << index * abs(step) for index in range(len(word)))

        def crowding(start: int, step: int = step, line: int = line) -> float:
            cells = line << min(start, start + (len(word) - 1) * step)
            return sum((cells & zone).bit_count() * share for zone, share in coverage)

        for cells in (preferred, others):
            starts = _some(cells, _CAREFUL_LOOKS if objects else _LOOKS, random)
            for start in sorted(starts, key=crowding):
                run = range(start, start + len(word) * step, step)
                if not (objects and objects(grid, word, run)):
                    return start, step
    return None


def lay_out(
    words: Sequence[str],
    mask: Mask,
    difficulty: Difficulty,
    random: Random,
    objects: Objection | None = None,
) -> LetterGrid | str:
    """A grid with every word in it, or the word that found no room."""
    grid = LetterGrid(mask)
    used = dict.fromkeys(map(grid.step, difficulty.directions), 0)
    for word in sorted(words, key=lambda word: -len(word) - 2 * random.random()):
        steps = sorted(used, key=lambda step: used[step] + random.random())
        least = used[steps[0]]
        even = [step for step in steps if used[step] < least + MAX_UNEVENNESS]
        cross = grid.crossing_words() < (difficulty.crossing + _EXTRA_CROSSING) * len(grid.laid)
        opening = _opening(grid, word, even, cross, random, objects) or _opening(
            grid, word, steps[len(even) :], cross, random, objects
        )
        if opening is None:
            return word
        grid.lay(word, *opening)
        used[opening[1]] += 1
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
