"""Finding an entry in a grid, however its maker spells it there."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from gridpress.checks.kinds.wordsearch.solver import GAP, Place, Solver
from gridpress.checks.words.spelling import capitals, spelt_with, unaccented

_SPELT_OUT = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE", "Ø": "OE", "Å": "AA"})
_ASIDE = re.compile(r"\s*[(\[].*?[)\]]")
GLOSS = re.compile(r"\s+[-–—=]\s+|:\s+")  # before a clue or a translation


class Finder:
    """Looks for entries as a reader would who does not know how the setter spells them."""

    def __init__(self, printed_rows: Sequence[str], dotted: bool = False) -> None:
        self._dotted = dotted or any("ı" in row or "İ" in row for row in printed_rows)
        self.rows = tuple(capitals(row, self._dotted) for row in printed_rows)
        self.longest = max(len(self.rows), len(self.rows[0]))
        self._signs = frozenset("".join(self.rows)) - {GAP}
        self._letters = frozenset(filter(str.isalnum, self._signs))
        self._known: dict[str, tuple[str, tuple[Place, ...]]] = {}

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.rows)

    @cached_property
    def _unaccented(self) -> Solver:
        return Solver(["".join((unaccented(sign) or sign)[0] for sign in row) for row in self.rows])

    @cached_property
    def _with_blanks(self) -> Solver:
        return Solver([row.replace(GAP, "_") for row in self.rows])

    def _ways(self, text: str) -> Iterator[tuple[Solver, str]]:
        letters = spelt_with(text, self._letters, self._dotted)
        yield self._solver, letters
        if not text.isascii():
            yield (
                self._solver,
                spelt_with(capitals(text).translate(_SPELT_OUT), self._letters, False),
            )
        if not all(map(str.isascii, self._letters)):
            yield self._unaccented, spelt_with(text, "", False)
        if not any(map(str.isdigit, self._letters)):
            yield self._solver, "".join(filter(str.isalpha, letters))
        if self._signs != self._letters:
            yield self._solver, spelt_with(text, self._signs, self._dotted)
        # Some programs put an entry's spaces in the grid too. A shape has far more gaps.
        gaps = sum(row.count(GAP) for row in self.rows)
        if " " in text and 0 < gaps < 0.07 * len(self.rows) * len(self.rows[0]):
            words = (spelt_with(word, self._signs, self._dotted) for word in text.split())
            yield self._with_blanks, "_".join(words)

    def find_whole(self, text: str) -> tuple[str, tuple[Place, ...]]:
        """The text's letters and their places; none if it is not in the grid."""
        for solver, letters in self._ways(text):
            if len(letters) > 1 and (places := solver.places(letters)):
                return letters, places
        return spelt_with(text, self._letters, self._dotted), ()

    def find(self, text: str) -> tuple[str, tuple[Place, ...]]:
        """Like `find_whole`, for an entry that may have a bracketed aside or a gloss."""
        if text not in self._known:
            found = self.find_whole(text)
            if not found[1]:
                parts = dict.fromkeys((_ASIDE.sub("", text), GLOSS.split(text)[0]))
                tries = (self.find_whole(part) for part in parts if part != text)
                found = next((one for one in tries if one[1] and len(one[0]) > 2), found)
            self._known[text] = found
        return self._known[text]
