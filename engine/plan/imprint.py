"""The ISBN and the copyright's year, which people copy with the words that the page adds."""

import re
from itertools import cycle

_ISBN_LABEL = re.compile(r"^(?:ISBN(?:[- ]?1[03](?=[: ]))?[: ]*)+", re.IGNORECASE)
_COPYRIGHT_LABEL = re.compile(r"^(?:(?:copyright\b|©\ufe0f?|\(c\))[: ]*)+", re.IGNORECASE)
ISBN_HINT = "copy it again from where it was issued to you."


def _adds_up(digits: str) -> bool:
    """Whether the ISBN's check digit is right (ISO 2108), for thirteen digits or the older ten."""
    values = [10 if digit == "X" else int(digit) for digit in digits]
    if len(values) == 10:
        return sum(place * value for place, value in enumerate(values, 1)) % 11 == 0
    return sum(weight * value for weight, value in zip(cycle((1, 3)), values)) % 10 == 0


def isbn_fault(isbn: str) -> str:
    number = re.sub(r" \([^()]*\)$", "", isbn)  # "(paperback)"
    digits = re.sub("[-‐‑‒–— ]", "", number).upper()
    if isbn and not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", digits):
        return f'"{isbn}" is not an ISBN, which has 13 digits and starts with 978 or 979.'
    if isbn and not _adds_up(digits):
        return f'the ISBN "{isbn}" has a mistyped digit: its last does not agree with the rest.'
    return ""


def without_isbn_label(text: str) -> str:
    return _ISBN_LABEL.sub("", text)


def without_copyright_label(text: str, is_year: bool) -> str:
    """A year or a name for the copyright line, without a label that the page adds itself."""
    label = _COPYRIGHT_LABEL.match(text)
    # "Copyright House" may be a publisher's name.
    is_label = label and (is_year or label[0].strip().lower() != "copyright")
    return _COPYRIGHT_LABEL.sub("", text) if is_label else text
