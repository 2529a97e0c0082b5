"""The keys for a touch screen. They are whole alphabets, so they say nothing of the solution."""

import math

from gridpress.engine.kinds.crossword.model import Crossword
from gridpress.engine.language import LANGUAGES, load_language

_LAYOUTS = (
    ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭЁ", "ЯЧСМИТЬБЮ"),
    ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
)
# Letters that are used together. A solution that needs one brings its whole set.
_SETS = (
    "ÄÖÜß",  # German
    "ÅÄÖÆØ",  # Nordic
    "ÇĞİÖŞÜ",  # Turkish
    "ÁÉÍÑÓÚÜ",  # Spanish
    "ĄĆĘŁŃÓŚŹŻ",  # Polish
    "ÀÁÂÃÇÉÊÍÓÔÕÚ",  # Portuguese
    "ÀÂÇÈÉÊËÌÎÏÒÔŒÙÛÜ",  # French and Italian
    "ҐЄІЇЎ",  # Ukrainian and Belarusian
    "ЂЈЉЊЋЏ",  # Serbian
    "ΆΈΉΊΌΎΏΪΫ",  # Greek with its accents
)
_LONGEST_ROW = 12


def solution_letters(puzzle: Crossword) -> set[str]:
    return {sign for _, cell in puzzle.cells() for sign in cell.solution if sign.isalpha()}


def keyboard_of(puzzle: Crossword, language: str) -> list[str]:
    """The on-screen keyboard's rows, or none if they cannot spell the solution."""
    alphabet = load_language(language if language in LANGUAGES else "en").alphabet
    needed = solution_letters(puzzle)
    # Without a solution, the clues show the script.
    sample = needed or "".join(clue.text for clue in puzzle.clues).upper() + alphabet
    layout = max(_LAYOUTS, key=lambda rows: sum(map("".join(rows).__contains__, sample)))
    usual = set("".join(layout))
    extra = [letter for letter in alphabet if letter not in usual] if usual & {*alphabet} else []
    if missing := needed.difference(usual, extra):
        whole_set = next((letters for letters in _SETS if missing.issubset(letters)), None)
        if whole_set is None:
            return []
        extra = list(dict.fromkeys((*extra, *whole_set)))
    rows = math.ceil(len(extra) / _LONGEST_ROW)
    ends = [len(extra) * row // rows for row in range(1, rows + 1)]
    above = ("".join(extra[start:end]) for start, end in zip([0, *ends], ends, strict=False))
    return [*above, *layout]
