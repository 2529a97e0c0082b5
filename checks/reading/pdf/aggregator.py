"""pdfplumber's aggregator, made to keep each drawing operation's state with what it drew."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pdfminer.layout import LTLayoutContainer
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFResourceManager, PDFTextState
from pdfminer.utils import Matrix, PathSegment
from pdfplumber.page import PDFPageAggregatorWithMarkedContent

from gridpress.checks.model.boxes import Box
from gridpress.checks.reading.pdf import objects
from gridpress.checks.reading.pdf.colours import PatternCell
from gridpress.checks.reading.pdf.errors import past_limit
from gridpress.checks.reading.pdf.fonts import unnamed
from gridpress.checks.reading.pdf.geometry import flipped
from gridpress.checks.reading.pdf.resources import Bitmap
from gridpress.checks.reading.pdf.state import State

MAX_MARKS = 500_000  # glyphs, paths, pictures and forms on one page
MAX_PIXELS = 150_000_000  # in one page's pictures: a whole letter page at 1200 dpi
_SEGMENTS_A_MARK = 16  # a long path counts as several
_MARK = re.compile(rb"\s(?:re|m|Tj|TJ|Do)(?=\s)")


@dataclass(eq=False)
class ActualText:
    """What the PDF says that some glyphs stand for."""

    text: str


class MarkedContent(NamedTuple):
    """The state of a marked-content span (ISO 32000-1, 14.6)."""

    hidden: bool = False  # on a layer that does not print
    actual: ActualText | None = None


class Operation(LTLayoutContainer):
    """Holds the characters or curves that pdfminer makes of one operator."""

    def __init__(self, state: State, matrix: Matrix, span: MarkedContent) -> None:
        super().__init__((0, 0, 0, 0))
        self.state = state
        self.matrix = matrix  # from user space to the top left of the page
        self.span = span


class ShownText(Operation):
    size: float
    scaling: float
    rise: float
    mode: int
    parts: Sequence[Any]  # its strings and kerns


class PaintedPath(Operation):
    pass


class PaintedShading(Operation):
    pass


class PlacedImage(Operation):
    bitmap: Bitmap


class Aggregator(PDFPageAggregatorWithMarkedContent):
    def __init__(self, manager: PDFResourceManager, number: int, box: Box) -> None:
        super().__init__(manager, pageno=number)
        self.box = box
        self.spans = [MarkedContent()]
        self.faults: list[str] = []  # damage that did not stop the reading
        self._bytes = 0
        self._marks = 0
        self._pixels = 0
        self._bitmaps: dict[int, Bitmap] = {}

    def admit(self, drawing: bytes) -> None:
        """Refuse what is plainly past a limit, before pdfminer spends minutes on it."""
        self._bytes += len(drawing)
        if self._bytes > objects.MAX_STREAM_BYTES:
            raise objects.too_long()
        if len(drawing) > MAX_MARKS and (marks := len(_MARK.findall(drawing))) > MAX_MARKS:
            self.count(marks)

    def count(self, marks: int) -> None:
        self._marks += marks
        if self._marks > MAX_MARKS:
            raise past_limit(f"a page has more than {MAX_MARKS:,} marks")

    @property
    def matrix(self) -> Matrix:
        return flipped(self.ctm, self.box.height)

    def render_string(self, textstate: PDFTextState, seq: Any, ncs: Any, graphicstate: Any) -> None:
        length = sum(len(part) for part in seq if isinstance(part, bytes))
        self.count(length // 2 if textstate.font and textstate.font.is_multibyte() else length)
        shown = ShownText(graphicstate, self.matrix, self.spans[-1])
        shown.size, shown.scaling = textstate.fontsize, textstate.scaling / 100
        shown.rise, shown.mode, shown.parts = textstate.rise, textstate.render, seq
        outer, self.cur_item = self.cur_item, shown
        super().render_string(textstate, seq, ncs, graphicstate)
        outer.add(shown)
        self.cur_item = outer

    def handle_undefined_char(self, font: PDFFont, cid: int) -> str:
        return unnamed(font, cid)

    def paint_path(
        self, gstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Sequence[PathSegment]
    ) -> None:
        outer = self.cur_item
        if not isinstance(outer, PaintedPath):  # pdfminer comes here again for each subpath
            self.cur_item = PaintedPath(gstate.copy(), self.matrix, self.spans[-1])
            outer.add(self.cur_item)
            self.count(1 + len(path) // _SEGMENTS_A_MARK)
        super().paint_path(gstate, stroke, fill, evenodd, path)
        self.cur_item = outer

    def paint_shading(self, state: State) -> None:
        self.count(1)
        self.cur_item.add(PaintedShading(state.copy(), self.matrix, self.spans[-1]))

    def place_image(self, state: State, bitmap: Bitmap) -> None:
        self.count(1)
        if id(bitmap) not in self._bitmaps:  # one that is placed again is not unpacked again
            self._bitmaps[id(bitmap)] = bitmap
            self._pixels += bitmap.area
        if self._pixels > MAX_PIXELS:
            raise past_limit(f"a page's pictures have more than {MAX_PIXELS:,} pixels")
        image = PlacedImage(state.copy(), self.matrix, self.spans[-1])
        image.bitmap = bitmap
        self.cur_item.add(image)


def pattern_tiles(cell: LTLayoutContainer) -> tuple[PatternCell, ...]:
    """A pattern's worst pictures: the coarsest, the one with most inks, a transparent one."""
    tiles: list[PatternCell] = []
    for item in cell:
        if isinstance(item, Operation) and not item.span.hidden:
            tiles += item.state.ncs.tiles + item.state.scs.tiles
            if isinstance(item, PlacedImage):
                image = item.bitmap
                tiles.append(
                    PatternCell(image.pixels, image.dpi(item.matrix), image.inks, image.see_through)
                )
    if not tiles:
        return ()
    coarsest = min(tiles, key=lambda tile: (tile.pixels == (1, 1), tile.dpi))
    inkiest = max(coarsest, *tiles, key=lambda tile: tile.inks)
    clearest = max(coarsest, *tiles, key=lambda tile: tile.see_through)
    return tuple(dict.fromkeys((coarsest, inkiest, clearest)))


def operations(layout: LTLayoutContainer) -> Iterator[tuple[int, Operation]]:
    """Each operation with its turn in the order of painting. Every character takes a turn."""
    turn = 0
    for item in layout:
        if isinstance(item, Operation):
            yield turn, item
            turn += len(item) if isinstance(item, ShownText) else 1
