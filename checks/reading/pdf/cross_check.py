"""Cross-checking the text that pdfplumber read against pdfium's."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from gridpress.checks.model.page import UNKNOWN, Glyph, Line, Page

_SHOWN = 12


def _letters(text: str) -> Counter[str]:
    """The text's letters, ignoring order, spaces, hyphens, ligatures and the form of accents."""
    counts = Counter(unicodedata.normalize("NFKD", text))
    return Counter({sign: n for sign, n in counts.items() if _is_letter(sign)})


def _is_letter(sign: str) -> bool:
    return unicodedata.category(sign) in ("Lu", "Ll", "Lo", "Nd")


def _listed(letters: Counter[str]) -> str:
    total = letters.total()
    shown = " ".join(sorted(letters)[:_SHOWN]) + (" …" if len(letters) > _SHOWN else "")
    return f"{total} letter{'' if total == 1 else 's'} ({shown})"


def _shadows(glyphs: Iterable[Glyph]) -> str:
    """Each letter that is struck within an em of the same one. pdfium may take the two for one."""
    seen: dict[tuple[str, float, int, int], list[Glyph]] = defaultdict(list)
    found = []
    for glyph in glyphs:
        x, y, em = glyph.box.left, glyph.baseline, glyph.size
        column, row = int(x // em), int(y // em)
        cells = product((column - 1, column, column + 1), (row - 1, row, row + 1))
        near = (other for cell in cells for other in seen[glyph.text, round(em, 1), *cell])
        if any(abs(other.box.left - x) < em and abs(other.baseline - y) < em for other in near):
            found.append(glyph.text)
        else:
            seen[glyph.text, round(em, 1), column, row].append(glyph)
    return "".join(found)


def _repeated_lines(lines: Iterable[Line]) -> str:
    """The text of each line that only repeats the line above it, but for a number in front.

    If their ink overlaps, as a script face's does, pdfium takes the second for a copy.
    """
    seen: dict[tuple[str, int], Line] = {}
    found = []
    for line in sorted(lines, key=lambda line: line.baseline):
        words = line.text.lstrip("0123456789. ")
        above = seen.get(key := (words, round(line.box.right)))
        if above and len(words) > 1 and line.baseline - above.baseline < line.box.width / 8:
            found.append(words)
        seen[key] = line
    return "".join(found)


def doubt_about(page: Page, theirs: str) -> str:
    """Why the page cannot be trusted; empty if it is whole and both found the same letters."""
    if page.damage:
        return page.damage
    ours = page.transcript
    certain, witnessed = _letters(ours.certain), _letters(theirs)
    if unconfirmed := certain - witnessed:
        unconfirmed -= _letters(_shadows(page.glyphs) + _repeated_lines(page.lines))
    unseen = witnessed - certain - _letters(ours.doubtful)
    # pdfium guesses at a glyph that the PDF does not name. The checks already know of those.
    if unseen.total() <= (ours.certain + ours.doubtful).count(UNKNOWN):
        unseen.clear()
    sides = ("pdfium", unseen), ("pdfplumber", unconfirmed)
    found = [f"only {reader} finds {_listed(letters)}" for reader, letters in sides if letters]
    return f"two PDF readers disagree about its text: {', and '.join(found)}" if found else ""
