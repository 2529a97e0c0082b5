"""What a list shows in place of a word: its clue, its consonants, or its letters shuffled."""

from collections import defaultdict
from functools import cache, lru_cache
from random import Random

from gridpress.engine.kinds.wordsearch.masks import BLANK, is_vowel, mask, vowels_of, without_vowels
from gridpress.engine.language import Language
from gridpress.engine.words.dictionary import anagrams, words_of_length
from gridpress.engine.words.entries import Entry
from gridpress.engine.words.shuffle import shuffle

_SHORTEST_RIVAL = 3  # letters: no grid can be kept clear of shorter words


def gives_itself_away(letters: str, style: str, language: Language) -> bool:
    """Whether the list would show the word whole, as when RHYTHM has no vowel to leave out."""
    return style == "no-vowels" and not any(is_vowel(letter, language) for letter in letters)


@lru_cache(maxsize=4096)
def anagram(letters: str, language: Language, blocked: frozenset[str]) -> str:
    """A shuffle of the letters, or "" if every order is a word or holds a blocked one."""
    return shuffle(letters, language, blocked, (), Random(letters)) or ""


def pattern(entry: Entry, style: str, language: Language) -> str:
    """A key that is equal for two words that a list of this style cannot tell apart."""
    if style == "anagrams":
        return "".join(sorted(entry.letters))
    return without_vowels(entry.letters, language) if style == "no-vowels" else entry.letters


@cache
def _by_mask(length: int, language: Language) -> dict[str, list[str]]:
    vowels = {ord(letter): BLANK for letter in vowels_of(language)}
    groups = defaultdict(list)
    for word in words_of_length(length, language):
        groups[word.translate(vowels)].append(word)
    return dict(groups)


def rivals(entry: Entry, style: str, language: Language) -> list[str]:
    """The dictionary's other words that a list of this style would show in the same way."""
    if len(entry.letters) < _SHORTEST_RIVAL or style not in ("anagrams", "no-vowels"):
        return []
    if style == "anagrams":
        return anagrams(entry.letters, language)
    alike = _by_mask(len(entry.letters), language).get(pattern(entry, style, language), [])
    return [word for word in alike if word != entry.letters]


def shown(entry: Entry, style: str, language: Language, blocked: frozenset[str]) -> str:
    """What the list shows in place of the word, or "" if it shows the word itself."""
    if style == "anagrams":
        return anagram(entry.letters, language, blocked)
    if style == "no-vowels":
        return mask(entry.typed or entry.text, language, blocked)
    return entry.clue.strip() if style == "clues" else ""
