"""Titles and word lists that are used twice, and titles that name a kind which is not there."""

import re
from collections.abc import Iterable, Iterator

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.wording import Doubt, Wording
from gridpress.checks.reading.fixed_texts import squashed, usual_wording
from gridpress.checks.reading.kind_wording import kind_names, kind_wording
from gridpress.checks.reading.marks import quoted

_LONGEST_NAME = 3  # words: "sopa de letras"
_PLURAL_ENDINGS = ("", "s", "es", "e", "en", "ы", "y", "ler", "lar")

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


def repeated_titles(wordings: Iterable[Wording]) -> Iterator[tuple[int, Doubt]]:
    """Each title that repeats an earlier one, with its puzzle's index."""
    seen = set[str]()
    for index, wording in enumerate(wordings):
        for title in wording.in_role("title") if wording.needs_own_title else ():
            name = " ".join(title.text.casefold().split())
            if name in seen:
                message = f"an earlier puzzle is also titled {quoted(title.text)}."
                hint = "give each a title of its own, and name its word list to match."
                yield index, Doubt(title.place, title.text, message, hint)
            seen.add(name)


def _kinds_named(title: str, language: LanguageData) -> Iterator[tuple[str, str]]:
    """Each kind, with the words that name it."""
    words = re.findall(r"[^\W\d]+", title)
    phrases = [
        " ".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _LONGEST_NAME + 1)
    ]
    for kind in kind_names(language):
        names = {usual_wording(kind, language) + ending for ending in _PLURAL_ENDINGS}
        for phrase in phrases:
            # "Sopas de letras" has its plural on the first word.
            if names & {squashed(phrase), squashed(phrase.replace("s ", " ", 1))}:
                yield kind, phrase
                break


def untrue_kinds(wording: Wording, language: LanguageData) -> Iterator[Doubt]:
    sold_as = kind_wording().sold_as
    present = {*wording.kinds, *(sold_as.get(kind, kind) for kind in wording.kinds)}
    for text, role, place in wording.in_role("book's title", "subtitle", "section's title"):
        for kind, phrase in _kinds_named(text, language):
            if present and kind not in present:
                whole = "section" if role == "section's title" else "book"
                message = f'the {role} {quoted(text)} says "{phrase}", and the {whole} has none.'
                yield Doubt(place, text, message, f"change the {role}, or add such puzzles.")
