"""A crossword's grid as SVG, in points. Everything in it is opaque."""

from collections import defaultdict
from collections.abc import Iterator

from markupsafe import escape

from gridpress.engine.kinds.crossword.model import Crossword, Position
from gridpress.render.design import Design
from gridpress.render.kinds.crossword.art import CellArt
from gridpress.render.kinds.crossword.colours import (
    BLACK,
    WHITE,
    legible,
    lightness,
    mixed,
    strongest,
)
from gridpress.render.kinds.crossword.layout import BORDER
from gridpress.render.kinds.crossword.writing import CAPITAL, CellContents, Words
from gridpress.render.parts.blocks import Figure, svg_figure

# A block paler than this, or an open cell darker, keeps a rim of its own colour.
_PALEST_BLOCK, DARKEST_OPEN = 0.12, 0.35
_PAPER = 0.96


def extent(puzzle: Crossword) -> tuple[range, range]:
    """The rows and columns to draw: without any at the edges that are all omitted."""
    used = (at for at, c in puzzle.cells() if c.kind != "omitted" or c.layers(solved=True))
    rows, columns = zip(*used, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _silhouette(words: Words, x: float, y: float, design: Design) -> str:
    """The letters as a path: stroked text would be in the PDF twice."""
    path = ""
    for character in words.text:
        face = design.fonts[words.role].face_for(character)
        path += face.outline(character, words.size, x, y)
        x += face.advances[character] * words.size
    return path


class _Canvas:
    def __init__(
        self, puzzle: Crossword, written: CellContents, design: Design, solved: bool
    ) -> None:
        self.puzzle, self.written, self.design, self.solved = puzzle, written, design, solved
        self.rows, self.columns = extent(puzzle)
        self.side = written.cell

    def corner(self, at: Position) -> tuple[float, float]:
        row, column = at[0] - self.rows.start, at[1] - self.columns.start
        return BORDER + column * self.side, BORDER + row * self.side

    def square(self, at: Position, inset: float = 0) -> str:
        (x, y), side = self.corner(at), self.side - 2 * inset
        return f"M{x + inset:.2f} {y + inset:.2f}h{side:.2f}v{side:.2f}h{-side:.2f}z"

    def edge(self, at: Position, upright: bool) -> str:
        """The cell's left side or its top."""
        x, y = self.corner(at)
        return f"M{x:.2f} {y:.2f}{'v' if upright else 'h'}{self.side:.2f}"

    def rim(self, at: Position) -> float:
        """The width of the rim that keeps art from making a block look open, or the reverse."""
        kind, edge = self.puzzle.cell(at).kind, self.written.arts[at].edge
        # In an answer, art with no letter on it is plainly no part of an entry.
        evident = self.solved and at not in self.written.words and edge < _PAPER
        pale_block = kind == "block" and edge > _PALEST_BLOCK and not evident
        dark_cell = kind == "open" and edge < DARKEST_OPEN
        return max(1.6, 0.09 * self.side) if pale_block or dark_cell else 0

    def grounds(self) -> Iterator[str]:
        blocks = (self.square(at) for at, cell in self.puzzle.cells() if cell.kind == "block")
        yield f'<path class="blocks" d="{"".join(blocks)}"/>'
        fills = defaultdict(list)
        for at, art in self.written.arts.items():
            plain = BLACK if self.puzzle.cell(at).kind == "block" else WHITE
            if art.picture:
                (x, y), rim = self.corner(at), self.rim(at)
                side = self.side - 2 * rim
                yield (
                    f'<image x="{x + rim:.2f}" y="{y + rim:.2f}" width="{side:.2f}" '
                    f'height="{side:.2f}" preserveAspectRatio="none" href="{art.uri}"/>'
                )
            elif art.ground != plain:
                fills[art.ground].append(self.square(at, self.rim(at)))
        for colour, squares in fills.items():
            yield f'<path class="ground" fill="{colour}" d="{"".join(squares)}"/>'

    def ruled_lines(self) -> Iterator[str]:
        cells = {at: cell for at, cell in self.puzzle.cells() if cell.kind != "omitted"}
        frame, bars = [], []
        for row in range(self.rows.start, self.rows.stop + 1):
            for column in range(self.columns.start, self.columns.stop + 1):
                cell = cells.get((row, column))
                for upright, before in ((True, (row, column - 1)), (False, (row - 1, column))):
                    if bool(cell) != (before in cells):
                        frame.append(self.edge((row, column), upright))
                    elif cell and (cell.bar_left if upright else cell.bar_top):
                        bars.append(self.edge((row, column), upright))
        yield f'<path class="squares" d="{"".join(map(self.square, cells))}"/>'
        weight, bar = 1.6 if self.side > 16 else 1.1, max(2, 0.1 * self.side)
        yield f'<path class="border" stroke-width="{weight}" d="{"".join(frame)}"/>'
        yield f'<path class="bars" stroke-width="{bar:.2f}" d="{"".join(bars)}"/>'

    def circles(self) -> Iterator[str]:
        for at, art in self.written.arts.items():
            if art.circle:
                (x, y), half = self.corner(at), self.side / 2
                ground = art.under((0, 0, 1, 1))
                yield (
                    f'<circle cx="{x + half:.2f}" cy="{y + half:.2f}" '
                    f'r="{half - 0.7 - self.rim(at):.2f}" '
                    f'stroke="{mixed(strongest(ground), ground, 0.25)}"/>'
                )

    def text(
        self, at: Position, words: Words, art: CellArt, ink: str, name: str
    ) -> tuple[str, str]:
        """The text, and before it the halo that parts it from a picture, a circle or a rim."""
        left, top = words.left, words.baseline - CAPITAL * words.size
        edges = left, top, left + words.width, words.baseline
        part = left / self.side, top / self.side, edges[2] / self.side, edges[3] / self.side
        ground, rim = art.under(part), self.rim(at)
        crossed = art.circle and (name == "number" or len(words.text) > 1)
        on_rim = rim and not all(rim < edge < self.side - rim for edge in edges)
        x, y = self.corner(at)[0] + left, self.corner(at)[1] + words.baseline
        halo = ""
        if (busy := art.is_busy(part)) or crossed or on_rim:
            if busy:
                ground = WHITE if lightness(ground) > DARKEST_OPEN else BLACK
            halo = (
                f'<path class="halo" fill="{ground}" stroke="{ground}" '
                f'stroke-width="{max(1.3, 0.2 * words.size):.2f}" '
                f'd="{_silhouette(words, x, y, self.design)}"/>'
            )
        enough = 4.5 if self.design.plan.ink == "black" else 3
        colour = legible(ink, ground, enough) if ink else strongest(ground)
        return halo, (
            f'<text class="{name} in-{words.role}" x="{x:.2f}" y="{y:.2f}" '
            f'font-size="{words.size:.2f}" fill="{colour}">{escape(words.text)}</text>'
        )

    def texts(self) -> Iterator[str]:
        pairs = []
        for at, art in self.written.arts.items():
            if number := self.written.numbers.get(at):
                pairs.append(self.text(at, number, art, "", "number"))
            for words in self.written.words.get(at, ()):
                pairs.append(self.text(at, words, art, art.ink, "letters"))
        yield from (halo for halo, _ in pairs)
        yield from (text for _, text in pairs)


def grid_figure(
    puzzle: Crossword, written: CellContents, design: Design, label: str, solved: bool
) -> Figure:
    canvas = _Canvas(puzzle, written, design, solved)
    width, height = (len(run) * written.cell + 2 * BORDER for run in (canvas.columns, canvas.rows))
    parts = (*canvas.grounds(), *canvas.ruled_lines(), *canvas.circles(), *canvas.texts())
    classes = "crossword solved" if solved else "crossword"
    return svg_figure(classes, label, width, height, "".join(parts))
