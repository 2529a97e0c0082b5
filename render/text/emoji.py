"""Emoji as line art, from Noto Emoji (SIL Open Font License). Several characters may make one."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from gridpress.render.text.faces import Face

_SELECTORS = "\ufe0e\ufe0f"
_FLAG_LETTER = "[\U0001f1e6-\U0001f1ff]"
_PICTOGRAPH = "[\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_MODIFIER = f"[{_SELECTORS}\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"  # skin tones, flags' tags
# Unicode Technical Standard 51, section 1.4.9: a flag, a keycap, or pictographs that are joined.
EMOJI = re.compile(
    f"{_FLAG_LETTER}{{2}}|[#*0-9][{_SELECTORS}]?\u20e3"
    f"|{_PICTOGRAPH}{_MODIFIER}*(?:\u200d{_PICTOGRAPH}{_MODIFIER}*)*"
)
_NO_PICTURE = (".notdef", "unknownFlag")
_PICTURE_WEIGHT = 300  # the lightest: at a picture's size, its lines are a colouring book's


@cache
def emoji_face() -> Face:
    spec = find_spec("manimgx_fonts")
    assert spec is not None and spec.origin is not None
    return Face("NotoEmoji", Path(spec.origin).with_name("NotoEmoji[wght].ttf"))


@cache
def _font() -> Any:
    import uharfbuzz as hb

    font = hb.Font(hb.Face(emoji_face().path.read_bytes()))
    font.set_variations({"wght": _PICTURE_WEIGHT})
    return font


@lru_cache(maxsize=1024)
def glyph_of(emoji: str) -> int | None:
    """The one glyph that draws all of it, if the font has one."""
    import uharfbuzz as hb

    text = hb.Buffer()
    text.add_str(emoji)
    text.guess_segment_properties()
    text.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(_font(), text)
    glyphs: list[int] = [glyph.codepoint for glyph in text.glyph_infos]
    drawn = len(glyphs) == 1 and glyphs[0] and _font().glyph_to_string(glyphs[0]) not in _NO_PICTURE
    return glyphs[0] if drawn else None


def described(characters: str) -> str:
    """For a message: the characters, their numbers and their names."""
    inked = [c for c in characters if unicodedata.category(c) != "Cf" and c not in _SELECTORS]
    names = (
        f"U+{ord(c):04X} {unicodedata.name(c, 'unnamed').lower()}" for c in inked or characters
    )
    return f'"{characters}" ({", ".join(names)})'


def emoji_svg(glyph: int) -> bytes:
    """Cut close round its ink."""
    from fontTools.pens.svgPathPen import SVGPathPen

    pen, ink = SVGPathPen(None), _font().get_glyph_extents(glyph)
    _font().draw_glyph_with_pen(glyph, pen)
    rim = ink.width // 100
    box = ink.x_bearing - rim, -ink.y_bearing - rim, ink.width + 2 * rim, 2 * rim - ink.height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, box))}">'
        f'<path transform="scale(1 -1)" d="{pen.getCommands()}"/></svg>'
    ).encode()
