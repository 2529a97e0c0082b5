"""Cutting a picture of the whole board into one decoration for each cell."""

from dataclasses import dataclass, replace
from itertools import pairwise

from PIL import Image

from gridpress.engine.kinds.crossword.log import BadValue, Log
from gridpress.engine.kinds.crossword.model import Cell, Crossword, Layer, Phase
from gridpress.engine.kinds.crossword.pictures import as_png, open_image

_CIRCLE = Layer("mark", "circle")


@dataclass(frozen=True)
class BoardOutline:
    """The viewBox that an overlay covers, and the first cell inside it."""

    width: float
    height: float
    left: float
    top: float
    cell_width: float
    cell_height: float


def _edges(origin: float, side: float, cells: int, extent: float, pixels: int) -> list[int]:
    if origin < 0 or side <= 0 or extent <= 0 or origin + cells * side > extent * 1.001:
        raise BadValue("the board's cells do not fit its viewBox.", "save the puzzle's JSON again.")
    edges = [min(round((origin + n * side) * pixels / extent), pixels) for n in range(cells + 1)]
    if len(set(edges)) < len(edges):
        raise BadValue("it has fewer pixels than the board has cells.", "use the full picture.")
    return edges


def _background(cell: Cell) -> str:
    """The plain colour under a tile; "" where there is a picture."""
    ground = "#000000" if cell.kind == "block" else "#FFFFFF"
    for layer in cell.decorations:
        if layer.kind in ("bg", "data"):
            ground = layer.light if layer.kind == "bg" else ""
        elif layer.value == "shaded":
            ground = "#D9D9D9"
    return ground


def _decorated(cell: Cell, tile: Image.Image, phase: Phase) -> Cell:
    if not tile.getchannel("A").getbbox():
        return cell
    opaque = tile.getchannel("A").getextrema()[0] == 255
    if not (tile.getcolors(1) and (ground := "#FFFFFF" if opaque else _background(cell))):
        return replace(
            cell, decorations=(*cell.decorations, Layer("data", as_png(tile).value, phase))
        )
    seen = Image.alpha_composite(Image.new("RGBA", (1, 1), ground), tile.crop((0, 0, 1, 1)))
    flat = Layer("bg", "#" + seen.tobytes()[:3].hex().upper(), phase)
    # A background goes under the cell's circle, which would otherwise be painted over.
    layers = sorted((*cell.decorations, flat), key=lambda layer: layer == _CIRCLE)
    return replace(cell, decorations=tuple(layers))


def with_overlay(
    puzzle: Crossword, data: bytes, board: BoardOutline, phase: Phase, log: Log
) -> Crossword:
    image = open_image(data, ("PNG",), log)
    xs = _edges(board.left, board.cell_width, puzzle.width, board.width, image.width)
    ys = _edges(board.top, board.cell_height, puzzle.height, board.height, image.height)
    grid = tuple(
        tuple(
            _decorated(cell, image.crop((left, top, right, bottom)), phase)
            for cell, (left, right) in zip(row, pairwise(xs), strict=True)
        )
        for row, (top, bottom) in zip(puzzle.grid, pairwise(ys), strict=True)
    )
    name = f"the {phase} overlay"
    if abs(image.width * board.height / (image.height * board.width) - 1) > 0.05:
        shapes = (
            f"{image.width}×{image.height} pixels for a board of {board.width:g}×{board.height:g}"
        )
        log.warn(0, f"{name} is stretched: it has {shapes}.", "check that it is this puzzle's.")
    if grid == puzzle.grid:
        log.warn(0, f"{name} shows nothing in any cell.", "check that it is the right picture.")
    if b"acTL" in data.partition(b"IDAT")[0]:
        log.warn(0, f"not carried over: the animation of {name}; its first frame is used.")
    border = image.getchannel("A")
    border.paste(0, (xs[0], ys[0], xs[-1], ys[-1]))
    if border.getbbox():
        log.warn(0, f"not carried over: the part of {name} that lies on the board's outer border.")
    return replace(puzzle, grid=grid)
