"""Text operators to placed glyphs (ISO 32000-1, 9.4)."""

import math
import unicodedata
from typing import Any

from pdfminer.utils import MATRIX_IDENTITY, Matrix, mult_matrix

from gridpress.checks.boxes import Box, around
from gridpress.checks.pdf.fonts import readable
from gridpress.checks.pdf.page import Face, Glyph, lightness
from gridpress.checks.pdf.state import State, placed

ASCENT, DESCENT = 0.8, 0.2
_STROKE_ONLY, _OUTLINED, _NO_INK = (1, 5), (2, 6), (3, 7)
_new = tuple.__new__  # a named tuple's own constructor takes twice as long


class Typesetter:
    def __init__(self) -> None:
        self.glyphs: list[Glyph] = []
        self.unpainted: list[Glyph] = []
        self.clips: dict[int, Box] = {}  # by turn, for glyphs that are not wholly inside theirs
        self.faces: dict[Face, Box] = {}
        self.transparent: list[Box] = []
        self.set_matrix(MATRIX_IDENTITY)

    def set_matrix(self, matrix: Matrix) -> None:
        self._line = matrix
        self._pen = 0.0  # along the line, in text space

    def move(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self._line
        self._line = a, b, c, d, e + x * a + y * c, f + x * b + y * d
        self._pen = 0.0

    def show(self, parts: list[Any], state: State, turn: int, hidden: bool) -> int:
        """Place the parts, and return the next turn.

        A part is a string, a kern, or an (x, y, string) that starts a line there.
        """
        font, em = state.font, state.size
        if font is None:
            return turn
        a, b, c, d, e, f = matrix = mult_matrix(self._line, state.matrix)
        along = math.hypot(a, b) or 1.0
        tall = em * font.em
        size = abs(tall * (a * d - b * c)) / along
        stretch = abs(tall * state.stretch) * along / size if size else 1.0
        upright = a * em * state.stretch > 0 > d * em and abs(b) < 0.02 * abs(a)
        stroked = state.mode in _STROKE_ONLY or (
            state.mode in _OUTLINED and lightness(state.stroke) < lightness(state.fill)
        )
        colour = state.stroke if stroked else state.fill
        alpha = (state.stroke_alpha if stroked else state.fill_alpha) * state.group_alpha
        inked = size and alpha and state.mode not in _NO_INK and not hidden
        glyphs = self.glyphs if inked else self.unpainted
        first = len(glyphs)
        pen, rise, name, clip = self._pen, state.rise, font.face.name, state.clip
        left, top, right, bottom = clip
        above, below, scale = ASCENT * size, DESCENT * size, em * state.stretch
        spacing = state.letter_space * state.stretch, state.word_space * state.stretch
        start = None
        for part in parts:
            if type(part) is tuple:
                *start, part = part
                e = matrix[4] + start[0] * a + start[1] * c
                f = matrix[5] + start[0] * b + start[1] * d
                pen = 0.0
            elif not isinstance(part, bytes):
                pen -= part * scale / 1000
                continue
            for text, advance, word_space, missing in font.letters(part):
                width = advance * scale
                x, y = e + pen * a + rise * c, f + pen * b + rise * d
                if upright:
                    box = _new(Box, (x, y - above, x + width * a, y + below))
                else:
                    cell = pen, rise - DESCENT * tall, pen + width, rise + ASCENT * tall
                    box = placed((a, b, c, d, e, f), cell)
                if box[0] < left or box[1] < top or box[2] > right or box[3] > bottom:
                    self.clips[turn] = clip
                fields = text, box, y, size, name, colour, turn, upright, stretch, missing, alpha
                glyphs.append(_new(Glyph, fields))
                turn += 1
                pen += width + spacing[0] + word_space * spacing[1]
        if start:
            self.move(*start)
        self._pen = pen
        if inked and len(glyphs) > first:
            if font.face not in self.faces and any(g.text != " " for g in glyphs[first:]):
                self.faces[font.face] = around(glyph.box for glyph in glyphs[first:])
            if state.lets_through(alpha):
                self.transparent.append(around(glyph.box for glyph in glyphs[first:]))
        return turn

    def respell(self, first: int, actual: str) -> None:
        """Give the glyphs from `first` on the text that the PDF says they stand for.

        Chromium says so for ligatures, and where two letters share a glyph (Latin A and Greek Α).
        """
        glyphs = self.glyphs[first:]
        text = unicodedata.normalize("NFC", actual)
        if glyphs and len(glyphs) == len(text):
            pairs = zip(glyphs, text, strict=True)
            self.glyphs[first:] = [glyph._replace(text=readable(c)) for glyph, c in pairs]
        elif glyphs and text and len(glyphs) <= 3 and len(text) <= 4:
            box, missing = around(g.box for g in glyphs), any(g.missing for g in glyphs)
            self.glyphs[first:] = [
                glyphs[0]._replace(text=readable(text), box=box, missing=missing)
            ]
