"""What each square of a crossword's grid shows."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from gridpress.checks.kinds.crossword.model import Square
from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.page import Glyph, Page, Path, is_rectangle, lightness
from gridpress.checks.reading.lattices import RING, Position, Squares

_DARK = 0.2  # a block is at least this dark
_PAPER = 0.995
_BAR = 1.8  # times the width of the grid's lines
_LEGEND = re.compile(r"(?:^| )(\S) = (.+?)(?= ·\s?\S = |$)")


def _shown(path: Path) -> Box:
    return (path.clip and path.clip.shared_with(path.box)) or path.box


def _fills(paths: Sequence[Path]) -> list[Path]:
    return [p for p in paths if p.fill and p.opaque and not p.stroke and is_rectangle(p.points)]


def _heavy_lines(paths: Sequence[Path], lattice: Squares) -> Iterator[tuple[Box, int]]:
    least = _BAR * lattice.line_width
    for path in paths:
        if path.stroke and lightness(path.stroke) < 0.5 and path.line_width >= least:
            for ends in pairwise(path.points):
                yield around(Box(*end, *end) for end in ends).grown(path.line_width / 2), path.turn
        elif path.fill and lightness(path.fill) < 0.5 and is_rectangle(path.points):
            thickness = min(path.box.width, path.box.height)
            if least <= thickness < 0.3 * lattice.across:
                yield path.box, path.turn


def _bars(paths: Sequence[Path], lattice: Squares) -> set[tuple[Position, str]]:
    """Each square that has a heavy rule, not painted over, along its "left" or its "top"."""
    covers = [path for path in _fills(paths) if lightness(path.fill or (0,)) > 0.5]
    bars = set()
    for rule, turn in _heavy_lines(paths, lattice):
        for at in lattice.under(rule.grown(0.6 * lattice.across)):
            square = lattice.square(at)
            inner = square.grown(-0.2 * square.width)
            sides = {
                "left": Box(square.left, inner.top, square.left, inner.bottom),
                "top": Box(inner.left, square.top, inner.right, square.top),
            }
            for side, edge in sides.items():
                if rule.contains(edge):
                    later = (_shown(cover) for cover in covers if cover.turn > turn)
                    if not any(cover.contains(edge) for cover in later):
                        bars.add((at, side))
    return bars


def _rows(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    ordered = sorted(glyphs, key=lambda glyph: (round(glyph.baseline, 1), glyph.box.left))
    return [list(row) for _, row in groupby(ordered, lambda glyph: round(glyph.baseline, 1))]


def _text(rows: Sequence[Sequence[Glyph]]) -> str:
    return "".join(glyph.text for row in rows for glyph in row)


def _is_number(row: Sequence[Glyph], box: Box, solved: bool) -> bool:
    """Whether the digits are the square's number. A rebus may reach that corner, but is centred."""
    first = row[0]
    cornered = (
        first.box.left - box.left < 0.2 * box.width
        and first.baseline - 0.74 * first.size - box.top < 0.17 * box.height
    )
    aside = box.centre[0] - (first.box.left + row[-1].box.right) / 2 > 0.05 * box.width
    return _text([row]).isdecimal() and cornered and (aside or not solved)


def _with_writing(
    square: Square, glyphs: Sequence[Glyph], solved: bool, legend: Mapping[str, str]
) -> Square:
    rows = _rows(glyphs)
    square = square._replace(glyphs=tuple(around(glyph.box for glyph in row) for row in rows))
    if square.kind == "open" and _is_number(rows[0], square.box, solved):
        square = square._replace(number=_text([rows.pop(0)]))
    if not rows:
        return square
    last, writing = rows[-1][-1], _text(rows)
    if meaning := legend.get(writing):
        return square._replace(writing=meaning, letters=meaning, signed=True, ink=last.colour)
    fonts = {glyph.font for glyph in rows[-1]}
    alike = [row for row in rows if any(g.font in fonts and g.size == last.size for g in row)]
    return square._replace(writing=writing, letters=_text(alike), ink=last.colour)


def _legend(prose: str) -> dict[str, str]:
    """What the signs stand for in cells that are too small: "* = HEART · † = DIAMOND"."""
    starts = [found.start() for found in re.finditer(r"(?:^| )[*†‡§¶] = ", prose)]
    start = next((at for at in reversed(starts) if prose[at - 1 : at] != "·"), len(prose))
    return {sign: "".join(text.split()) for sign, text in _LEGEND.findall(prose[start:])}


def read_squares(page: Page, lattice: Squares, solved: bool, prose: str) -> dict[Position, Square]:
    reach = lattice.box.grown(RING * lattice.across)
    paths = [path for path in page.paths if reach.shared_with(path.box)]
    whole: dict[Position, Path] = {}  # the last fill over all of each square
    middle: dict[Position, Path] = {}  # and over all but its rim
    for path in _fills(paths):
        for at in lattice.under(shown := _shown(path)):
            if shown.contains(lattice.square(at).grown(-0.04 * lattice.across)):
                whole[at] = path
            if shown.contains(lattice.square(at).grown(-0.2 * lattice.across)):
                middle[at] = path

    def on_top(box: Box, turn: int) -> bool:
        at, sized = lattice.at(*box.centre), 0.6 < box.width / lattice.across < 1.1
        return sized and not (at in middle and middle[at].turn > turn)

    rings = (p for p in paths if p.stroke and not p.fill and p.closed and len(p.points) > 8)
    circles = {lattice.at(*p.box.centre): p.box for p in rings if on_top(p.box, p.turn)}
    images = (p for p in page.pictures if on_top(p.box, p.turn))
    pictures = {lattice.at(*picture.box.centre): picture.box for picture in images}
    glyphs = defaultdict(list)
    for glyph in page.glyphs:
        if glyph.text != " " and reach.holds(*glyph.box.centre):
            glyphs[lattice.at(*glyph.box.centre)].append(glyph)
    bars, legend, squares = _bars(paths, lattice), _legend(prose), {}
    for at in lattice.under(reach):
        level = lightness(whole[at].fill or (1,)) if at in whole else 1
        # In an answer, art may cover a block, which is then known by having no letter.
        covered = solved and at not in glyphs and (level < _PAPER or at in pictures)
        kind = "block" if level < _DARK or covered else "open"
        ground = middle[at].fill if at in middle else None
        if ground and abs(lightness(ground) - (kind == "open")) < 1 - _PAPER:
            ground = None
        square = Square(
            box=lattice.square(at),
            kind=kind if at in lattice.outlined else "omitted",
            bar_left=(at, "left") in bars,
            bar_top=(at, "top") in bars,
            circle=circles.get(at),
            ground=ground,
            picture=pictures.get(at),
            on_panel=at in middle and _shown(middle[at]).contains(lattice.box),
        )
        squares[at] = _with_writing(square, glyphs[at], solved, legend) if at in glyphs else square
    return squares
