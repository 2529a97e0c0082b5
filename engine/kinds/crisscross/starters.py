"""The letters that a fill-in must give for its words to fit in only one way."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from gridpress.engine.kinds.crisscross.board import Laid
from gridpress.engine.kinds.crossword.model import Position

_MOST_TRIES = 400  # a fill that takes more guesses than this to settle is no pleasure either

Choices = Mapping[Laid, Sequence[str]]  # the words that each empty place can still take


class _Rivals:
    """Looks for a second way to fill the grid."""

    def __init__(self, words: Sequence[Laid]) -> None:
        through = defaultdict(list)
        for place in words:
            for index, cell in enumerate(place.cells):
                through[cell].append((place, index))
        self._shared: dict[Laid, dict[Laid, tuple[int, int]]] = {place: {} for place in words}
        for (one, i), (other, j) in (pair for pair in through.values() if len(pair) == 2):
            self._shared[one][other], self._shared[other][one] = (i, j), (j, i)
        self._tries = 0

    def _after(self, choices: Choices, place: Laid, word: str) -> Choices:
        left = {other: [w for w in own if w != word] for other, own in choices.items()}
        del left[place]
        for other, (i, j) in self._shared[place].items():
            if other in left:
                left[other] = [w for w in left[other] if w[j] == word[i]]
        return left

    def _search(self, choices: Choices, wrong: tuple[tuple[Laid, str], ...]) -> dict[Laid, str]:
        if not choices:
            return dict(wrong)
        place = min(choices, key=lambda each: len(choices[each]))
        for word in choices[place]:
            guess = wrong if word == place.word else (*wrong, (place, word))
            self._tries += word != place.word
            if self._tries > _MOST_TRIES:
                return dict(guess)
            if rival := self._search(self._after(choices, place, word), guess):
                return rival
        return {}

    def find(self, choices: Choices) -> dict[Laid, str]:
        """Places, each with another word that it might take. None, if there is only one fill."""
        self._tries = 0
        return self._search(choices, ())


def starters(words: Sequence[Laid]) -> tuple[Position, ...]:
    rivals, given = _Rivals(words), list[Position]()
    choices = {
        place: [other.word for other in words if len(other.word) == len(place.word)]
        for place in words
    }
    while rival := rivals.find(choices):
        doubtful = Counter(
            cell
            for place, word in rival.items()
            for cell, own, other in zip(place.cells, place.word, word, strict=True)
            if own != other
        )
        given.append(cell := doubtful.most_common(1)[0][0])
        for place in (place for place in words if cell in place.cells):
            index = place.cells.index(cell)
            choices[place] = [w for w in choices[place] if w[index] == place.word[index]]
    return tuple(sorted(given))
