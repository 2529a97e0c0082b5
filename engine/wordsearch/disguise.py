"""What a list shows in place of a word: its clue, its consonants, or its letters shuffled."""

import unicodedata
from functools import lru_cache
from random import Random

from gridpress.engine.words.entries import Entry
from gridpress.engine.words.language import Language
from gridpress.engine.words.shuffle import shuffle

BLANK = "_"
_VOWELS = "AEIOUΑΕΗΙΟΥΩАЕИОУЫЭЮЯ"
_Y_IS_A_VOWEL = ("fr", "pl")


def _is_vowel(letter: str, language: Language) -> bool:
    base = letter if letter == "Й" else unicodedata.normalize("NFD", letter)[0]
    return base in _VOWELS or (base == "Y" and language.code in _Y_IS_A_VOWEL)


def without_vowels(text: str, language: Language) -> str:
    """With a blank for each vowel that the grid holds."""

    def masked(sign: str) -> str:
        letters = language.letters(sign)
        vowels = sum(_is_vowel(letter, language) for letter in letters)
        return BLANK * vowels or sign.replace(BLANK, " ")

    return "".join(map(masked, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=4096)
def anagram(letters: str, language: Language, blocked: frozenset[str]) -> str:
    """Nothing, if every order of the letters is a word or holds a blocked one."""
    return shuffle(letters, language, blocked, (), Random(letters)) or ""


def pattern(entry: Entry, style: str, language: Language) -> str:
    """Two words with one pattern cannot be told apart in a list of this style."""
    if style == "anagrams":
        return "".join(sorted(entry.letters))
    return without_vowels(entry.letters, language) if style == "no-vowels" else entry.letters


def shown(entry: Entry, style: str, language: Language, blocked: frozenset[str]) -> str:
    """Nothing, where the word itself is printed."""
    if style == "anagrams":
        return anagram(entry.letters, language, blocked)
    if style == "no-vowels":
        return without_vowels(entry.typed or entry.text, language)
    return entry.clue.strip() if style == "clues" else ""
