"""From an entry as it is printed to the letters that a grid holds."""

import unicodedata
from functools import cache

from gridpress.checks.model.expected import LanguageData

# Letters that no accent can be taken off.
_RESPELT = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "ẞ": "SS"}


def capitals(text: str, dotted: bool = False) -> str:
    """One capital for each letter. Where I may be `dotted`, as in Turkish, i keeps its dot."""
    text = (text.replace("i", "İ") if dotted else text).replace("ß", "ẞ")
    if len(upper := text.upper()) == len(text):
        return upper
    return "".join(sign.upper()[0] for sign in text)


@cache
def unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).upper()
    # An apostrophe is now and then typed as a "modifier letter".
    kept = (part for part in parts if part.isalnum() and unicodedata.category(part) != "Lm")
    return "".join(_RESPELT.get(part, part) for part in kept)


def spelt_with(text: str, alphabet: str | frozenset[str], dotted: bool) -> str:
    signs = capitals(unicodedata.normalize("NFKC", text), dotted)
    return "".join(sign if sign in alphabet else unaccented(sign) for sign in signs)


def has_dotted_i(language: LanguageData) -> bool:
    return "İ" in language.alphabet


def grid_letters(text: str, language: LanguageData) -> str:
    """The one spelling that a book of ours may use."""
    signs = capitals(unicodedata.normalize("NFC", text), has_dotted_i(language))
    respelt = "".join(language.respellings.get(sign, sign) for sign in signs)
    return "".join(filter(str.isalpha, spelt_with(respelt, language.alphabet, dotted=False)))
