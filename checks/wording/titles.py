"""Titles and word lists that are used twice, and titles that name a kind or a level untruly."""

import re
from collections.abc import Iterable, Iterator

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.wording import Doubt, Wording
from gridpress.checks.reading.fixed_texts import kind_names, kind_wording, squashed, usual_wording
from gridpress.checks.reading.marks import quoted

_LONGEST_NAME = 3  # words: "sopa de letras"
_PLURAL_ENDINGS = ("", "s", "es", "e", "en", "ы", "y", "ler", "lar")

_FEWEST = 4  # words
_TRUE_OF = {
    "easy": {"easy"},
    "medium": {"medium"},
    "hard": {"hard", "expert"},
    "expert": {"hard", "expert"},  # most kinds have nothing harder
}
_PARTS = re.compile(r"[:,;.!()·|–—]| - ")
_TITLES = ("title", "book's title", "subtitle", "section's title")
_DENIED = {"not", "so", "too", "never", "no"}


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


def _kind_named(words: str, language: LanguageData) -> str | None:
    """The kind that these words start with; "" for puzzles of any kind."""
    words = words.removeprefix(usual_wording("large_print", language))
    for kind in kind_names(language):
        if words.startswith(usual_wording(kind, language)):
            return kind
    return "" if words.startswith((usual_wording("puzzle_count", language), "level")) else None


def _promises(title: str, alone: bool, language: LanguageData) -> Iterator[tuple[str, str]]:
    """Each level and its kind. HARD ROCK names none, and nor does EASY-TO-READ SUDOKU."""
    levels = {usual_wording(level, language): level for level in _TRUE_OF}
    for part in _PARTS.split(title):
        words = [squashed(word) for word in re.findall(r"[^\W\d]+", part)]
        for at, word in enumerate(words):
            if word not in levels or _DENIED.intersection(words[:at]):
                continue
            before, after = "".join(words[:at]), "".join(words[at + 1 :])
            if before or after:
                kind = _kind_named(after or before, language)
            else:
                kind = "" if alone else None
            if kind is not None:
                yield levels[word], kind


def untrue_levels(wording: Wording, language: LanguageData) -> Iterator[Doubt]:
    for text, role, place in wording.in_role(*_TITLES):
        # A puzzle called MEDIUM may be about painting, and a subtitle may be "Fun, easy, large".
        for level, named in dict.fromkeys(_promises(text, role == "section's title", language)):
            found = {own for kind, own in wording.levels if named in ("", kind)}
            if found and not found & _TRUE_OF[level]:
                levels = " and ".join(own for own in _TRUE_OF if own in found)
                message = f"the {role} {quoted(text)} says {level}, and its puzzles are {levels}."
                yield Doubt(place, text, message, f"set their difficulty, or change the {role}.")
