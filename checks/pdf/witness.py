"""pdfium as a second witness to the text that pdfplumber read."""

import unicodedata
from collections import Counter

from gridpress.checks.pdf.page import UNKNOWN, Transcript

_SHOWN = 12


def _letters(text: str) -> Counter[str]:
    """The readers differ harmlessly in order, spaces, hyphens, ligatures and accents' forms."""
    counts = Counter(unicodedata.normalize("NFKD", text))
    return Counter({sign: n for sign, n in counts.items() if _is_letter(sign)})


def _is_letter(sign: str) -> bool:
    return unicodedata.category(sign) in ("Lu", "Ll", "Lo", "Nd")


def _listed(letters: Counter[str]) -> str:
    total = letters.total()
    shown = " ".join(sorted(letters)[:_SHOWN]) + (" …" if len(letters) > _SHOWN else "")
    return f"{total} letter{'s' * (total != 1)} ({shown})"


def disagreement(ours: Transcript, theirs: str) -> str:
    """Why the page's text cannot be trusted; empty if both readers found the same letters."""
    certain, witnessed = _letters(ours.certain), _letters(theirs)
    unconfirmed = certain - witnessed
    unseen = witnessed - certain - _letters(ours.doubtful)
    # pdfium guesses at a glyph that the PDF does not name. The checks already know of those.
    if unseen.total() <= (ours.certain + ours.doubtful).count(UNKNOWN):
        unseen.clear()
    sides = ("pdfium", unseen), ("pdfplumber", unconfirmed)
    found = [f"only {reader} finds {_listed(letters)}" for reader, letters in sides if letters]
    return f"two PDF readers disagree about its text: {', and '.join(found)}" if found else ""
