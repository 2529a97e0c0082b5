"""The `## Decorations` section, read and written."""

import re
import string
from collections.abc import Iterator
from itertools import chain

from gridpress.engine.kinds.crossword.limits import MAX_LAYERS, MAX_TEXT_LENGTH
from gridpress.engine.kinds.crossword.log import BadValue, Log, quoted
from gridpress.engine.kinds.crossword.model import (
    KINDS,
    MARKS,
    PHASES,
    Grid,
    Layer,
    Phase,
    Position,
    cells_of,
)
from gridpress.engine.kinds.crossword.pictures import check_picture
from gridpress.engine.kinds.crossword.xd_sections import FileLine, fits_grid
from gridpress.engine.problems import did_you_mean

_DEFINITION = re.compile(r"([^.\s])\.\s+([^=\s]+)\s*=(.*)")
_COLOURS = re.compile(r"#[0-9a-fA-F]{6}(\s*;\s*#[0-9a-fA-F]{6})?")


def _value_and_phase(text: str) -> tuple[str, Phase]:
    words = text.strip().rsplit(None, 1)
    for phase in PHASES:
        if words[1:] == [phase]:
            return words[0], phase
    return text.strip(), "before"


def check_layer(layer: Layer, log: Log) -> None:
    value = quoted(layer.value)
    if layer.kind in KINDS and not layer.value:
        raise BadValue(f"{layer.kind}= has no value.", "give it one, or delete the line.")
    if layer.kind == "mark" and layer.value not in MARKS:
        raise BadValue(f"{value} is not a mark.", did_you_mean(layer.value[:60], MARKS))
    if layer.kind in ("bg", "fg") and not _COLOURS.fullmatch(layer.value):
        raise BadValue(f"{value} is not a colour.", "write #RRGGBB, or #RRGGBB;#RRGGBB.")
    if layer.kind in ("text", "alt") and len(layer.value) > MAX_TEXT_LENGTH:
        raise BadValue(f"the text is longer than {MAX_TEXT_LENGTH:,} characters.", "shorten it.")
    if layer.kind == "data":
        check_picture(layer.picture, log)


def _definitions(lines: list[FileLine], log: Log) -> dict[str, list[Layer]]:
    defined: dict[str, list[Layer]] = {}
    for number, text in lines:
        with log.at(number):
            if not (found := _DEFINITION.fullmatch(text)):
                raise BadValue(
                    f"{quoted(text)} is not a definition, and a design row has no spaces.",
                    "write it like: S. bg=#FFE9A8 after",
                )
            layers = defined.setdefault(found[1], [])
            layers.append(Layer(found[2], *_value_and_phase(found[3]), line=number))
            if len(layers) > MAX_LAYERS:
                raise BadValue(f"a cell has more than {MAX_LAYERS} layers.", "merge some of them.")
            check_layer(layers[-1], log)
    return defined


def read_decorations(
    lines: list[FileLine], size: tuple[int, int], log: Log
) -> dict[Position, tuple[Layer, ...]]:
    if not lines:
        return {}
    rows = [line for line in lines if len(line.text.split(None, 1)) == 1]
    defined = _definitions([line for line in lines if len(line.text.split(None, 1)) > 1], log)
    for number, text in rows:
        if re.match(r".\.[a-z]+=.", text) and len(text) != size[1]:
            log.error(number, f"{quoted(text)} lacks a space.", "put one after the full stop.")
            return {}
        for character in dict.fromkeys(text):
            if character != "." and character not in defined:
                hint = f'add a line like "{character}. mark=circle", or write "." for none.'
                log.error(number, f"the design character {quoted(character)} is not defined.", hint)
    if not fits_grid(rows, size, "the design grid", lines[0].number, log):
        return {}
    used = {character for row in rows for character in row.text}
    for character, layers in defined.items():
        if character not in used:
            unused = f"no cell has the design character {quoted(character)}, so it is left out."
            log.warn(layers[0].line, unused, "put it in the design grid, or delete its lines.")
    return {
        (row, column): tuple(defined[character])
        for row, line in enumerate(rows)
        for column, character in enumerate(line.text)
        if character in defined
    }


def spare_letters() -> Iterator[str]:
    """Non-ASCII letters, enough for the largest grid. None combines, or runs right to left."""
    return filter(str.isalpha, map(chr, chain(range(0xC0, 0x180), range(0x4E00, 0x9FA0))))


def definition(layer: Layer) -> str:
    spelled = layer.phase == "after" or layer.value.endswith(PHASES)
    return f"{layer.kind}={layer.value}" + (f" {layer.phase}" if spelled else "")


def write_decorations(grid: Grid) -> list[str]:
    stacks = dict.fromkeys(cell.decorations for _, cell in cells_of(grid) if cell.decorations)
    supply = chain(string.ascii_uppercase, string.ascii_lowercase, string.digits, spare_letters())
    characters = dict(zip(stacks, supply, strict=False))
    if not characters:
        return []
    return [
        *("".join(characters.get(cell.decorations, ".") for cell in row) for row in grid),
        "",
        *(f"{key}. {definition(layer)}" for stack, key in characters.items() for layer in stack),
    ]
