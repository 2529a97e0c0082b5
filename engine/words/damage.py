"""Entries that a spreadsheet or a wrong encoding has damaged beyond repair."""

import re
from collections.abc import Iterable

NO_RESULT = "#FORMULA!"  # stands for a formula that was saved without its result
_ERROR_VALUE = re.compile(r"#(?:[^\sa-z]{3,}[!?]|N/[ABD]|NV|YOK|Н/Д|GETTING_DATA|#{3,})|Err:\d{3}")
_LOST_LETTER = re.compile(r"\?[^\W\d_]|\ufffd")
# UTF-8 read as Windows-1252 (cafÃ©), a sign where another code page has a letter (ch‰teau), or
# a two-byte East Asian encoding read a byte at a time (ÇÀÇ±).
_GARBLED = re.compile(r"â€|Ã[¡-ª¬¯-º¼-¿]|[^\W\d_][‰‡ˆ˚¤¦¬]|[À-ÿ][±≤≥¢§∞∂∑∏∫√≈∆◊]")
_AFTER_SMALL_LETTERS = re.compile(r"(?<=[A-Za-z][a-z])[^\x00-\x7f]")


def is_error_value(text: str) -> bool:
    """Whether a spreadsheet wrote this in place of a result, as it does #N/A."""
    return bool(_ERROR_VALUE.fullmatch(text))


def has_lost_letters(texts: Iterable[str]) -> bool:
    """Whether a question mark stands before a letter, for a lost one. GUESS WHO? is fine."""
    return any(map(_LOST_LETTER.search, texts))


def _is_garbled(text: str) -> bool:
    """A wrong code page also turns small accented letters into capitals, as in piÒata."""
    return bool(_GARBLED.search(text)) or any(map(str.isupper, _AFTER_SMALL_LETTERS.findall(text)))


def damage(text: str, among_lost: bool) -> tuple[str, str] | None:
    """The fault and its remedy. In a list that has lost letters, no question mark is trusted."""
    if text == NO_RESULT:
        fault = "stands for a formula that was saved without its result"
        return fault, "open the workbook in a spreadsheet and save it again, or type the word."
    if is_error_value(text):
        return (
            "is a spreadsheet's error, not a word",
            "correct that cell's formula, or type the word.",
        )
    if among_lost and ("?" in text or "\ufffd" in text):
        fault = "has lost letters: the file was saved in an encoding that lacks them"
        return fault, 'save the original again as "CSV UTF-8" or xlsx, or retype the word.'
    if _is_garbled(text):
        fault = "has garbled letters: the file was not read in the encoding that it was saved in"
        return fault, 'save the original again as "CSV UTF-8" or xlsx, or retype the word.'
    return None
