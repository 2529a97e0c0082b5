"""Putting a word's letters in an order that reads as nothing."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise, permutations
from random import Random

from gridpress.engine.language import Language
from gridpress.engine.words.blocked import MIN_LETTERS
from gridpress.engine.words.columns import cleared, strays_through
from gridpress.engine.words.dictionary import anagrams

_TRIES = 300
_EVERY_ORDER = 6  # letters: for a word no longer than this, no order goes untried
_COMPARED = 6  # acceptable shuffles, of which the least like the word is taken


def _holds(letters: str, words: Collection[str]) -> bool:
    ends = range(MIN_LETTERS, len(letters) + 1)
    return any(
        letters[start:end] in words for end in ends for start in range(end - MIN_LETTERS + 1)
    )


def is_acceptable(
    order: str, word: str, language: Language, blocked: Collection[str], listed: Collection[str]
) -> bool:
    """Whether `order` is no word, and holds no `listed` word and, either way, no `blocked` one."""
    if order == word or order in listed or order in anagrams(word, language):
        return False
    return not (_holds(order, listed) or _holds(order, blocked) or _holds(order[::-1], blocked))


def _orders(word: str, random: Random) -> Iterator[str]:
    # Only `random()` gives the same numbers in every version of Python.
    for _ in range(_TRIES):
        yield "".join(sorted(word, key=lambda _: random.random()))
    if len(word) <= _EVERY_ORDER:
        yield from map("".join, permutations(word))


def _likeness(order: str, word: str) -> int:
    in_place = sum(new == old for new, old in zip(order, word, strict=True))
    together = sum(a + b in word for a, b in pairwise(order))
    return in_place + together + (order[0] == word[0]) + len(word) * (order == word[::-1])


def shuffle(
    word: str,
    language: Language,
    blocked: Collection[str],
    listed: Collection[str],
    random: Random,
    compared: int = _COMPARED,
) -> str | None:
    """A sound order of the `word`'s grid letters, or None if none was found."""
    sound = (o for o in _orders(word, random) if is_acceptable(o, word, language, blocked, listed))
    return min(islice(sound, compared), key=lambda order: _likeness(order, word), default=None)


def reshuffled(
    shuffles: Sequence[str],
    words: Sequence[str],
    language: Language,
    blocked: frozenset[str],
    listed: Collection[str],
    random: Random,
) -> list[str]:
    """The `shuffles` of `words`, changed until no blocked word reads down through their list."""

    def changed(orders: list[str], at: int) -> list[str]:
        # Compare fewer shuffles here, or a short word would always get the same order.
        another = shuffle(words[at], language, blocked, listed, random, compared=2)
        return [*orders[:at], another or orders[at], *orders[at + 1 :]]

    return cleared(
        list(shuffles), lambda orders: list(strays_through(orders, blocked)), changed, random
    )
