"""Finding texts on a page, and keeping count of the letters that each one explains."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise, takewhile
from typing import NamedTuple

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.expected_texts import NUMBER, SIGN, OwnDesign
from gridpress.checks.model.printed import SeenText

# Characters that a font may draw with one glyph, so that the PDF cannot tell them apart. ß becomes
# two capitals.
_ONE_GLYPH = str.maketrans({"‐": "-", "∆": "Δ", "∙": "·", "ʼ": "’", "∕": "⁄", "ß": "ſs"})
# What capitals lose: Greek accents, and the dot of i in some languages and not others.
_ONE_CAPITAL = str.maketrans("ıςſάέήίόύώϊϋΐΰ", "iσsαεηιουωιυιυ")
_WRITING_LINE = re.compile("_{5,}")  # it may be of any length
_BLANKS = {NUMBER: r"\d+", SIGN: "."}


class TextMatch(NamedTuple):
    start: int
    end: int


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    """The text's words, without the characters that put no ink on paper."""
    if not text.isascii():
        text = "".join(
            c
            for c in unicodedata.normalize("NFKC", text).translate(_ONE_GLYPH)
            if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f"
        )
    return tuple(_WRITING_LINE.sub("____", text).split())


def caseless(text: str) -> str:
    """The text in small letters, with its length unchanged."""
    lower = text.replace("İ", "i").lower()
    return lower if lower.isascii() else lower.translate(_ONE_CAPITAL)


def follows(before: Box, after: Box) -> bool:
    """Whether `after` is read later than `before`: it is lower, or further right."""
    slack = min(before.height, after.height) / 2
    return after.top > before.top + slack or after.left >= before.right - slack


def _edges(parts: Sequence[str], start: int = 0) -> list[int]:
    return list(accumulate(map(len, parts), initial=start))


class PageText:
    """A page's letters as one string without spaces. A line may break anywhere in a text."""

    def __init__(self, runs: Sequence[SeenText], own: OwnDesign) -> None:
        self._runs = [run for run in runs if words_of(run.text)]
        self._own = own
        words = [word for run in self._runs for word in words_of(run.text)]
        self._letters = "".join(words)
        self._key = caseless(self._letters)
        self._starts = _edges(["".join(words_of(run.text)) for run in self._runs])
        self._run_edges, self._word_edges = set(self._starts), set(_edges(words))
        self._spaces = self._word_edges - self._run_edges
        self._taken = bytearray(len(self._letters))
        self._added = dict(self._additions())

    def _additions(self) -> Iterator[TextMatch]:
        """Where the book's own CSS may have put its text at the start or the end of a line."""
        for key in {caseless("".join(words_of(text))) for text in self._own.css_texts} - {""}:
            for start, end in pairwise(self._starts):
                for at in (start, max(start, end - len(key))):
                    if self._key.startswith(key, at):
                        yield TextMatch(at, at + len(key))

    def _round_additions(self, key: str) -> Iterator[TextMatch]:
        for start in {*self._starts, *self._added.values()}:
            at = start
            for index, letter in enumerate(key):
                while index and at in self._added and self._key[at] != letter:
                    at = self._added[at]
                if not self._key.startswith(letter, at):
                    break
                at += 1
            else:
                if at - start > len(key):
                    yield TextMatch(start, at)

    def runs(self, span: TextMatch) -> Sequence[SeenText]:
        first, last = (bisect_right(self._starts, at) for at in (span.start, span.end - 1))
        return self._runs[first - 1 : last]

    def box(self, span: TextMatch) -> Box:
        return around(run.box for run in self.runs(span))

    def take(self, span: TextMatch) -> None:
        self._taken[span.start : span.end] = b"\1" * (span.end - span.start)

    def take_within(self, boxes: Sequence[Box], grids: Sequence[Box]) -> Iterator[SeenText]:
        """Yields the text in the `boxes` and the `grids`' cells, and marks it as explained."""
        for run, edges in zip(self._runs, pairwise(self._starts), strict=True):
            x, y = run.box.centre
            if any(box.holds(x, y) for box in chain(boxes, grids if run.in_grid else ())):
                self.take(TextMatch(*edges))
                yield run

    def looseness(self, span: TextMatch) -> int:
        """A penalty: 0 for whole runs, more for a match that ends inside a run or a word."""
        return sum((at not in self._run_edges) + 2 * (at not in self._word_edges) for at in span)

    def _reads(self, span: TextMatch, words: Sequence[str]) -> bool:
        """Whether the spaces and the capitals are the source's too."""
        due = set(_edges(words, span.start)[1:-1])
        if not (due <= self._word_edges and due >= self._spaces_in(span)):
            return False
        printed = self._letters[span.start : span.end]
        return printed == "".join(words) or printed.isupper() or self._own.sets_case

    def _spaces_in(self, span: TextMatch) -> set[int]:
        return self._spaces.intersection(range(span.start + 1, span.end))

    def _places(self, words: Sequence[str]) -> Iterator[TextMatch]:
        key = caseless("".join(words))
        if NUMBER in key or SIGN in key:
            pattern = "".join(_BLANKS.get(c) or re.escape(c) for c in key)
            for found in re.finditer(f"(?=({pattern}))", self._key):
                start, end = found.span(1)
                if key.endswith(NUMBER):  # which stops at a space
                    digits = start + len(found[1].rstrip("0123456789"))
                    end = next((n for n in range(digits + 1, end) if n in self._word_edges), end)
                yield TextMatch(start, end)
            return
        start = -1
        while key and (start := self._key.find(key, start + 1)) >= 0:
            if self._reads(span := TextMatch(start, start + len(key)), words):
                yield span
        if self._added:
            yield from self._round_additions(key)

    def find(self, words: Sequence[str]) -> list[TextMatch]:
        """The places where `words` are printed and not yet explained, the likeliest first."""
        free = (span for span in self._places(words) if 1 not in self._taken[span.start : span.end])
        # Only the book's own design can print a text directly against other letters.
        most = 6 if self._own.templates or self._own.css_texts or self._own.computes else 2
        return sorted((span for span in free if self.looseness(span) <= most), key=self.looseness)

    def find_start(self, words: Sequence[str]) -> tuple[TextMatch, tuple[str, ...]] | None:
        """The longest start of `words` on this page, and the words that are left for the next."""
        key, spans = caseless("".join(words)), []
        for start, run in zip(self._starts, self._runs, strict=False):
            # A letter of the example grid in "How to play" cannot begin a text.
            if self._key[start] == key[0] and not (run.in_grid and len(run.text) == 1):
                pairs = zip(self._key[start:], key[:-1], strict=False)
                alike = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
                spans.append(
                    TextMatch(start, self._starts[bisect_right(self._starts, start + alike) - 1])
                )
        for span in sorted(spans, key=lambda span: span.start - span.end):
            length, edges = span.end - span.start, _edges(words)
            cuts = [(word, max(0, length - at)) for word, at in zip(words, edges, strict=False)]
            head = [word[:cut] for word, cut in cuts if cut]
            if span in self.find(head):
                return span, tuple(word[cut:] for word, cut in cuts if word[cut:])
        return None

    def left_over(self) -> Iterator[SeenText]:
        for run, (start, end) in zip(self._runs, pairwise(self._starts), strict=True):
            for free in re.finditer(b"\0+", self._taken[start:end]):
                places = range(start + free.start(), start + free.end())
                text = "".join(
                    f" {self._letters[at]}" if at in self._spaces else self._letters[at]
                    for at in places
                )
                yield run._replace(text=text.strip().replace("ſs", "ß"))
