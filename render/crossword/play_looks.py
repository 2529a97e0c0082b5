"""How a cell looks and sounds on the play page, in light and in dark."""

from typing import Any

from gridpress.engine.crossword.model import Cell, Layer

Pair = tuple[str, str]  # a colour for light screens and one for dark

# An open cell is mid-grey in the dark, so that black line art still shows on it.
_GROUNDS = {
    "open": ("#FFFFFF", "#474C57"),
    "block": ("#15171C", "#0B0C0F"),
    "omitted": ("#F6F4EF", "#191B20"),  # the page
}
_SHADE = ("#D4D4D4", "#6A707D")
_SPOKEN = {"circle": "circled", "shaded": "shaded"}


def _luminance(colour: str) -> float:
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _strongest(ground: str) -> str:
    return max("#000000", "#FFFFFF", key=lambda ink: _contrast(ink, ground))


def _legible(ink: str, ground: str) -> str:
    """The author's colour; where it would fade into the ground, a deeper or paler shade of it."""
    if _contrast(ink, ground) >= 3:
        return ink
    ends = list(zip(bytes.fromhex(ink[1:]), bytes.fromhex(_strongest(ground)[1:]), strict=True))
    shades = ("#" + bytes(a + (b - a) * step // 10 for a, b in ends).hex() for step in range(11))
    return next(shade for shade in shades if _contrast(shade, ground) >= 4.5)


def _spoken(cell: Cell, layers: tuple[Layer, ...], solved: bool) -> list[str]:
    words = [_SPOKEN[layer.value] for layer in layers if layer.kind == "mark"]
    words += [f"shows {layer.value}" for layer in layers if layer.kind == "text"]
    words += [*cell.alts("before"), *(cell.alts("after") if solved else ())]
    for layer in layers:
        if layer.kind in ("bg", "data") and not cell.alts(layer.phase):
            words.append("coloured" if layer.kind == "bg" else "has a picture")
    words += ["bar on the left"] * cell.bar_left + ["bar above"] * cell.bar_top
    return list(dict.fromkeys(words))


def look(cell: Cell, solved: bool, pictures: dict[str, int]) -> dict[str, Any]:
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
    plain = [_strongest(colour) for colour in ground]
    ink = list(map(_legible, chosen, ground)) if chosen else plain
    return {
        "stack": stack,
        "ground": ground,
        "plain": plain,
        "ink": ink,
        "spoken": _spoken(cell, layers, solved),
    }
