"""Keeping blocked words from being read down or diagonally through a list of words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from gridpress.engine.problems import Problem
from gridpress.engine.words.fill import blocked_lexicon
from gridpress.engine.words.scan import GAP, Cell, flatten

_GLARING = 4  # letters: a word this long catches the eye in any direction
_FAMILY = 3  # the fewest words that make a word family
_PATIENCE = 300  # changes that gain nothing, after which the search ends

Item = TypeVar("Item")


class Stray(NamedTuple):
    """A blocked word that takes one letter from each of several rows."""

    word: str
    rows: tuple[int, ...]
    glaring: bool  # it reads straight down, or is long
    forced: bool  # by a word family: KKK in a list of K words, or FAT among rhymes of CAT


def _is_forced(cells: Sequence[Cell], rows: Sequence[str]) -> bool:
    """Whether all of its letters but one are what most of the words have in that place."""
    unusual = 0
    for row, column in cells:
        alike = Counter(other[column] for other in rows)[rows[row][column]]
        if alike < _FAMILY or 2 * alike <= len(rows):
            unusual += 1
    return unusual <= 1


def _padded(rows: Sequence[str]) -> list[str]:
    width = max(map(len, rows))
    return [row.ljust(width, GAP) for row in rows]


def strays_through(
    rows: Sequence[str], blocked: frozenset[str], boxed: bool = False
) -> Iterator[Stray]:
    """Down, up and diagonally through `rows`, which start at one margin.

    Unless the letters are `boxed`, their widths differ, and only the first column is straight.
    """
    rows = _padded(rows)
    flat, stride = flatten(rows)
    for hit in blocked_lexicon(blocked).scan(flat, stride):
        if hit.cells.step == 1:
            continue
        cells = [divmod(at, stride) for at in hit.cells]
        down = hit.cells.step == stride and "".join(flat[at] for at in hit.cells) == hit.word
        straight = boxed or cells[0][1] == 0
        glaring = (down and straight) or len(hit.word) >= _GLARING
        yield Stray(hit.word, tuple(row for row, _ in cells), glaring, _is_forced(cells, rows))


def strays_over_gaps(
    shown: Sequence[str], rows: Sequence[str], blocked: frozenset[str]
) -> Iterator[Stray]:
    """Down and up the letters of `rows` that are `shown`, skipping the others."""
    shown, rows = _padded(shown), _padded(rows)
    for column in range(len(shown[0])):
        cells = [(at, column) for at, row in enumerate(shown) if row[column].isalpha()]
        letters = "".join(shown[at][column] for at, _ in cells)
        for hit in blocked_lexicon(blocked).scan(*flatten([letters])):
            own = [cells[at] for at in hit.cells]
            glaring = len(hit.word) >= _GLARING
            yield Stray(hit.word, tuple(row for row, _ in own), glaring, _is_forced(own, rows))


def _harm(strays: Sequence[Stray]) -> tuple[int, int, int]:
    unforced = [stray for stray in strays if not stray.forced]
    return sum(stray.glaring for stray in unforced), len(unforced), len(strays)


def pick(items: Sequence[Item], random: Random) -> Item:
    # Only `random()` gives the same numbers in every version of Python.
    return items[int(random.random() * len(items))]


def cleared(
    items: list[Item],
    strays_in: Callable[[list[Item]], list[Stray]],
    changed: Callable[[list[Item], int], list[Item]],
    random: Random,
) -> list[Item]:
    """Applies `changed` to rows that hold a stray word, until as few strays remain as possible."""
    strays, idle = strays_in(items), 0
    while strays and idle < _PATIENCE:
        target = pick([stray for stray in strays if not stray.forced] or strays, random)
        trial = changed(items, pick(target.rows, random))
        found = strays_in(trial)
        idle = 0 if _harm(found) < _harm(strays) else idle + 1
        if _harm(found) <= _harm(strays):
            items, strays = trial, found
    return items


def glaring_words(strays: Sequence[Stray], through: str) -> list[Problem]:
    """A flaw for each blocked word that a reader would see."""
    words = sorted({stray.word for stray in strays if stray.glaring and not stray.forced})
    return [blocked_flaw(word, through) for word in words]


def blocked_flaw(word: str, place: str) -> Problem:
    message = f"the blocked word {word} can be read {place}"
    return Problem("", message, check="blocked-word", subject=word)
