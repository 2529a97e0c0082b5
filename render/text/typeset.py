"""Measuring text and breaking it into lines, so that pages are planned before they are printed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.render.text.emoji import EMOJI, characters_of, described, emoji_face, glyph_of
from gridpress.render.text.faces import Face, packaged_face

# A browser's rounding has wrapped an entry that cleared its column by 0.009 in.
SAFETY = 1.02
# No language stacks so many accents, and they would print over the lines above and below.
_PILE = re.compile("(.)([\u0300-\u036f]{5,})")


@dataclass(frozen=True)
class Font:
    """A face, and those that supply the characters that it lacks."""

    face: Face
    fallback: Face

    @property
    def symbols(self) -> Face:
        """The face for card suits and music signs, which crossword clues often use."""
        return packaged_face("Arimo", 400)

    def face_for(self, character: str) -> Face:
        """The first face that has the character, which may be an emoji of several code points."""
        if len(character) > 1:
            return emoji_face()
        if character in self.face.advances:
            return self.face
        faces = (self.fallback, self.symbols, emoji_face())
        return next((face for face in faces if character in face.advances), self.symbols)

    def stack(self, characters: set[str]) -> list[Face]:
        """The font's own face, and then only the fallbacks that these characters need."""
        needed = set(map(self.face_for, characters)) - {self.face}
        return [self.face, *(f for f in (self.fallback, self.symbols, emoji_face()) if f in needed)]

    def width(self, text: str, size: float) -> float:
        """The width in points, with the safety margin. An unknown character counts as an em."""
        own, each = self.face.advances, text if text.isascii() else characters_of(text)
        try:
            ems = sum(map(own.__getitem__, each))
        except KeyError:
            ems = sum(own[c] if c in own else self._advance(c) for c in each)
        return ems * size * SAFETY

    def _advance(self, character: str) -> float:
        if len(character) > 1:
            return emoji_face().advance
        return self.face_for(character).advances.get(character, 1)

    def lacks(self, text: str) -> str:
        """Names the first character that cannot be set, if there is one."""
        if text.isascii() and self.face.advances.keys() >= set(text):  # nearly every entry
            return ""
        if not text.isascii() and (pile := _PILE.search(text)):
            return f'a pile of {len(pile[2])} accents on one "{pile[1]}"'
        for c in characters_of(text):
            if (face := self.face_for(c)) is emoji_face():
                known = bool(EMOJI.fullmatch(c) and glyph_of(c))
            else:
                known = c.isspace() or c in face.advances
            if not known or unicodedata.bidirectional(c[0]) in ("R", "AL"):  # right to left
                return described(c)
        return ""


class Run(NamedTuple):
    text: str
    role: str  # which font: "text", "bold", "italic", ...


Line = tuple[Run, ...]


def _words(runs: Iterable[Run]) -> list[list[Run]]:
    """What lies between two chances to break: a word, which may change font, and its space."""
    words: list[list[Run]] = [[]]
    for run in runs:
        for piece in re.findall(r"[^ \n]*?\w[-–—/](?=\w\w)|[^ \n]+ *|\n| +", run.text):
            words[-1].append(Run(piece, run.role))
            if piece.endswith((" ", "\n", "-", "–", "—", "/")):
                words.append([])
    return [word for word in words if word]


def _joined(runs: list[Run]) -> Line:
    line: list[Run] = []
    for run in runs:
        if line and line[-1].role == run.role:
            run = Run(line.pop().text + run.text, run.role)
        line.append(run)
    return (*line[:-1], *(Run(run.text.rstrip(" \n"), run.role) for run in line[-1:]))


def wrap(runs: Iterable[Run], fonts: Mapping[str, Font], size: float, width: float) -> list[Line]:
    """Lines no wider than `width`. A word that is wider by itself is broken where it must be."""

    def measure(word: Iterable[Run]) -> float:
        return sum(fonts[run.role].width(run.text, size) for run in word)

    lines: list[list[Run]] = [[]]
    used = 0.0
    for word in _words(runs):
        too_wide = measure(_joined(word)) > width
        letters = ([Run(c, run.role)] for run in word for c in characters_of(run.text))
        for part in letters if too_wide else [word]:
            if lines[-1] and used + measure(_joined(part)) > width:
                lines.append([])
                used = 0
            lines[-1] += part
            used += measure(part)
        if word[-1].text == "\n":
            lines.append([])
            used = 0
    return [_joined(line) for line in lines if line]


def wrap_runs_evenly(
    runs: Sequence[Run], fonts: Mapping[str, Font], size: float, width: float
) -> list[Line]:
    """The fewest lines that hold the runs, as nearly equal as they can be."""
    lines = wrap(runs, fonts, size, width)
    words = "".join(run.text for run in runs).split()
    used = {fonts[run.role] for run in runs}
    widest = max((font.width(word, size) for font in used for word in words), default=width)
    while (width := width - size) >= widest:
        if len(narrower := wrap(runs, fonts, size, width)) != len(lines):
            break
        lines = narrower
    return lines


def wrap_evenly(text: str, font: Font, size: float, width: float) -> tuple[str, ...]:
    """The text in lines of nearly equal width. A line break in the text is kept."""
    if "\n" in text:
        rows = text.split("\n")
        return tuple(line for row in rows for line in wrap_evenly(row, font, size, width))
    if font.width(text, size) <= width:
        return (text,) if text else ()
    lines = wrap_runs_evenly([Run(text, "")], {"": font}, size, width)
    return tuple(line[0].text for line in lines)
