"""Measuring text and breaking it into lines, so that pages are planned before they are printed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.render.text.faces import Face, packaged_face

# A browser's rounding has wrapped an entry that cleared its column by 0.009 in.
SAFETY = 1.02


@dataclass(frozen=True)
class Font:
    """A face, and those that supply the characters that it lacks."""

    face: Face
    fallback: Face

    @property
    def symbols(self) -> Face:
        """The last resort: card suits and music signs, which crossword clues are fond of."""
        return packaged_face("Arimo", 400)

    def face_for(self, character: str) -> Face:
        faces = (face for face in (self.face, self.fallback) if character in face.advances)
        return next(faces, None) or self.symbols

    def stack(self, characters: set[str]) -> list[Face]:
        """Its own face, and then only those that these characters need."""
        needed = set(map(self.face_for, characters)) - {self.face}
        return [self.face, *sorted(needed, key=lambda face: face != self.fallback)]

    def width(self, text: str, size: float) -> float:
        """In points, with the safety margin. A character that no face has counts as an em."""
        own = self.face.advances
        ems = sum(own[c] if c in own else self.face_for(c).advances.get(c, 1) for c in text)
        return ems * size * SAFETY

    def lacks(self, text: str) -> str:
        """Names the first character that cannot be set, if there is one."""
        for c in text:
            known = c.isspace() or c in self.face_for(c).advances
            if not known or unicodedata.bidirectional(c) in ("R", "AL"):  # right to left
                return f'"{c}" (U+{ord(c):04X} {unicodedata.name(c, "unnamed").lower()})'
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
        for part in [[Run(c, r.role)] for r in word for c in r.text] if too_wide else [word]:
            if lines[-1] and used + measure(_joined(part)) > width:
                lines.append([])
                used = 0
            lines[-1] += part
            used += measure(part)
        if word[-1].text == "\n":
            lines.append([])
            used = 0
    return [_joined(line) for line in lines if line]


def wrap_evenly(text: str, font: Font, size: float, width: float) -> tuple[str, ...]:
    """The fewest lines that hold `text`, as nearly equal as they can be."""
    if font.width(text, size) <= width:
        return (text,) if text else ()

    def lines_in(room: float) -> tuple[str, ...]:
        return tuple(line[0].text for line in wrap([Run(text, "")], {"": font}, size, room))

    lines, widest = lines_in(width), max(font.width(word, size) for word in text.split())
    while (width := width - size) >= widest and len(narrower := lines_in(width)) == len(lines):
        lines = narrower
    return lines
