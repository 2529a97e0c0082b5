"""Titles that name a level which none of their puzzles has."""

import re
from collections.abc import Iterator

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.wording import Doubt, Wording
from gridpress.checks.reading.fixed_texts import squashed, usual_wording
from gridpress.checks.reading.kind_wording import kind_names
from gridpress.checks.reading.marks import quoted

_TRUE_OF = {
    "easy": {"easy"},
    "medium": {"medium"},
    "hard": {"hard", "expert"},
    "expert": {"hard", "expert"},  # most kinds have nothing harder
}
_PARTS = re.compile(r"[:,;.!()·|–—]| - ")
_TITLES = ("title", "book's title", "subtitle", "section's title")
_DENIED = {"not", "so", "too", "never", "no"}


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
