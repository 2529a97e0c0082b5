"""The words of a language, read from its list as it is written."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from gridpress.checks.harness.expected import LanguageRules


@cache
def _by_alphabet(path: Path) -> dict[frozenset[str], list[str]]:
    groups: dict[frozenset[str], list[str]] = {}
    for line in path.read_text(encoding="utf-8-sig").upper().splitlines():
        word = line.partition(" ")[0]
        groups.setdefault(frozenset(word), []).append(word)
    return groups


@cache
def _by_length(path: Path) -> dict[int, str]:
    groups: dict[int, list[str]] = {}
    for words in _by_alphabet(path).values():
        for word in words:
            groups.setdefault(len(word), []).append(word)
    return {length: "\n".join(words) for length, words in groups.items()}


def words_like(pattern: str, length: int, language: LanguageRules) -> list[str]:
    """Each word of this length that matches a regular expression."""
    words = _by_length(language.dictionary).get(length, "") if language.dictionary else ""
    return re.findall(f"^{pattern}$", words, re.MULTILINE)


def words_made_of(letters: str, language: LanguageRules) -> list[str]:
    """Each word that uses all of these grid letters. None, where there is no dictionary."""
    alike = _by_alphabet(language.dictionary) if language.dictionary else {}
    return [word for word in alike.get(frozenset(letters), ()) if Counter(word) == Counter(letters)]
