"""What a `## Design` section draws, in Puzzmo's dialect or that of xd version 4.

The section itself is carried through unchanged; this only reads it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from PIL import Image

from gridpress.engine.kinds.crossword.limits import MAX_PROPERTIES
from gridpress.engine.kinds.crossword.log import BadValue, Log, quoted
from gridpress.engine.kinds.crossword.model import Layer, Position
from gridpress.engine.kinds.crossword.pictures import (
    SVG,
    CellPicture,
    as_png,
    check_picture,
    decode_picture,
)
from gridpress.engine.kinds.crossword.xd_sections import FileLine, fits_grid

_TOKEN = re.compile(r"""'[^'\n]*'|"[^"\n]*"|url\([^()'"\n]*\)|[{};\n]|[^{};\n'"u]+|.""")
_MARKS = {"circle": "circle", "shaded": "shaded", "shade": "shaded"}
_SIDES = ("top", "left", "bottom", "right")
_Style = dict[str, FileLine]


@dataclass
class DesignSection:
    layers: dict[Position, tuple[Layer, ...]] = field(default_factory=dict)
    bars_left: set[Position] = field(default_factory=set)
    bars_top: set[Position] = field(default_factory=set)


def _parse(lines: list[FileLine], log: Log) -> tuple[dict[str, _Style], list[FileLine]]:
    """Each character's properties, and the rows that stand outside the rules."""
    styles: dict[str, _Style] = {}
    rows: list[FileLine] = []
    selectors: set[str] | None = None
    rule: _Style = {}
    pending: list[str] = []
    for number, line in lines:
        for token in _TOKEN.findall(re.sub(r"</?style>", "", line) + "\n"):
            if token not in ("{\n" if selectors is None else ";}\n"):
                pending.append(token)
                continue
            text, pending = "".join(pending).strip(), []
            if token == "{":
                names = [text or (rows.pop().text if rows else "")]
                while rows and rows[-1].text.endswith(","):
                    names.append(rows.pop().text)
                selectors = {part.strip() for part in ",".join(names).split(",")}
            elif selectors is None:
                rows += [FileLine(number, text)] if text else []
            elif text:
                name, _, value = text.partition(":")
                rule[name.strip().lower()] = FileLine(number, value.strip())
                if len(rule) > MAX_PROPERTIES:
                    found = f"this rule has more than {MAX_PROPERTIES} properties."
                    log.stop(number, found, "remove those that are not drawn.")
            if token == "}":
                for key in selectors or ():
                    styles.setdefault(key, {}).update(rule)
                selectors, rule = None, {}
    if selectors is not None:
        log.stop(lines[-1].number, "a rule of ## Design is never closed.", "end it with }.")
    return styles, rows


def hex_colour(text: str) -> str:
    """`#RRGGBB` from three or six hex digits; "" for anything else."""
    if not (found := re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", text.strip())):
        return ""
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1]).upper()


@cache
def _border(side: str) -> Layer:
    image = Image.new("RGBA", (48, 48))
    boxes = ((0, 0, 48, 5), (0, 0, 5, 48), (0, 43, 48, 48), (43, 0, 48, 48))
    image.paste("#666666", boxes[_SIDES.index(side)])  # a grey that shows on light and on dark
    return Layer("data", as_png(image).value)


def _layers(style: _Style, log: Log) -> list[Layer]:
    layers: list[Layer] = []
    grounds: dict[str, str] = {}
    for name, (line, value) in style.items():
        if name == "background" and value.lower() in _MARKS:
            layers.append(Layer("mark", _MARKS[value.lower()], line=line))
        elif re.fullmatch("background(-light|-dark|-color)?", name) and hex_colour(value):
            grounds[name] = hex_colour(value)
        elif name.startswith("border-") and name[7:] in _SIDES:
            if value.lower() not in ("false", "none", "0"):
                layers += [_border(name[7:]), Layer("alt", f"thick line at the {name[7:]}")]
        elif name not in ("bar-top", "bar-left", "background-image", "background-size"):
            log.warn(line, f"the design property {quoted(f'{name}: {value}')} is not drawn.")
    if grounds:
        dark = grounds.pop("background-dark", "")
        light = next(iter(grounds.values()), "#FFFFFF")
        layers.insert(0, Layer("bg", f"{light};{dark or light}"))
    return layers


def _tiles(style: _Style, size: tuple[int, int], log: Log) -> Iterator[tuple[Position, Layer]]:
    """A background image, cut over the cells that it spans from its top left corner."""
    line, value = style["background-image"]
    address = value.removeprefix("url(").removesuffix(")").strip().strip("'\"")
    if not address.startswith("data:"):
        log.warn(line, f"the picture {quoted(address)} is not drawn.", "embed it as a data: URI.")
        return
    span = re.fullmatch(
        r"([1-9]\d{0,2})\s+([1-9]\d{0,2})", style.get("background-size", FileLine(0, "1 1")).text
    )
    if not span:
        raise BadValue("background-size is not two numbers of cells.", "write it like: 2 3")
    wide, high = int(span[1]), int(span[2])
    picture = decode_picture(address)
    image = check_picture(picture, log)
    for row in range(min(high, size[0])):
        for column in range(min(wide, size[1])):
            tile = picture
            if wide * high > 1 and image:
                x, y = image.width / wide, image.height / high
                box = (column * x, row * y, (column + 1) * x, (row + 1) * y)
                box = (*box[:2], min(box[2], image.width), min(box[3], image.height))
                tile = as_png(image.resize((max(1, round(x)), max(1, round(y))), box=box))
            elif wide * high > 1:
                window = (
                    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{column} {row} 1 1">'
                    f'<image width="{wide}" height="{high}" preserveAspectRatio="none" '
                    f'href="{picture.uri}"/></svg>'
                )
                tile = CellPicture(SVG, window.encode())
            # Small tiles cost time of their own, and an SVG is copied into each.
            log.count_pixels(max(len(tile.data), 5000))
            yield (row, column), Layer("data", tile.value, line=line)


def read_design(lines: list[FileLine], size: tuple[int, int], log: Log) -> DesignSection:
    design = DesignSection()
    styles, rows = _parse(lines, log)
    if not rows or not fits_grid(rows, size, "the grid of ## Design", 0, log):
        return design
    marked: dict[str, list[Position]] = {}
    for row, line in enumerate(rows):
        for column, character in enumerate(line.text):
            marked.setdefault(character, []).append((row, column))
    for character, positions in marked.items():
        if character not in styles:
            if character not in ".#_":
                unstyled = f"## Design has no rule for {quoted(character)}, so nothing is drawn."
                log.warn(rows[positions[0][0]].number, unstyled)
            continue
        style = styles[character]
        for name, bars in (("bar-left", design.bars_left), ("bar-top", design.bars_top)):
            if name in style and style[name].text.lower() == "true":
                bars.update(positions)
        layers = tuple(_layers(style, log))
        for position in positions:
            design.layers[position] = layers + design.layers.get(position, ())
        if "background-image" in style:
            with log.at(style["background-image"].number):
                _spread(list(_tiles(style, size, log)), positions, design)
    return design


def _spread(
    tiles: list[tuple[Position, Layer]], corners: list[Position], design: DesignSection
) -> None:
    covered: set[Position] = set()
    for top, left in corners:
        if (top, left) not in covered:
            for (row, column), layer in tiles:
                if (position := (top + row, left + column)) not in covered:
                    covered.add(position)
                    design.layers[position] = (*design.layers.get(position, ()), layer)
