"""Where an entry breaks into words, and how a clue says so."""

import re
import unicodedata

from gridpress.engine.language import Language

SPACE, HYPHEN, APOSTROPHE = " ", "-", "’"
_SIGNS = {"/": SPACE} | dict.fromkeys("-‐‑–—", HYPHEN) | dict.fromkeys("'’‘ʼʻ`´", APOSTROPHE)
# "(3,5)", "(8 letters)" or "(2 words)", in any language. "(1969)" is no length.
_HAS_LENGTH = re.compile(r"\(\d\d?(?: ?[,–-] ?\d\d?)*(?:[ -][^()\d]+)?\)\.?$")


def word_lengths(text: str, language: Language) -> list[int]:
    """The letters in each word of an entry or a message: "ICE-CREAM VAN" has 3, 5 and 3."""
    parts = map(language.letters, re.split(r"[\s\-‐‑–—/]+", text))
    return [len(part) for part in parts if part]


def separators(text: str, language: Language) -> list[str]:
    """The spaces, hyphens and apostrophes before each grid letter, and after the last."""
    found = [""]
    for character in unicodedata.normalize("NFC", text):
        sign = SPACE if character.isspace() else _SIGNS.get(character)
        if sign is None:
            found += [""] * len(language.letters(character))
        elif not found[-1].endswith(sign):
            found[-1] += sign
    found[0], found[-1] = found[0].strip(), found[-1].strip()
    return found


def enumeration(text: str, language: Language) -> str:
    """The lengths as a crossword gives them: "(3-5,3)" for ICE-CREAM VAN, and "" for one word."""
    parts, length = [], 1
    for separator in separators(text, language)[1:-1]:
        if SPACE in separator or HYPHEN in separator:
            parts.append(f"{length}{',' if SPACE in separator else '-'}")
            length = 0
        length += 1
    return f"({''.join(parts)}{length})" if parts else ""


def with_enumeration(clue: str, lengths: str) -> str:
    """The clue followed by `lengths`, unless it already gives the length."""
    if not clue or not lengths or _HAS_LENGTH.search(clue.strip()):
        return clue
    return f"{clue.rstrip()} {lengths}"
