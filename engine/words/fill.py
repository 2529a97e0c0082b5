"""Filling the cells that no word uses, without spelling anything that should not be there."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random

from gridpress.engine.language import Language
from gridpress.engine.words.letter_grid import LetterGrid, members
from gridpress.engine.words.scan import Hit, Lexicon

_ROUNDS = 200


@lru_cache(maxsize=16)
def blocked_lexicon(words: frozenset[str]) -> Lexicon:
    return Lexicon(words)


def strays(
    cells: Iterable[str], stride: int, homes: Iterable[int], lexicons: Iterable[Lexicon]
) -> list[Hit]:
    """Listed or blocked words that can be read anywhere but wholly inside one listed entry."""
    flat, homes = "".join(cells), list(homes)

    def is_inside_an_entry(hit: Hit) -> bool:
        ends = 1 << hit.cells[0] | 1 << hit.cells[-1]
        return any(ends & home == ends for home in homes)

    hits = (hit for lexicon in lexicons for hit in lexicon.scan(flat, stride))
    return [hit for hit in hits if not is_inside_an_entry(hit)]


def fill(
    grid: LetterGrid,
    lexicons: Sequence[Lexicon],
    message: str,
    decoys: float,
    language: Language,
    random: Random,
) -> list[str] | str:
    """The flat grid, or the stray word that this layout cannot be rid of."""
    cells, free = grid.cells.copy(), list(members(grid.empty))
    for at, letter in zip(free, message, strict=False):
        cells[at] = letter
    free = free[len(message) :]
    own = "".join(word for word, _, _ in grid.laid)
    total = sum(language.frequencies)
    weights = list(
        accumulate(
            (1 - decoys) * frequency / total + decoys * own.count(letter) / (len(own) or 1)
            for letter, frequency in zip(language.alphabet, language.frequencies, strict=True)
        )
    )
    homes, loose = [home for _, _, home in grid.laid], set(free)
    redraw = free
    for _ in range(_ROUNDS):
        drawn = random.choices(language.alphabet, cum_weights=weights, k=len(redraw))
        for at, letter in zip(redraw, drawn, strict=True):
            cells[at] = letter
        _camouflage(cells, free, set(own) - set(message), random)
        redraw = []
        for hit in strays(cells, grid.stride, homes, lexicons):
            if not (movable := [at for at in hit.cells if at in loose]):
                return hit.word
            redraw.append(random.choice(movable))
        if not redraw:
            return cells
    return hit.word


def _camouflage(cells: list[str], free: list[int], letters: set[str], random: Random) -> None:
    """A lone Q or Ñ would give its word away, so the filler has each of the words' letters."""
    filler = [cells[at] for at in free]
    for letter in sorted(letters.difference(filler)):
        counts = Counter(filler)
        spare = [i for i, old in enumerate(filler) if old not in letters or counts[old] > 1]
        if spare:
            index = random.choice(spare)
            cells[free[index]] = filler[index] = letter
