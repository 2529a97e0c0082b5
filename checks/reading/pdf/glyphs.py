"""The characters in a pdfplumber page's layout, as glyphs."""

import math
import unicodedata
from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from pdfminer.layout import LTPage

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.page import FontUse, Glyph, Transcript, lightness
from gridpress.checks.reading.pdf.aggregator import ShownText, operations
from gridpress.checks.reading.pdf.colours import plain_colour
from gridpress.checks.reading.pdf.fonts import readable
from gridpress.checks.reading.pdf.geometry import flipped, placed
from gridpress.checks.reading.pdf.lines import with_accents, without_overprints

ASCENT, DESCENT = 0.8, 0.2
_STROKE_ONLY, _OUTLINED, _NO_INK = (1, 5), (2, 6), (3, 7)
_LEAST_SIZE = 0.1  # points; pdfium does not list the letters of a speck
_DINGBATS = "ZapfDingbats"  # pdfminer takes its signs for letters
_new = tuple.__new__  # a named tuple's own constructor takes twice as long


class PageGlyphs(NamedTuple):
    """The fields of `Page` that come from its glyphs."""

    glyphs: tuple[Glyph, ...]
    unpainted: tuple[Glyph, ...]
    clipped: tuple[tuple[Glyph, Box], ...]
    faces: Mapping[FontUse, Box]
    transparent: tuple[Box, ...]
    transcript: Transcript


def _glyphs(shown: ShownText, turn: int, height: float) -> list[Glyph]:
    """The glyphs of one operator, which differ only in their text and their place."""
    chars: list[Any] = list(shown)
    state, font, rise = shown.state, shown.state.font, shown.rise
    assert font
    a, b, c, d, _, _ = flipped(chars[0].matrix, height)
    along, tall = math.hypot(a, b) or 1.0, shown.size * font.em
    size = abs(tall * (a * d - b * c)) / along
    stretch = abs(tall * shown.scaling) * along / size if size else 1.0
    upright = a * shown.size * shown.scaling > 0 > d * shown.size and abs(b) < 0.02 * abs(a)
    onward = math.copysign(1, shown.size * shown.scaling)
    turned = math.degrees(math.atan2(b * onward, a * onward)), (a * d - b * c) * shown.scaling > 0
    colour, alpha = plain_colour(state.ncolor), state.fill_alpha
    if shown.mode in _STROKE_ONLY or (
        shown.mode in _OUTLINED and lightness(plain_colour(state.scolor)) < lightness(colour)
    ):
        colour, alpha = plain_colour(state.scolor), state.stroke_alpha
    alpha *= state.group_alpha
    name, missing, vertical = font.face.name, font.missing(shown.parts), font.parsed.is_vertical()
    above, below = ASCENT * size, DESCENT * size
    glyphs = []
    for index, char in enumerate(chars):
        x, y = char.matrix[4] + rise * c, height - char.matrix[5] + rise * d
        if vertical:
            box = Box(char.x0, height - char.y1, char.x1, height - char.y0)
        elif upright:
            box = _new(Box, (x, y - above, x + char.adv * a, y + below))
        else:
            box = placed((a, b, c, d, x, y), (0, -DESCENT * tall, char.adv, ASCENT * tall))
        text, lacking = readable(char.get_text()), index in missing
        fields = text, box, y, size, name, colour, turn + index, upright, stretch, lacking, alpha
        glyphs.append(_new(Glyph, fields + turned))
    return glyphs


def _respelled(glyphs: list[Glyph], actual: str) -> list[Glyph]:
    """The glyphs with the text that the PDF's ActualText gives them.

    Chromium writes it for ligatures, and where two letters share a glyph (Latin A and Greek Α).
    """
    text = unicodedata.normalize("NFC", actual)
    if len(glyphs) == len(text):
        return [glyph._replace(text=readable(c)) for glyph, c in zip(glyphs, text, strict=True)]
    if 0 < len(glyphs) <= 3 and 0 < len(text) <= 4:
        box, missing = around(g.box for g in glyphs), any(g.missing for g in glyphs)
        return [glyphs[0]._replace(text=readable(text), box=box, missing=missing)]
    return glyphs


class _Collector:
    def __init__(self, height: float) -> None:
        self.height = height
        self.unpainted: list[Glyph] = []
        self.clips: dict[int, Box] = {}  # by turn, for glyphs that are not wholly inside theirs
        self.faces: dict[FontUse, Box] = {}
        self.transparent: list[Box] = []

    def inked(self, shown: ShownText, turn: int) -> list[Glyph]:
        glyphs, state = _glyphs(shown, turn, self.height), shown.state
        size, alpha = glyphs[0].size, glyphs[0].alpha
        if not size or alpha <= 0 or shown.mode in _NO_INK or shown.span.hidden:
            self.unpainted += glyphs
            return []
        box = around([glyph.box for glyph in glyphs]) if len(glyphs) > 1 else glyphs[0].box
        if not state.clip.contains(box):
            self.clips |= {g.turn: state.clip for g in glyphs if not state.clip.contains(g.box)}
        assert state.font
        if state.font.face not in self.faces and any(glyph.text != " " for glyph in glyphs):
            self.faces[state.font.face] = box
        if state.lets_through(alpha):
            self.transparent.append(box)
        return glyphs


def read_text(layout: LTPage, page: Box) -> PageGlyphs:
    found = _Collector(page.height)
    struck: list[Glyph] = []
    replaced: set[int] = set()  # the turns of glyphs for which the PDF gives other text
    doubtful: list[str] = []
    texts = ((item, turn) for turn, item in operations(layout) if isinstance(item, ShownText))
    for actual, run in groupby(texts, lambda pair: pair[0].span.actual):
        glyphs = [glyph for item, turn in run if len(item) for glyph in found.inked(item, turn)]
        if actual:
            replaced.update(glyph.turn for glyph in glyphs)
            doubtful += [actual.text, *(glyph.text for glyph in glyphs)]
            glyphs = _respelled(glyphs, actual.text)
        struck += glyphs
    drawn = without_overprints(with_accents(struck))
    clipped = [(glyph, found.clips[glyph.turn]) for glyph in drawn if glyph.turn in found.clips]
    gone = {glyph.turn for glyph, clip in clipped if not clip.shared_with(glyph.box)}
    certain = {
        glyph.turn: glyph.text
        for glyph in drawn
        if glyph.size > _LEAST_SIZE and glyph.font != _DINGBATS and glyph.turn not in replaced
    }
    doubtful += [glyph.text for glyph in (*struck, *found.unpainted) if glyph.turn not in certain]
    return PageGlyphs(
        glyphs=tuple([glyph for glyph in drawn if glyph.turn not in gone] if gone else drawn),
        unpainted=tuple(found.unpainted),
        clipped=tuple(clipped),
        faces=found.faces,
        transparent=tuple(found.transparent),
        transcript=Transcript("".join(certain.values()), "".join(doubtful)),
    )
