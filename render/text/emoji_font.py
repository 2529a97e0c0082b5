"""A font of one document's emoji.

A PDF cannot say what a ligature stands for, and a browser may prefer the computer's coloured
emoji. So each sequence is sent as one private character, and gets its text back in the PDF.
"""

import io
import math
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from gridpress.render.text.emoji import (
    EMOJI,
    PICTURE_WEIGHT,
    bare,
    draw,
    emoji_face,
    glyph_of,
    ink_box,
)

_PRIVATE = 0xF0000
_EM, _ASCENT, _DESCENT = 2048, 1900, -500  # Noto Emoji's
_WEIGHT = 450
_TEXT = re.compile(r"(?<=>)[^<]+")


def stand_ins(pages: Iterable[str]) -> dict[str, str]:
    """A private character for each emoji of several characters in this HTML."""
    found = {e for page in pages if not page.isascii() for e in EMOJI.findall(bare(page))}
    sequences = sorted(emoji for emoji in found if len(emoji) > 1 and glyph_of(emoji))
    # Never consecutive codes, which the PDF would write as a range.
    return {emoji: chr(_PRIVATE + 2 * index) for index, emoji in enumerate(sequences)}


def with_stand_ins(html: str, private: Mapping[str, str]) -> str:
    def replaced(text: re.Match[str]) -> str:
        return EMOJI.sub(lambda emoji: private.get(emoji[0], emoji[0]), text[0])

    return _TEXT.sub(replaced, bare(html)) if private else bare(html)


def emoji_font(drawn: Mapping[str, str]) -> bytes:
    """A font of the emoji in `drawn`, which gives the character that is to show each."""
    return _font_of(tuple((own, glyph_of(e) or 0) for e, own in sorted(drawn.items())), _WEIGHT)


def emoji_pixels(glyph: int, pixels: int) -> Image.Image:
    """The glyph in grey, `pixels` along its longer side. FreeType is much quicker than an SVG."""
    left, top, width, height = ink_box(glyph)
    scale, character = pixels / max(width, height), chr(_PRIVATE)
    data = io.BytesIO(_font_of(((character, glyph),), PICTURE_WEIGHT))
    font = ImageFont.truetype(data, _EM * scale, layout_engine=ImageFont.Layout.BASIC)
    size = min(pixels, math.ceil(width * scale)), min(pixels, math.ceil(height * scale))
    paper = Image.new("L", size, "white")
    ImageDraw.Draw(paper).text((-left * scale, -top * scale), character, "black", font, "ls")
    return paper


@lru_cache(maxsize=256)
def _font_of(shown: tuple[tuple[str, int], ...], weight: int) -> bytes:
    """A TrueType font of the characters in `shown`, each with its glyph."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    face, glyphs = emoji_face(), {".notdef": TTGlyphPen(None).glyph()}
    names = {ord(character): f"u{ord(character):X}" for character, _ in sorted(shown)}
    for character, glyph in shown:
        draw(glyph, pen := TTGlyphPen(None), weight)
        glyphs[names[ord(character)]] = pen.glyph()
    builder = FontBuilder(_EM)
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # 1970: the same bytes every day
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    advance = round(face.advance * _EM)
    builder.setupHorizontalMetrics({n: (advance, getattr(g, "xMin", 0)) for n, g in glyphs.items()})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=_DESCENT)
    builder.setupNameTable(dict.fromkeys(("familyName", "fullName", "psName"), face.name))
    builder.setupOS2(fsType=0, usWinAscent=_ASCENT, usWinDescent=-_DESCENT)
    builder.setupPost()
    builder.save(saved := io.BytesIO())
    return saved.getvalue()
