"""A face for grids: a style's letters, each centred on the same advance.

With it a row is one evenly spaced string. Placed one by one, letters cost five operators each.
"""

import io
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gridpress.render.text.faces import Face, renamed


@dataclass(frozen=True, kw_only=True)
class GridFace(Face):
    source: Face
    letters: str

    @cached_property
    def advance(self) -> float:
        """The advance of every letter, in ems: that of the widest."""
        return max(self.source.advances[letter] for letter in self.letters)

    @cached_property
    def data(self) -> bytes:
        from fontTools.ttLib import TTFont

        font = TTFont(io.BytesIO(self.source.cut_to(set(self.letters))), recalcTimestamp=False)
        font.setGlyphOrder([f"g{index}" for index in range(font["maxp"].numGlyphs)])
        glyphs, metrics = font["glyf"], font["hmtx"]
        advance = round(self.advance * font["head"].unitsPerEm)
        # All are read before any is moved: one letter may be a component of another.
        names = set(font.getBestCmap().values())
        outlines = {name: glyphs[name].getCoordinates(glyphs) for name in sorted(names)}
        for name, (points, ends, flags) in outlines.items():
            (width, bearing), glyph = metrics[name], type(glyphs[name])()
            shift = (advance - width) // 2
            glyph.coordinates, glyph.endPtsOfContours, glyph.flags = points.copy(), ends, flags
            glyph.numberOfContours, glyph.program = len(ends), _no_hints()
            glyph.coordinates.translate((shift, 0))
            glyphs[name], metrics[name] = glyph, (advance, bearing + shift)
        for table in {"GPOS", "kern"}.intersection(font.keys()):
            del font[table]
        font.save(saved := io.BytesIO())
        return renamed(saved.getvalue(), self.name)

    def cut_to(self, characters: set[str]) -> bytes:
        return self.data


def _no_hints() -> object:
    from fontTools.ttLib.tables.ttProgram import Program

    program = Program()
    program.fromBytecode(b"")
    return program


@lru_cache(maxsize=16)
def grid_face(source: Face, letters: str) -> GridFace:
    known = "".join(letter for letter in letters if letter in source.advances)
    return GridFace(f"{source.name}Grid", source.path, source=source, letters=known)


@lru_cache(maxsize=1024)
def reach(face: Face, letter: str, middle: float) -> float:
    """How far a letter's ink goes from its centre, which is `middle` above the baseline. In ems."""
    centre = face.advances[letter] / 2, middle
    return max((math.dist(centre, point) for point in face.points(letter)), default=0)
