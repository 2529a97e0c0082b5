"""An ipuz cell's style, as decoration layers and bars."""

import colorsys
from typing import Any

from gridpress.engine.kinds.crossword.design import hex_colour
from gridpress.engine.kinds.crossword.log import BadValue, Log, quoted
from gridpress.engine.kinds.crossword.model import Layer, Phase, Position
from gridpress.engine.kinds.crossword.pictures import check_picture, decode_picture
from gridpress.importers.crosswords.values import Losses, as_object, as_text, one_line

_HANDLED = ("color", "highlight", "imagebg", "shapebg", "colortext", "label", "barred", "mark")


def _numbered_colour(number: int, pale: bool) -> str:
    """A distinct colour for each number: pale for a background, deep for a letter."""
    hue = number * 0.381966 % 1  # the golden angle keeps neighbours far apart

    def shade(lightness: float) -> str:
        channels = colorsys.hls_to_rgb(hue, lightness, 0.7)
        return "#" + "".join(f"{round(255 * channel):02X}" for channel in channels)

    return f"{shade(0.84)};{shade(0.22)}" if pale else f"{shade(0.25)};{shade(0.78)}"


class Styles:
    def __init__(self, named: object, losses: Losses, log: Log) -> None:
        self._named = as_object(named, "styles")
        self._losses, self._log = losses, log
        self._pictures: dict[str, str] = {}

    def of(self, cell: object, at: Position) -> dict[str, Any]:
        style = cell.get("style") if isinstance(cell, dict) else None
        if isinstance(style, str):
            if style not in self._named:
                self._losses.add(f"the style {quoted(style)}, which the file does not define", at)
            style = self._named.get(style)
        if len(found := as_object(style, "a cell's style")) > 100:
            raise BadValue("a cell's style has more than 100 keys.", "export the puzzle again.")
        return found

    def _colour(self, value: object, key: str, at: Position) -> str:
        text = as_text(value, key)
        if text.isdecimal() and len(text) < (6 if isinstance(value, int) else 3):
            return _numbered_colour(int(text), pale=key == "color")
        if text and not hex_colour(text):
            self._losses.add(f"the colour {quoted(text)}", at)
        return hex_colour(text)

    def _picture(self, address: object, at: Position) -> str:
        if not isinstance(address, str) or not address.startswith("data:"):
            self._losses.add(f"the picture at {quoted(address)}, which is not in the file", at)
            return ""
        if address not in self._pictures:
            try:
                check_picture(picture := decode_picture(address), self._log)
                self._pictures[address] = picture.value
            except BadValue as bad:
                self._losses.add(f"a picture, because {bad.message.rstrip('.')}", at)
                self._pictures[address] = ""
        return self._pictures[address]

    def layers(self, style: dict[str, Any], phase: Phase, at: Position) -> list[Layer]:
        shape = as_text(style.get("shapebg"), "shapebg").lower()
        if shape not in ("", "circle"):
            self._losses.add(f"the shape {quoted(shape)}", at)
        if style.get("mark"):
            self._losses.add("the small labels in cells' corners", at)
        for key, value in style.items():
            if value and key not in _HANDLED:
                self._losses.add(f"the style {quoted(key)}", at)
        ground = self._colour(style.get("color"), "color", at)
        values = (
            ("mark", "shaded" if style.get("highlight") else ""),
            ("bg", ground),
            ("data", self._picture(style["imagebg"], at) if style.get("imagebg") else ""),
            ("mark", "circle" if shape == "circle" else ""),
            ("fg", self._colour(style.get("colortext"), "colortext", at)),
            ("text", one_line(as_text(style.get("label"), "a style's label"))),
        )
        return [Layer(kind, value, phase) for kind, value in values if value]
