"""Follows a page's drawing to find the colours that it paints with, and not those it only sets."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Name, Page, Stream, parse_content_stream

from gridpress.checks.reading.prepress import PageInks
from gridpress.checks.reading.prepress.spaces import (
    FOUR_INKS,
    PATTERN,
    entry,
    family,
    flat_inks,
    gradient_ink,
    members,
    numbers,
    picture_ink,
)

_DEVICE = {"g": Name.DeviceGray, "rg": Name.DeviceRGB, "k": Name.DeviceCMYK}
_FILLS, _STROKES = {"f", "F", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}
_SHOWS = {"Tj", "TJ", "'", '"'}
_SETS = "g G rg RG k K cs CS sc SC scn SCN"
_OPERATORS = " ".join([*_FILLS, *_STROKES, *_SHOWS, _SETS, "q Q cm gs BT Tf Tm Tr Do sh BI ID EI"])
_DEEPEST = 28  # forms within forms
_SMALL_TEXT = 24  # points; larger type may be a rich black
_TRACE = 0.02  # of an ink


class _Paint(NamedTuple):
    space: Any = Name.DeviceGray
    values: tuple[float, ...] = ()
    pattern: Any = None


@dataclass
class _State:
    fill: _Paint
    stroke: _Paint
    scale: float = 1
    size: float = 0
    text_scale: float = 1
    text_mode: int = 0


def _is_mixed_black(inks: tuple[float, ...]) -> bool:
    if len(inks) != 4 or max(inks[:3]) <= _TRACE:
        return False
    return (1 - min(inks[:3])) * (1 - inks[3]) <= 0.1 or (min(inks[:3]) >= 0.6 and inks[3] >= 0.6)


def _scale(matrix: list[Any]) -> float:
    a, b, c, d = map(float, matrix[:4]) if len(matrix) == 6 else (1, 0, 0, 1)
    return math.sqrt(abs(a * d - b * c))


def _space(space: Any, resources: Any) -> Any:
    named = entry(resources, "/ColorSpace", str(space)) if isinstance(space, Name) else None
    return space if named is None else named


def _streams(page: Page) -> Array:
    contents = page.obj.get("/Contents")
    return Array([part for part in members(contents) or [contents] if isinstance(part, Stream)])


class Painting:
    def __init__(self) -> None:
        self._pictures: dict[tuple[int, int], float | None] = {}  # each is measured once
        self._inks = PageInks()
        self._seen: set[object] = set()

    def of_page(self, page: Page) -> PageInks:
        self._inks, self._seen = PageInks(), set()
        page.obj.Contents = _streams(page)  # in memory only: qpdf refuses a null among them
        self._draw(page.obj, page.obj.get("/Resources"), _State(_Paint(), _Paint()), 0)
        return self._inks

    def _draw(self, holder: Any, resources: Any, state: _State, depth: int) -> None:
        if entry(holder, "/Group", "/S") == Name.Transparency:
            self._inks.effects.add("a transparency group")
        saved = []
        for step in parse_content_stream(holder, _OPERATORS):
            operator, given = str(step.operator), list[Any](step.operands)
            if operator in _SHOWS:
                self._show(state, resources, depth)
            elif operator in _FILLS or operator in _STROKES:
                for paint, operators in ((state.fill, _FILLS), (state.stroke, _STROKES)):
                    if operator in operators:
                        self._paint(paint, "a line or a tint", resources, depth)
            elif operator == "q":
                saved.append(replace(state))
            elif operator == "Q":
                state = saved.pop() if saved else state
            elif operator == "BT":
                state.text_scale = 1
            elif given:
                self._obey(operator, given, state, resources, depth)

    def _obey(self, name: str, given: list[Any], state: _State, resources: Any, depth: int) -> None:
        if name == "cm":
            state.scale *= _scale(given)
        elif name == "Tm":
            state.text_scale = _scale(given)
        elif name == "Tf":
            state.size = abs(float(given[-1]))
        elif name == "Tr":
            state.text_mode = int(given[0]) % 4
        elif name == "gs":
            self._effects(entry(resources, "/ExtGState", str(given[0])))
        elif name == "sh":
            self._gradient(entry(resources, "/Shading", str(given[0])), resources)
        elif name == "Do":
            self._place(entry(resources, "/XObject", str(given[0])), state, resources, depth)
        elif name == "INLINE IMAGE":
            self._inline(given[0], state, resources, depth)
        else:
            side = "fill" if name.islower() else "stroke"
            setattr(state, side, self._set(name.lower(), given, getattr(state, side), resources))

    def _set(self, operator: str, given: list[Any], old: _Paint, resources: Any) -> _Paint:
        if operator == "cs":
            return _Paint(_space(given[0], resources))
        values = tuple(float(value) for value in given if isinstance(value, int | float | Decimal))
        tiled = isinstance(given[-1], Name)
        pattern = entry(resources, "/Pattern", str(given[-1])) if tiled else None
        return _Paint(_DEVICE.get(operator, old.space), values, pattern)

    def _note(self, space: Any, what: str, ink: float | None = 0) -> None:
        self._inks.spaces.setdefault(family(space), what)
        if ink is None:
            self._inks.unmeasured = what
        else:
            self._inks.heaviest = max(self._inks.heaviest, (ink, what))

    def _paint(self, paint: _Paint, what: str, resources: Any, depth: int) -> tuple[float, ...]:
        inks = flat_inks(paint.space, list(paint.values))
        if family(paint.space) != PATTERN:
            self._note(paint.space, what, sum(inks))
        if isinstance(paint.pattern, Stream):
            self._form(paint.pattern, _State(_Paint(), _Paint()), resources, depth)
        else:
            self._gradient(entry(paint.pattern, "/Shading"), resources)
        return inks

    def _show(self, state: _State, resources: Any, depth: int) -> None:
        small = state.size * state.text_scale * state.scale <= _SMALL_TEXT
        for paint, modes in ((state.fill, (0, 2)), (state.stroke, (1, 2))):
            if state.text_mode in modes:
                inks = self._paint(paint, "text", resources, depth)
                if small and _is_mixed_black(inks):
                    self._inks.black_text = inks

    def _gradient(self, shading: Any, resources: Any) -> None:
        if (space := entry(shading, "/ColorSpace")) is not None:
            space = _space(space, resources)
            inked = family(space) in FOUR_INKS
            self._note(space, "a gradient", gradient_ink(shading.get("/Function")) if inked else 0)

    def _form(self, form: Stream, state: _State, resources: Any, depth: int) -> None:
        scale = state.scale * _scale(numbers(form.get("/Matrix")))
        key = form.objgen, repr(state.fill[:2]), repr(state.stroke[:2]), round(scale, 1)
        if key not in self._seen and depth < _DEEPEST:
            self._seen.add(key)
            own = form.get("/Resources", resources)
            self._draw(form, own, replace(state, scale=scale), depth + 1)

    def _place(self, item: Any, state: _State, resources: Any, depth: int) -> None:
        if not isinstance(item, Stream):
            return
        if item.get("/Subtype") == Name.Form:
            self._form(item, state, resources, depth)
        elif item.get("/ImageMask"):
            self._paint(state.fill, "a picture", resources, depth)
        else:
            space = _space(item.get("/ColorSpace"), resources)
            if item.objgen not in self._pictures:
                inked = family(space) in FOUR_INKS
                self._pictures[item.objgen] = picture_ink(item, space) if inked else 0
            self._note(space, "a picture", self._pictures[item.objgen])
            if "/SMask" in item or item.get("/SMaskInData"):
                self._inks.effects.add("transparency")

    def _inline(self, image: Any, state: _State, resources: Any, depth: int) -> None:
        if (space := image.obj.get("/ColorSpace")) is None:
            self._paint(state.fill, "a picture", resources, depth)
        else:
            space = _space(space, resources)
            self._note(space, "a picture", None if family(space) in FOUR_INKS else 0)

    def _effects(self, settings: Any) -> None:
        if not isinstance(settings, Dictionary):
            return
        if (
            any(float(settings.get(alpha, 1)) < 1 for alpha in ("/ca", "/CA"))
            or isinstance(settings.get("/SMask"), Dictionary)
            or settings.get("/BM") not in (None, Name.Normal, Name.Compatible)
        ):
            self._inks.effects.add("transparency")
        if "/TR" in settings or settings.get("/TR2") not in (None, Name.Default):
            self._inks.effects.add("a transfer curve")
