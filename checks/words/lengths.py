"""The lengths that follow the clue to an entry of several words."""

import re

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.words.spelling import grid_letters

_BREAK = re.compile(r"([\s/‐‑–—-]+)")
_OWN_LENGTH = re.compile(r"\(\d{1,2}( ?[,–-] ?\d{1,2})*([ -][^\d()]+)?\)\.?\s*$")


def clue_as_due(clue: str, entry: str, language: LanguageData) -> str:
    """The clue with (3,5) for SEA HORSE or (1-3) for X-RAY, unless it gives a length itself."""
    lengths, pending = "", ""
    for part in _BREAK.split(entry):
        if not (letters := grid_letters(part, language)):
            pending += part
            continue
        if lengths:
            lengths += "," if re.search(r"[\s/]", pending) else "-"
        lengths, pending = f"{lengths}{len(letters)}", ""
    if not clue or lengths.isdecimal() or _OWN_LENGTH.search(clue):
        return clue
    return f"{clue} ({lengths})"
