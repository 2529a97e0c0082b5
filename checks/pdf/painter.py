"""Follows a page's drawing instructions and notes what they put on paper (ISO 32000-1, 8)."""

import math
from binascii import unhexlify
from collections.abc import Callable
from functools import partial
from itertools import accumulate, groupby
from operator import itemgetter
from typing import Any

from pdfminer.utils import MATRIX_IDENTITY, Matrix, decode_text, mult_matrix

from gridpress.checks.boxes import Box
from gridpress.checks.pdf.colours import CMYK, GREY, RGB, Space, colour_space
from gridpress.checks.pdf.errors import past_limit
from gridpress.checks.pdf.objects import (
    MAX_STREAM_BYTES,
    contents,
    items,
    numbers,
    plain,
    table,
    too_long,
)
from gridpress.checks.pdf.page import Path, Picture, Point, is_rectangle
from gridpress.checks.pdf.resources import Bitmap, Shared, bitmap
from gridpress.checks.pdf.state import NOWHERE, State, bounds, placed
from gridpress.checks.pdf.tokens import MOVED_LETTERS, PLACED_LETTERS, instructions
from gridpress.checks.pdf.typesetter import Typesetter

MAX_MARKS = 500_000  # glyphs, paths and forms on one page
MAX_PIXELS = 150_000_000  # in one page's pictures: a whole letter page at 1200 dpi
_MAX_DEPTH = 28  # of forms within forms; a form that draws itself goes past it
_MAX_SAVED = 10_000
_STRAIGHT = 0.3  # points of bend; Chromium draws an arc as many curves that have less
_CURVE = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (0.25, 0.5, 0.75)
]


class Painter:
    def __init__(self, shared: Shared, matrix: Matrix, page: Box) -> None:
        self.text = Typesetter()
        self.paths: list[Path] = []
        self.pictures: list[Picture] = []
        self.transparent: list[Box] = []
        self.gradients: list[Box] = []
        self._shared = shared
        self._state = State(matrix, page)
        self._saved: list[State] = []
        self._resources: dict[str, Any] = {}
        self._subpaths: list[list[Point]] = []
        self._closed: set[int] = set()
        self._clipping = False
        self._spans: list[tuple[int, str | None, bool]] = []  # first glyph, its text, was hidden
        self._hidden = False
        self._turn = 0
        self._depth = 0
        self._bytes_run = 0
        self._pixels = 0
        self._bitmaps: dict[int, Bitmap] = {}

    def run(self, content: bytes, resources: dict[str, Any]) -> None:
        self._bytes_run += len(content)
        if self._bytes_run > MAX_STREAM_BYTES:
            raise too_long()
        outer = self._resources, self._saved
        self._resources, self._saved = resources, []
        for operator, operands in instructions(content):
            if act := _OPERATORS.get(operator):
                try:
                    act(self, *operands)
                except (TypeError, IndexError):  # viewers pass over a malformed instruction
                    continue
                if self._turn > MAX_MARKS:
                    raise past_limit(f"a page has more than {MAX_MARKS:,} marks")
        self._resources, self._saved = outer

    def _resource(self, kind: str, name: str) -> Any:
        return table(self._resources.get(kind)).get(name)

    # The graphics state

    def _save(self) -> None:
        if len(self._saved) > _MAX_SAVED:
            raise ValueError("states are saved and never restored")
        self._saved.append(self._state.copy())

    def _restore(self) -> None:
        self._state = self._saved.pop()

    def _transform(self, a: float, b: float, c: float, d: float, e: float, f: float) -> None:
        self._state.matrix = mult_matrix((a, b, c, d, e, f), self._state.matrix)

    def _set(self, value: float, *, key: str, convert: Callable[[float], Any] = float) -> None:
        setattr(self._state, key, convert(value + 0))

    def _set_many(self, name: str) -> None:
        state = self._state
        for key, entry in table(self._resource("ExtGState", name)).items():
            value = plain(entry)
            if key == "LW":
                state.line_width = float(value)
            elif key == "LC":
                state.round_caps = value == 1
            elif key == "ca":
                state.fill_alpha = float(value)
            elif key == "CA":
                state.stroke_alpha = float(value)
            elif key == "SMask":
                state.masked = value != "None"
            elif key == "BM":
                state.blended = plain((items(value) or [value])[0]) not in ("Normal", "Compatible")
            elif key == "Font":
                state.font, state.size = self._shared.font(value[0]), float(plain(value[1]))

    def _set_space(self, name: str, *, key: str) -> None:
        space = colour_space(self._resource("ColorSpace", name) or name)
        setattr(self._state, f"{key}_space", space)
        setattr(self._state, key, space.black)

    def _set_colour(self, *values: float, key: str, space: Space | None = None) -> None:
        space = space or getattr(self._state, f"{key}_space")
        setattr(self._state, key, space.colour(values))
        setattr(self._state, f"{key}_space", space)

    # Paths

    def _point(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self._state.matrix
        return a * x + c * y + e, b * x + d * y + f

    def _move(self, x: float, y: float) -> None:
        self._subpaths.append([self._point(x, y)])

    def _open_subpath(self) -> list[Point]:
        if len(self._subpaths) - 1 in self._closed:
            self._subpaths.append(self._subpaths[-1][:1])
        return self._subpaths[-1]

    def _line(self, x: float, y: float) -> None:
        self._open_subpath().append(self._point(x, y))

    def _curve(self, *values: float, from_start: bool = False) -> None:
        points = self._open_subpath()
        x0, y0 = points[-1]
        x1, y1 = (x0, y0) if from_start else self._point(values[0], values[1])
        middle = 0 if from_start else 2
        x2, y2 = self._point(values[middle], values[middle + 1])
        x3, y3 = self._point(values[-2], values[-1])
        bend = abs(x0 - 2 * x1 + x2) + abs(y0 - 2 * y1 + y2)
        bend += abs(x1 - 2 * x2 + x3) + abs(y1 - 2 * y2 + y3)
        for p, q, r, s in _CURVE if bend > _STRAIGHT else ():
            points.append((p * x0 + q * x1 + r * x2 + s * x3, p * y0 + q * y1 + r * y2 + s * y3))
        points.append((x3, y3))

    def _close(self) -> None:
        self._closed.add(len(self._subpaths) - 1)

    def _rectangle(self, x: float, y: float, width: float, height: float) -> None:
        corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
        self._subpaths.append([self._point(*corner) for corner in corners])
        self._close()

    def _clip(self) -> None:
        self._clipping = True

    def _paint(self, *, fill: bool = False, stroke: bool = False, close: bool = False) -> None:
        if close:
            self._close()
        state = self._state
        shown = state.group_alpha > 0 and not self._hidden
        fill, stroke = fill and state.fill_alpha > 0, stroke and state.stroke_alpha > 0
        if shown and (fill or stroke):
            for index, points in enumerate(self._subpaths):
                if len(points) > 1:
                    self._add_path(points, index in self._closed, fill, stroke)
        if self._clipping and self._subpaths:
            outline = bounds([point for points in self._subpaths for point in points])
            state.clip = state.clip.shared_with(outline) or NOWHERE
            state.shaped_clip |= len(self._subpaths) > 1 or not is_rectangle(self._subpaths[0])
        self._subpaths, self._closed, self._clipping = [], set(), False
        self._turn += 1

    def _add_path(self, points: list[Point], closed: bool, fill: bool, stroke: bool) -> None:
        state = self._state
        a, b, c, d, _, _ = state.matrix
        width = state.line_width * math.sqrt(abs(a * d - b * c)) if stroke else 0.0
        box = bounds(points)
        if not (shown := state.clip.shared_with(box.grown(width / 2))):
            return
        closed = closed or (len(points) > 2 and math.dist(points[0], points[-1]) < 0.01)
        alpha = min(state.fill_alpha if fill else 1, state.stroke_alpha if stroke else 1)
        patterned = (fill and state.fill_space.patterned) or (
            stroke and state.stroke_space.patterned
        )
        if clear := state.lets_through(alpha):
            self.transparent.append(shown)
        if patterned:
            self.gradients.append(shown)
        path = Path(
            points=tuple(points),
            box=box,
            closed=closed,
            fill=state.fill if fill else None,
            stroke=state.stroke if stroke else None,
            line_width=width,
            turn=self._turn,
            round_caps=state.round_caps,
            clip=state.clip,
            opaque=not (clear or patterned or state.shaped_clip),
        )
        self.paths.append(path)

    def _shade(self, name: str) -> None:
        if self._state.clip != NOWHERE and not self._hidden:
            self.gradients.append(self._state.clip)

    # Text

    def _set_font(self, name: str, size: float) -> None:
        self._state.size = size + 0
        self._state.font = self._shared.font(self._resource("Font", name))

    def _begin_text(self) -> None:
        self.text.set_matrix(MATRIX_IDENTITY)

    def _set_text_matrix(self, a: float, b: float, c: float, d: float, e: float, f: float) -> None:
        self.text.set_matrix((a, b, c, d, e, f))

    def _move_text(self, x: float, y: float) -> None:
        self.text.move(x, y)

    def _move_and_lead(self, x: float, y: float) -> None:
        self._state.leading = -y
        self.text.move(x, y)

    def _next_line(self, *operands: Any) -> None:
        """`T*` alone, `'` with a string, and `"` with two spacings before the string."""
        if len(operands) == 3:
            self._state.word_space, self._state.letter_space = operands[0] + 0, operands[1] + 0
        self.text.move(0, -self._state.leading)
        self._show_parts(list(operands[-1:]))

    def _show(self, string: bytes) -> None:
        self._turn = self.text.show([string], self._state, self._turn, self._hidden)

    def _show_parts(self, parts: list[Any]) -> None:
        self._turn = self.text.show(parts, self._state, self._turn, self._hidden)

    def _show_placed(self, blocks: list[tuple[bytes, ...]]) -> None:
        """Many times `BT /font size Tf 1 0 0 -1 x y Tm <string> Tj ET`."""
        for (name, size), run in groupby(blocks, itemgetter(0, 1)):
            self._set_font(name.decode(), float(size))
            parts = [(float(x), -float(y), unhexlify(string)) for _, _, x, y, string in run]
            self.text.set_matrix((1, 0, 0, -1, 0, 0))
            self._show_parts(parts)

    def _show_moved(self, steps: list[tuple[bytes, bytes]]) -> None:
        """Many times `x 0 Td <string> Tj`."""
        places = accumulate(float(step) for step, _ in steps)
        self._show_parts([(x, 0, unhexlify(s)) for x, (_, s) in zip(places, steps, strict=True)])

    def _begin_span(self, tag: str, properties: Any = None) -> None:
        if isinstance(properties, str):
            properties = self._resource("Properties", properties)
        actual = plain(table(properties).get("ActualText"))
        text = decode_text(actual) if isinstance(actual, bytes) else None
        self._spans.append((len(self.text.glyphs), text, self._hidden))
        self._hidden |= tag == "OC" and self._shared.is_off(properties)

    def _end_span(self) -> None:
        first, text, self._hidden = self._spans.pop()
        if text:
            self.text.respell(first, text)

    # Pictures and forms

    def _inline_picture(self, entries: dict[str, Any]) -> None:
        self._picture(bitmap(entries))

    def _picture(self, image: Bitmap) -> None:
        if id(image) not in self._bitmaps:  # one that is placed again is not unpacked again
            self._bitmaps[id(image)] = image
            self._pixels += image.area
        if self._pixels > MAX_PIXELS:
            raise past_limit(f"a page's pictures have more than {MAX_PIXELS:,} pixels")
        state = self._state
        a, b, c, d, _, _ = state.matrix
        box = placed(state.matrix, (0, 0, 1, 1))
        shown = state.clip.shared_with(box)
        if shown and box.width and box.height and not self._hidden:
            across, down = image.pixels
            dpi = 72 * min(across / (math.hypot(a, b) or 1), down / (math.hypot(c, d) or 1))
            if clear := image.see_through or state.lets_through(state.fill_alpha):
                self.transparent.append(shown)
            opaque = not (clear or image.cut_out or state.shaped_clip) and a * b == 0
            self.pictures.append(
                Picture(box, image.pixels, self._turn, dpi, image.inks, state.clip, opaque)
            )
        self._turn += 1

    def _draw_object(self, name: str) -> None:
        found = self._shared.xobject(self._resource("XObject", name))
        if isinstance(found, Bitmap):
            self._picture(found)
        elif (form := table(found)) and not self._shared.is_off(form.get("OC")):
            self._draw_form(form, contents(found))

    def _draw_form(self, form: dict[str, Any], content: bytes) -> None:
        if self._depth > _MAX_DEPTH:
            raise ValueError("a form draws itself")
        outer = self._state
        state = self._state = outer.copy()
        self._depth += 1
        self._turn += 1
        try:
            self._transform(*(numbers(form.get("Matrix")) or MATRIX_IDENTITY))
            if len(edges := numbers(form.get("BBox"))) == 4:
                state.clip = state.clip.shared_with(placed(state.matrix, edges)) or NOWHERE
            if "Group" in form:  # a group takes the alpha as a whole
                state.group_alpha *= state.fill_alpha
                state.fill_alpha = state.stroke_alpha = 1.0
            self.run(content, table(form.get("Resources")) or self._resources)
        finally:
            self._state = outer
            self._depth -= 1


_OPERATORS: dict[bytes, Callable[..., None]] = {
    b"q": Painter._save,
    b"Q": Painter._restore,
    b"cm": Painter._transform,
    b"gs": Painter._set_many,
    b"w": partial(Painter._set, key="line_width"),
    b"J": partial(Painter._set, key="round_caps", convert=lambda cap: cap == 1),
    b"cs": partial(Painter._set_space, key="fill"),
    b"CS": partial(Painter._set_space, key="stroke"),
    **{
        case(operator): partial(Painter._set_colour, key=key, space=space)
        for case, key in ((bytes.lower, "fill"), (bytes.upper, "stroke"))
        for operator, space in {
            b"sc": None,
            b"scn": None,
            b"g": GREY,
            b"rg": RGB,
            b"k": CMYK,
        }.items()
    },
    b"m": Painter._move,
    b"l": Painter._line,
    b"c": Painter._curve,
    b"v": partial(Painter._curve, from_start=True),
    b"y": Painter._curve,
    b"h": Painter._close,
    b"re": Painter._rectangle,
    **dict.fromkeys((b"W", b"W*"), Painter._clip),
    b"n": Painter._paint,
    b"S": partial(Painter._paint, stroke=True),
    b"s": partial(Painter._paint, stroke=True, close=True),
    **dict.fromkeys((b"f", b"F", b"f*"), partial(Painter._paint, fill=True)),
    **dict.fromkeys((b"B", b"B*"), partial(Painter._paint, fill=True, stroke=True)),
    **dict.fromkeys((b"b", b"b*"), partial(Painter._paint, fill=True, stroke=True, close=True)),
    b"sh": Painter._shade,
    b"BT": Painter._begin_text,
    b"Tf": Painter._set_font,
    b"Tc": partial(Painter._set, key="letter_space"),
    b"Tw": partial(Painter._set, key="word_space"),
    b"Tz": partial(Painter._set, key="stretch", convert=lambda percent: percent / 100),
    b"TL": partial(Painter._set, key="leading"),
    b"Ts": partial(Painter._set, key="rise"),
    b"Tr": partial(Painter._set, key="mode", convert=int),
    b"Tm": Painter._set_text_matrix,
    b"Td": Painter._move_text,
    b"TD": Painter._move_and_lead,
    **dict.fromkeys((b"T*", b"'", b'"'), Painter._next_line),
    b"Tj": Painter._show,
    b"TJ": Painter._show_parts,
    PLACED_LETTERS: Painter._show_placed,
    MOVED_LETTERS: Painter._show_moved,
    **dict.fromkeys((b"BMC", b"BDC"), Painter._begin_span),
    b"EMC": Painter._end_span,
    b"BI": Painter._inline_picture,
    b"Do": Painter._draw_object,
}
