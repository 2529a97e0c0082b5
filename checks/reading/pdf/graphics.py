"""The paths, pictures and gradients in a pdfplumber page's layout."""

import math

from pdfminer.layout import LTChar, LTCurve, LTPage

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.page import Path, Picture, Point
from gridpress.checks.reading.pdf.aggregator import (
    Operation,
    PaintedPath,
    PlacedImage,
    ShownText,
    operations,
)
from gridpress.checks.reading.pdf.colours import ColourSpace, plain_colour
from gridpress.checks.reading.pdf.geometry import bounds, placed, polylines, stroke_widths
from gridpress.checks.reading.pdf.state import NOWHERE


class Graphics:
    def __init__(self, layout: LTPage, page: Box) -> None:
        self.paths: list[Path] = []
        self.pictures: list[Picture] = []
        self.transparent: list[Box] = []
        self.gradients: list[Box] = []
        self._height = page.height
        for turn, item in operations(layout):
            if item.span.hidden or item.state.group_alpha <= 0 or item.state.clip == NOWHERE:
                continue
            if isinstance(item, ShownText):
                self._add_patterned_text(item, turn)
            elif isinstance(item, PaintedPath):
                self._add_paths(item, turn)
            elif isinstance(item, PlacedImage):
                self._add_picture(item, turn)
            else:
                self.gradients.append(item.state.clip)

    def _add_paths(self, item: Operation, turn: int) -> None:
        for curve in item:
            assert isinstance(curve, LTCurve)
            fill = curve.fill and item.state.fill_alpha > 0
            stroke = curve.stroke and item.state.stroke_alpha > 0
            if fill or stroke:
                for points, closed in polylines(curve.original_path or (), self._height):
                    self._add_path(item, turn, points, closed, fill, stroke)

    def _add_path(
        self,
        item: Operation,
        turn: int,
        points: list[Point],
        closed: bool,
        fill: bool,
        stroke: bool,
    ) -> None:
        state = item.state
        least = most = 0.0
        if stroke:
            run = [*points, points[0]] if closed else points
            least, most = stroke_widths(state.pen_width, item.matrix, run)
        box = bounds(points)
        if not (shown := state.clip.shared_with(box.grown(most / 2))):
            return
        alpha = min(state.fill_alpha if fill else 1, state.stroke_alpha if stroke else 1)
        if clear := state.lets_through(alpha):
            self.transparent.append(shown)
        paints = (state.ncs, fill), (state.scs, stroke)
        patterns = [space for space, used in paints if used and space.patterned]
        for pattern in patterns:
            self._add_pattern(pattern, shown, turn)
        path = Path(
            points=tuple(points),
            box=box,
            closed=closed or (len(points) > 2 and math.dist(points[0], points[-1]) < 0.01),
            fill=plain_colour(state.ncolor) if fill else None,
            stroke=plain_colour(state.scolor) if stroke else None,
            line_width=least,
            turn=turn,
            clip=state.clip,
            opaque=not (clear or patterns or state.shaped_clip),
        )
        self.paths.append(path)

    def _add_patterned_text(self, item: ShownText, turn: int) -> None:
        if item.state.ncs.patterned and len(item):
            chars = (char for char in item if isinstance(char, LTChar))
            box = around(Box(c.x0, self._height - c.y1, c.x1, self._height - c.y0) for c in chars)
            if shown := item.state.clip.shared_with(box):
                self._add_pattern(item.state.ncs, shown, turn)

    def _add_pattern(self, pattern: ColourSpace, box: Box, turn: int) -> None:
        self.gradients.append(box)
        for tile in pattern.tiles:
            self.pictures.append(Picture(box, tile.pixels, turn, tile.dpi, tile.inks, box, False))
            if tile.see_through:
                self.transparent.append(box)

    def _add_picture(self, item: PlacedImage, turn: int) -> None:
        state, image, (a, b, *_) = item.state, item.bitmap, item.matrix
        box = placed(item.matrix, (0, 0, 1, 1))
        if (shown := state.clip.shared_with(box)) and box.width and box.height and image.area:
            if clear := image.see_through or state.lets_through(state.fill_alpha):
                self.transparent.append(shown)
            opaque = not (clear or image.cut_out or state.shaped_clip) and a * b == 0
            dpi = image.dpi(item.matrix)
            self.pictures.append(
                Picture(box, image.pixels, turn, dpi, image.inks, state.clip, opaque)
            )
