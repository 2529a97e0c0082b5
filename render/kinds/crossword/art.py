"""A cell's layers, flattened for paper: one ground, and what is left to draw and write on it."""

import base64
import io
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from PIL import Image, ImageChops, ImageStat

from gridpress.engine.kinds.crossword.model import Cell, Layer
from gridpress.engine.kinds.crossword.rasters import pixels_of
from gridpress.render.kinds.crossword.colours import (
    BLACK,
    WHITE,
    grey,
    lightness,
    mixed,
    tint,
    written,
)

Part = tuple[float, float, float, float]  # of a cell: left, top, right and bottom, from 0 to 1

_SHADE = 0.18
_DARKEST_ON_BLOCK = 0.3  # a darker grey is lost in the black
_LEAST_STEP = 48  # grey levels between a coloured picture and its background
_MIDDLE: Part = (0.25, 0.25, 0.75, 0.75)
_EDGES: tuple[Part, ...] = ((0, 0, 1, 0.12), (0, 0.88, 1, 1), (0, 0, 0.12, 1), (0.88, 0, 1, 1))


@dataclass(frozen=True, eq=False)
class CellArt:
    ground: str
    picture: Image.Image | None = None  # in RGB, already on its background
    circle: bool = False
    texts: tuple[str, ...] = ()
    ink: str = ""  # the author's, for letters and texts

    @cached_property
    def _sample(self) -> Image.Image:
        return (self.picture or Image.new("RGB", (1, 1), self.ground)).resize((50, 50))

    def _crop(self, part: Part) -> Image.Image:
        left, top, right, bottom = (min(max(round(edge * 50), 0), 49) for edge in part)
        return self._sample.crop((left, top, max(right, left) + 1, max(bottom, top) + 1))

    def under(self, part: Part) -> str:
        """The mean colour of part of the cell."""
        if not self.picture:
            return self.ground
        return written(tuple(map(round, ImageStat.Stat(self._crop(part)).mean)))

    def is_busy(self, part: Part = _MIDDLE) -> bool:
        """Whether there is drawing here, which would tangle with a letter."""
        if not self.picture:
            return False
        return any(high - low > 40 for low, high in ImageStat.Stat(self._crop(part)).extrema)

    @cached_property
    def edge(self) -> float:
        """The lightness around the rim, by which a solver tells a block from an open cell."""
        return sum(lightness(self.under(part)) for part in _EDGES) / len(_EDGES)

    @cached_property
    def uri(self) -> str:
        assert self.picture
        file = io.BytesIO()
        self.picture.save(file, "PNG", compress_level=3)
        return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def _grey_ground(colour: str, block: bool) -> str:
    level = lightness(colour)
    if colour.upper() in (BLACK, WHITE):
        return colour.upper()
    return grey(max(tint(level), _DARKEST_ON_BLOCK * block))


def _grey_picture(picture: Image.Image, ground: float) -> Image.Image:
    red, green, blue, alpha = picture.split()
    faintest = ImageChops.darker(ImageChops.darker(red, green), blue)
    # Pale colours darken as backgrounds do, but by degrees, since white must stay white.
    levels = ImageChops.lighter(
        picture.convert("L").point(lambda level: round(255 * tint(level / 255))),
        faintest.point(lambda level: 255 - 3 * (255 - level)),
    )
    levels = ImageChops.darker(levels, picture.convert("L"))
    solid = alpha.point(lambda cover: 255 if cover > 127 else 0)
    if solid.getextrema() == (0, 255):  # red on green may be one grey on the same grey
        ((low, high),) = ImageStat.Stat(levels, solid).extrema
        own, level = (low + high) / 2, ground * 255
        if max(high - level, level - low) < _LEAST_STEP and _is_coloured(picture, solid):
            shift = level + (_LEAST_STEP if level < 128 else -_LEAST_STEP) - own
            levels = levels.point(lambda each: round(each + shift))
    return Image.merge("RGBA", (levels, levels, levels, alpha))


def _is_coloured(picture: Image.Image, mask: Image.Image) -> bool:
    means = ImageStat.Stat(picture, mask).mean[:3]
    return max(means) - min(means) > 8


def _with_picture(art: CellArt, picture: Image.Image) -> CellArt:
    below = art.picture or Image.new("RGB", picture.size, art.ground)
    size = max(below.width, picture.width), max(below.height, picture.height)
    flat = Image.alpha_composite(below.convert("RGBA").resize(size), picture.resize(size))
    flat = flat.convert("RGB")
    if ImageStat.Stat(picture.getchannel("A")).mean[0] >= 128:  # it hides what was under it
        art = CellArt(art.ground, ink=art.ink)
    if (colours := flat.getcolors(1)) and isinstance(colour := colours[0][1], tuple):
        return replace(art, ground=written(colour), picture=None)
    return replace(art, picture=flat)


def _shaded(art: CellArt) -> CellArt:
    """The art with shading, which is a wash that leaves what is under it visible."""
    towards, share = (WHITE, 2 * _SHADE) if art.edge < _SHADE else (BLACK, _SHADE)
    picture = art.picture and Image.blend(
        art.picture, Image.new("RGB", art.picture.size, towards), share
    )
    return replace(art, ground=mixed(art.ground, towards, share), picture=picture)


@lru_cache(maxsize=512)
def _flattened(block: bool, layers: tuple[Layer, ...], black_ink: bool) -> CellArt:
    art = CellArt(BLACK if block else WHITE)
    for layer in layers:
        if layer.kind == "bg":
            ground = _grey_ground(layer.light, block) if black_ink else layer.light.upper()
            art = CellArt(ground, ink=art.ink)
        elif layer.kind == "fg":
            art = replace(art, ink=grey(lightness(layer.light)) if black_ink else layer.light)
        elif layer.kind == "text":
            art = replace(art, texts=(*art.texts, layer.value))
        elif layer.kind == "data":
            picture = pixels_of(layer.picture)
            if black_ink:
                picture = _grey_picture(picture, lightness(art.under(_MIDDLE)))
            art = _with_picture(art, picture)
        else:
            art = replace(art, circle=True) if layer.value == "circle" else _shaded(art)
    return art


def art_of(cell: Cell, solved: bool, black_ink: bool) -> CellArt:
    return _flattened(cell.kind == "block", cell.layers(solved=solved), black_ink)
