"""How a cell looks and sounds on the play page, in light and in dark."""

from collections.abc import Mapping
from typing import Any

from gridpress.engine.kinds.crossword.model import Cell
from gridpress.render.kinds.crossword.colours import WHITE, legible, strongest

Pair = tuple[str, str]  # a colour for light screens and one for dark

# An open cell is mid-grey in the dark, so that black line art still shows on it.
_GROUNDS = {
    "open": ("#FFFFFF", "#474C57"),
    "block": ("#15171C", "#0B0C0F"),
    "omitted": ("#F6F4EF", "#191B20"),  # the page
}
_SHADE = ("#D4D4D4", "#6A707D")
# For a pale cell and for a dark one, whichever the screen is.
_CURSOR = ("#1757C2", "#9CC2FF")
_WRONG = ("#D11A2A", "#FF8A93")


def _sign(colours: Pair, grounds: Pair) -> list[str]:
    return [legible(colours[strongest(ground) == WHITE], ground) for ground in grounds]


def _spoken(cell: Cell, solved: bool, texts: Mapping[str, str]) -> list[str]:
    layers = cell.layers(solved=solved)
    words = [texts[layer.value] for layer in layers if layer.kind == "mark"]
    words += [texts["shows"].format(text=layer.value) for layer in layers if layer.kind == "text"]
    words += [*cell.alts("before"), *(cell.alts("after") if solved else ())]
    for layer in layers:
        if layer.kind in ("bg", "data") and not cell.alts(layer.phase):
            words.append(texts["coloured" if layer.kind == "bg" else "pictured"])
    words += [texts[f"bar_{side}"] for side in cell.bars]
    return list(dict.fromkeys(words))


def look(
    cell: Cell, solved: bool, pictures: dict[str, int], texts: Mapping[str, str]
) -> dict[str, Any]:
    """The layers to stack, and the colours to write on them. New pictures join `pictures`."""
    layers = cell.layers(solved=solved)
    ground: Pair = _GROUNDS[cell.kind]
    chosen: Pair | None = None
    stack: list[dict[str, Any]] = []
    for layer in layers:
        if layer.kind == "fg":
            chosen = layer.light, layer.dark
        elif layer.kind == "data":
            stack.append({"picture": pictures.setdefault(layer.picture.uri, len(pictures))})
        elif layer.kind == "text":
            stack.append({"text": layer.value})
        elif layer.value == "circle":
            stack.append({"circle": True})
        else:
            ground = (layer.light, layer.dark) if layer.kind == "bg" else _SHADE
            stack.append({"fill": ground})
    plain = [strongest(colour) for colour in ground]
    ink = list(map(legible, chosen, ground)) if chosen else plain
    return {
        "stack": stack,
        "ground": ground,
        "plain": plain,
        "ink": ink,
        "cursor": _sign(_CURSOR, ground),
        "wrong": _sign(_WRONG, ground),
        "spoken": _spoken(cell, solved, texts),
    }
