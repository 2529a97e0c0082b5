"""What the checks are told of a crossword's source, as plain values."""

from collections.abc import Iterator

from PIL import Image

from gridpress.checks.crossword.ordered import SWATCH, OrderedCell, OrderedCrossword, OrderedLayer
from gridpress.engine.crossword.model import Cell, Clue, Crossword, Layer
from gridpress.render.crossword.rasters import pixels_of
from gridpress.render.crossword.wording import require_printable
from gridpress.render.design import Design

_ABOVE_THE_GRID = ("Author", "Editor", "Copyright", "Subtitle")


def _layer(layer: Layer) -> OrderedLayer:
    after = layer.phase == "after"
    if layer.kind == "mark":
        return OrderedLayer(layer.value, after)
    if layer.kind == "text":
        return OrderedLayer("text", after, text=layer.value)
    if layer.kind == "data":
        small = pixels_of(layer.picture).resize((SWATCH, SWATCH), Image.Resampling.BOX)
        return OrderedLayer("data", after, pixels=small.tobytes())
    colour = tuple(channel / 255 for channel in bytes.fromhex(layer.light[1:]))
    return OrderedLayer(layer.kind, after, colour=colour)


def _cell(cell: Cell) -> OrderedCell:
    layers = tuple(map(_layer, cell.layers(solved=True)))
    return OrderedCell(cell.kind, cell.solution, cell.given, cell.bar_left, cell.bar_top, layers)


def _clue(clue: Clue) -> str:
    return "".join(f"[{span.text}]" if span.image else span.text for span in clue.spans)


def _notes(crossword: Crossword) -> tuple[str, ...]:
    return tuple(filter(None, (*map(crossword.header, _ABOVE_THE_GRID), *crossword.notes)))


def _captions(crossword: Crossword) -> tuple[str, ...]:
    return tuple(filter(None, (*crossword.alts("after"), crossword.header("Explanation"))))


def ordered_crossword(crossword: Crossword, section: int, design: Design) -> OrderedCrossword:
    require_printable(crossword, design)  # a picture that cannot be drawn cannot be looked for
    drawn = (at for at, cell in crossword.cells() if cell.kind != "omitted")
    top, left = map(min, zip(*drawn, strict=True))
    return OrderedCrossword(
        kind=crossword.kind,
        title=crossword.title,
        section=section,
        cells={(row - top, column - left): _cell(c) for (row, column), c in crossword.cells()},
        clues={(clue.direction, clue.number): _clue(clue) for clue in crossword.clues},
        notes=_notes(crossword),
        captions=_captions(crossword),
    )


def user_texts(crossword: Crossword) -> Iterator[str]:
    yield from (crossword.title, *_notes(crossword), *_captions(crossword))
    yield from map(_clue, crossword.clues)
    layers = (layer for _, cell in crossword.cells() for layer in cell.layers(solved=True))
    yield from dict.fromkeys(layer.value for layer in layers if layer.kind == "text")
