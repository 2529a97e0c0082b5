"""Every way to fit a list of words into a grid's slots, by striking out letters from squares."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from gridpress.checks.kinds.crisscross.model import Slot
from gridpress.checks.reading.lattices import Position

MOST_GUESSES = 20_000

Fill = dict[Position, str]
_Candidates = dict[Slot, set[str]]


class TooHard(Exception):
    """The search was given up, so nothing is proved."""


def _narrowed(candidates: _Candidates, stock: Counter[str]) -> _Candidates | None:
    """The candidates without words that a crossing rules out or that are used up; None if stuck."""
    while True:
        possible: dict[Position, set[str]] = {}
        for slot, words in candidates.items():
            for index, at in enumerate(slot):
                letters = {word[index] for word in words}
                possible[at] = possible.get(at, letters) & letters
        used = Counter(word for words in candidates.values() if len(words) == 1 for word in words)
        left = {
            slot: {
                word
                for word in words
                if used[word] + (len(words) > 1) <= stock[word]
                and all(letter in possible[at] for at, letter in zip(slot, word, strict=True))
            }
            for slot, words in candidates.items()
        }
        if not all(left.values()) or len(set().union(*left.values())) < len(stock):
            return None
        if left == candidates:
            return left
        candidates = left


def fills(
    slots: Sequence[Slot], words: Sequence[str], given: Mapping[Position, str]
) -> Iterator[Fill]:
    """Each way to fill the slots that uses every word once."""
    if sorted(map(len, slots)) != sorted(map(len, words)):
        return

    def fits(word: str, slot: Slot) -> bool:
        pairs = zip(slot, word, strict=False)
        return len(word) == len(slot) and all(given.get(at, own) == own for at, own in pairs)

    stock = Counter(words)
    waiting = [{slot: {word for word in stock if fits(word, slot)} for slot in slots}]
    for _ in range(MOST_GUESSES):
        if not waiting:
            return
        if (left := _narrowed(waiting.pop(), stock)) is None:
            continue
        if doubtful := [slot for slot in slots if len(left[slot]) > 1]:
            slot = min(doubtful, key=lambda each: len(left[each]))
            waiting += (left | {slot: {word}} for word in sorted(left[slot]))
        else:
            yield {at: own for slot in slots for at, own in zip(slot, *left[slot], strict=True)}
    raise TooHard
