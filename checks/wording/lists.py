"""A list of words that was copied for another theme, and never changed."""

from collections.abc import Iterable, Iterator

from gridpress.checks.model.wording import Doubt, Wording
from gridpress.checks.reading.fixed_texts import squashed

_FEWEST = 4  # words


def _name(title: str) -> str:
    return "".join(filter(str.isalpha, squashed(title)))


def copied_lists(wordings: Iterable[Wording]) -> Iterator[tuple[int, Doubt]]:
    """Each copied list, with its puzzle's index. "Birds 2" and "Birds Again" may repeat "Birds"."""
    first: dict[object, str] = {}
    for index, wording in enumerate(wordings):
        words = frozenset(one.letters for one in wording.asked)
        if len(words) < _FEWEST or wording.is_finished_grid:
            continue
        for title in wording.in_role("title"):
            other = first.setdefault((wording.kind, wording.list_style, words), title.text)
            if _name(other) not in _name(title.text) and _name(title.text) not in _name(other):
                message = f'"{title.text}" has just the words of "{other}".'
                yield index, Doubt(title.place, title.text, message, "give it words of its own.")
