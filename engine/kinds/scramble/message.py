"""Choosing words that have the message's letters, and ringing those letters."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random

from gridpress.engine.plan.contract import Contract, caps
from gridpress.engine.words.clashes import Clashes
from gridpress.engine.words.entries import Entry

_CANDIDATES = 60  # spare words that are tried for each exchange


def lacking(message: str, entries: Iterable[Entry]) -> Counter[str]:
    return Counter(message) - Counter("".join(entry.letters for entry in entries))


def _exchanged(
    message: str,
    chosen: Sequence[Entry],
    spare: Sequence[Entry],
    contract: Contract,
    clashes: Clashes | None,
) -> list[Entry] | None:
    """The list with one word changed, so that it lacks fewer letters and keeps the caps."""
    short = lacking(message, chosen)
    useful = sorted(spare, key=lambda entry: -(short & Counter(entry.letters)).total())
    lists = (
        [*chosen[:at], new, *chosen[at + 1 :]]
        for new in useful[:_CANDIDATES]
        if new not in chosen and not short.keys().isdisjoint(new.letters)
        for at in range(len(chosen))
    )
    for words in sorted(lists, key=lambda words: lacking(message, words).total()):
        if lacking(message, words).total() >= short.total():
            break
        letters = [entry.letters for entry in words]
        if not (caps(letters, contract) or (clashes and clashes.spoil(letters))):
            return words
    return None


def spelling(
    message: str,
    chosen: Sequence[Entry],
    spare: Sequence[Entry],
    contract: Contract,
    clashes: Clashes | None = None,
) -> Sequence[Entry]:
    """As many words as were `chosen`, and as near to having the `message` as exchanges get."""
    while lacking(message, chosen) and (
        better := _exchanged(message, chosen, spare, contract, clashes)
    ):
        chosen = better
    return chosen


def ring(
    message: str, words: Sequence[str], given: Collection[tuple[int, int]], random: Random
) -> list[tuple[int, ...]]:
    """Each word's rings: spread over the words, and off the `given` places where they can be."""
    rings = [[0] * len(word) for word in words]
    places = [(index, at) for index, word in enumerate(words) for at in range(len(word))]
    places.sort(key=lambda _: random.random())
    stock = Counter("".join(words))
    # A scarce letter has little choice of word, so it goes first.
    for number, letter in sorted(enumerate(message, 1), key=lambda pair: stock[pair[1]]):
        free = ((i, at) for i, at in places if words[i][at] == letter and not rings[i][at])
        index, at = min(free, key=lambda place: (place in given, sum(map(bool, rings[place[0]]))))
        rings[index][at] = number
    return list(map(tuple, rings))
