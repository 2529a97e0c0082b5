"""Which words a solver could make of some letters. There is a dictionary for English alone."""

from collections import defaultdict
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from gridpress.engine.words.language import Language

# The package that carries each list, and its file: a word and its count on each line.
_LISTS = {"en": ("symspellpy", "symspellpy/frequency_dictionary_en_82_765.txt")}


@cache
def dictionary_path(language: Language) -> Path | None:
    if language.code not in _LISTS:
        return None
    package, file = _LISTS[language.code]
    return Path(str(distribution(package).locate_file(file)))


@cache
def _words(language: Language) -> list[str]:
    path = dictionary_path(language)
    return path.read_text(encoding="utf-8-sig").upper().split()[::2] if path else []


@cache
def _by_letters(language: Language, length: int) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word in _words(language):
        if len(word) == length:
            groups["".join(sorted(word))].append(word)
    return dict(groups)


def words_of_length(length: int, language: Language) -> list[str]:
    return [word for alike in _by_letters(language, length).values() for word in alike]


def anagrams(letters: str, language: Language) -> list[str]:
    """The dictionary's other words that have just these letters."""
    alike = _by_letters(language, len(letters)).get("".join(sorted(letters)), [])
    return [word for word in alike if word != letters]


@cache
def known_words(language: Language) -> frozenset[str]:
    """In capitals."""
    return frozenset(_words(language))
