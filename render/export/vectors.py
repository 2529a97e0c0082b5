"""A page that Chromium printed, as an SVG of plain paths that needs no font.

Every path is in the page's own points, with no group, symbol or style sheet, which is what
drawing programs read most surely. An operator that is not known here is refused.
"""

import base64
import io
import math
import struct
from dataclasses import dataclass, replace
from typing import Any

import pikepdf
from fontTools.misc.transform import Identity, Transform
from markupsafe import escape

from gridpress.render.export.outlines import NoVector, Outlines, number

_SEGMENTS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_PAINTING = ("f", "f*", "S", "B", "B*", "n")
_UNSEEN = ("BDC", "BMC", "EMC", "ET", "i", "ri")
_LINE_KEYS = {"/LW": "w", "/LC": "J", "/LJ": "j", "/ML": "M"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")


@dataclass
class _State:
    matrix: Transform
    clip: int | None = None  # an index into the page's clips
    fill: str = "#000000"
    stroke: str = "#000000"
    line_width: float = 1
    cap: int = 0
    join: int = 0
    mitre: float = 10
    dashes: tuple[float, ...] = ()
    dash_phase: float = 0
    font: Outlines | None = None
    size: float = 0
    letter_spacing: float = 0


def _colour(parts: list[float]) -> str:
    return "#" + bytes(round(255 * part) for part in parts * (3 // len(parts))).hex()


class _Drawing:
    def __init__(self, page: pikepdf.Page, height: float) -> None:
        self.clips: list[str] = []
        self.shapes: list[str] = []
        self._resources = page.resources
        self._fonts: dict[str, Outlines] = {}
        self._state, self._saved = _State(Transform(1, 0, 0, -1, 0, height)), list[_State]()
        self._path, self._clip_rule = "", ""
        self._line = self._pen = Identity
        for step in pikepdf.parse_content_stream(page):
            self._run(str(step.operator), list(step.operands))

    def _run(self, name: str, values: list[Any]) -> None:
        if name in _SEGMENTS:
            self._segment(_SEGMENTS[name], *map(float, values))
        elif name == "re":
            x, y, width, height = map(float, values)
            self._segment("M", x, y)
            self._segment("L", x + width, y, x + width, y + height, x, y + height)
            self._segment("Z")
        elif name in _PAINTING:
            self._paint(name)
        elif name in ("W", "W*"):
            self._clip_rule = "evenodd" if name == "W*" else "nonzero"
        elif name == "Do":
            self._picture(self._resources.XObject[values[0]])
        elif name in ("BT", "Tf", "Tm", "Td", "Tj", "TJ"):
            self._text(name, values)
        elif name not in _UNSEEN:
            self._set(name, values)

    def _set(self, name: str, values: list[Any]) -> None:
        state = self._state
        match name:
            case "q":
                self._saved.append(replace(state))
            case "Q":
                self._state = self._saved.pop()
            case "cm":
                state.matrix = state.matrix.transform(tuple(map(float, values)))
            case "g" | "rg":
                state.fill = _colour(list(map(float, values)))
            case "G" | "RG":
                state.stroke = _colour(list(map(float, values)))
            case "Tc":
                state.letter_spacing = float(values[0])
            case "w":
                state.line_width = float(values[0])
            case "J":
                state.cap = int(values[0])
            case "j":
                state.join = int(values[0])
            case "M":
                state.mitre = float(values[0])
            case "d":
                state.dashes, state.dash_phase = tuple(map(float, values[0])), float(values[1])
            case "gs":
                settings = self._resources.ExtGState[values[0]]
                if any(float(settings.get(key, 1)) < 1 for key in ("/ca", "/CA")):
                    raise NoVector("transparency")
                for key in _LINE_KEYS.keys() & settings.keys():
                    self._set(_LINE_KEYS[key], [settings[key]])
            case _:
                raise NoVector(f'a shading or another effect (the PDF operator "{name}")')

    def _segment(self, letter: str, *values: float) -> None:
        points = self._state.matrix.transformPoints(zip(values[::2], values[1::2], strict=True))
        self._path += letter + " ".join(number(value) for point in points for value in point)

    def _clipped(self) -> str:
        return "" if self._state.clip is None else f' clip-path="url(#c{self._state.clip})"'

    def _stroke(self) -> str:
        state, (a, b, c, d, _, _) = self._state, self._state.matrix
        scale = math.sqrt(abs(a * d - b * c))
        values = {
            "width": number(state.line_width * scale),
            "linecap": _CAPS[state.cap],
            "linejoin": _JOINS[state.join],
            "miterlimit": number(state.mitre),
        }
        if state.dashes:
            values["dasharray"] = " ".join(number(dash * scale) for dash in state.dashes)
            values["dashoffset"] = number(state.dash_phase * scale)
        return f' stroke="{state.stroke}"' + "".join(
            f' stroke-{k}="{v}"' for k, v in values.items()
        )

    def _paint(self, name: str) -> None:
        if name != "n":
            look = f'fill="{"none" if name == "S" else self._state.fill}"'
            if name.endswith("*"):
                look += ' fill-rule="evenodd"'
            look += self._stroke() if name[0] in "SB" else ""
            self.shapes.append(f'<path d="{self._path}" {look}{self._clipped()}/>')
        if self._clip_rule:
            shape = f'<path d="{self._path}" clip-rule="{self._clip_rule}"/>'
            start = f'<clipPath id="c{len(self.clips)}"{self._clipped()}>'
            self._state.clip = len(self.clips)
            self.clips.append(f"{start}{shape}</clipPath>")
        self._path = self._clip_rule = ""

    def _text(self, name: str, values: list[Any]) -> None:
        if name == "Tf":
            if (key := str(values[0])) not in self._fonts:
                self._fonts[key] = Outlines(self._resources.Font[key])
            self._state.font, self._state.size = self._fonts[key], float(values[1])
        elif name == "Td":
            self._line = self._pen = self._line.translate(*map(float, values))
        elif name in ("BT", "Tm"):
            self._line = self._pen = Transform(*map(float, values))
        else:
            self._letters(list(values[0]) if name == "TJ" else values)

    def _letters(self, pieces: list[Any]) -> None:
        state, paths = self._state, []
        assert state.font, "text follows the choice of its font"
        for piece in pieces:
            if not isinstance(piece, pikepdf.String):
                self._pen = self._pen.translate(-float(piece) / 1000 * state.size, 0)
                continue
            for (code,) in struct.iter_unpack(">H", bytes(piece)):
                place = state.matrix.transform(self._pen).scale(state.size)
                paths.append(state.font.path(code, place))
                advance = state.font.advance(code) * state.size + state.letter_spacing
                self._pen = self._pen.translate(advance, 0)
        if outline := "".join(paths):
            self.shapes.append(f'<path d="{outline}" fill="{state.fill}"{self._clipped()}/>')

    def _picture(self, image: Any) -> None:
        if image.Subtype != pikepdf.Name.Image or "/SMask" in image:
            raise NoVector("transparency")
        saved = io.BytesIO()
        pikepdf.PdfImage(image).as_pil_image().save(saved, "PNG")
        place = " ".join(map(number, self._state.matrix.transform((1, 0, 0, -1, 0, 1))))
        address = f"data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"
        self.shapes.append(
            f'<g{self._clipped()}><image width="1" height="1" preserveAspectRatio="none" '
            f'transform="matrix({place})" xlink:href="{address}"/></g>'
        )


def as_svg(pdf: bytes, title: str) -> bytes:
    """The PDF's page as SVG. Raises `NoVector` if it has something that cannot be converted."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        page = document.pages[0]
        width, height = (number(float(page.mediabox[at])) for at in (2, 3))
        drawing = _Drawing(page, float(height))
    lines = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">',
        f"<title>{escape(title)}</title>",
        f"<defs>{''.join(drawing.clips)}</defs>",
        *drawing.shapes,
        "</svg>\n",
    )
    return "\n".join(lines).encode()
