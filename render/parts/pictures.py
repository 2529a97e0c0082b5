"""A user's picture, or an emoji, as a figure on a page."""

import base64
import io
import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup
from PIL import Image

from gridpress.engine.files import inside
from gridpress.engine.files.pictures import flat_picture, stamp_of
from gridpress.engine.messages import Action, Message
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.trims import POINTS_PER_INCH
from gridpress.engine.problems import InputError, Problem
from gridpress.render.design import Design
from gridpress.render.parts.blocks import Figure
from gridpress.render.text.emoji import EMOJI, described, glyph_of
from gridpress.render.text.emoji_font import emoji_pixels

PRINT_DPI = 300
_FINEST_DPI = 600  # more only makes the file larger
_SMALLEST = 54  # points along its longer side, unless its place is smaller still
_PALEST = 235  # of 255: a picture with nothing darker leaves the paper blank


@dataclass(frozen=True)
class PictureFigure(Figure):
    """A picture: `svg` is for use in HTML, and `at` places it in a drawing in points."""

    uri: str = ""

    def at(self, x: float, y: float) -> Markup:
        return Markup(
            '<image x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" '
            'preserveAspectRatio="none" href="{}"/>'
        ).format(x, y, self.width, self.height, self.uri)


def picture_source(value: str, plan: Plan, where: str) -> Path | int:
    """What a `picture` names: a file in the book's folder, or an emoji's glyph."""
    if EMOJI.fullmatch(value):
        if glyph := glyph_of(value):
            return glyph
        message = f"there is no drawing of {described(value)}."
        raise InputError(Problem(where, message, "choose another emoji, or give a picture's file."))
    path = inside(plan.picture_folder, value)
    if path and path.is_file():
        return path
    if EMOJI.search(value) and not Path(value).suffix:
        message = f'the picture "{value}" is more than one emoji.'
        raise InputError(Problem(where, message, "keep one, with nothing beside it."))
    message = f'the picture "{value}" is not in the book\'s folder.'
    hint = Message(Action("give-picture"), ".")
    raise InputError(Problem(where, message, hint))


def source_pixels(source: Path | int, where: str, pixels: int) -> Image.Image:
    if isinstance(source, Path):
        return flat_picture(source, where, pixels)
    return emoji_pixels(source, pixels)


def sharp_figure(
    flat: Image.Image, ink: str, width: float, height: float, alt: str = ""
) -> PictureFigure:
    """The picture as large as fits, but no larger than it prints sharply."""
    # The extra pixels cover the browser's rounding.
    sharpest = POINTS_PER_INCH / PRINT_DPI * (1 - 4 / max(8, min(flat.size)))
    scale = min(width / flat.width, height / flat.height, sharpest)
    width, height = flat.width * scale, flat.height * scale
    flat = flat.convert("L" if ink == "black" or flat.mode == "L" else "RGB")
    flat.thumbnail((_pixels(width), _pixels(height)), Image.Resampling.LANCZOS)
    flat.info.clear()  # a browser would apply a colour profile
    flat.save(saved := io.BytesIO(), "PNG", compress_level=1)
    uri = f"data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"
    tag = Markup('<img alt="{}" style="width:{:.2f}pt;height:{:.2f}pt" src="{}">')
    return PictureFigure(tag.format(alt, width, height, uri), width, height, uri)


def _pixels(points: float) -> int:
    return math.ceil(points / POINTS_PER_INCH * _FINEST_DPI)


@lru_cache(maxsize=256)  # a puzzle's heading is measured before it is printed
def _figure(
    source: Path | int, stamp: Hashable, alt: str, ink: str, room: tuple[float, float]
) -> PictureFigure:
    flat = source_pixels(source, "", _pixels(max(room)))
    if not any(flat.convert("L").histogram()[:_PALEST]):
        message = f'the picture "{alt}" is white or nearly so, and would not show on paper.'
        raise InputError(Problem("", message, "use a darker one."))
    figure = sharp_figure(flat, ink, *room, alt)
    if (side := max(figure.width, figure.height)) < min(_SMALLEST, 0.9 * min(room)):
        message = (
            f'the picture "{alt}" has {flat.width} × {flat.height} pixels, '
            f"which are sharp at only {side / POINTS_PER_INCH:.1f} in."
        )
        needed = math.ceil(min(room) / POINTS_PER_INCH * PRINT_DPI / 50) * 50
        raise InputError(Problem("", message, f"use an SVG, or one of {needed} pixels or more."))
    return figure


def picture_figure(
    value: str, design: Design, width: float, height: float, where: str
) -> PictureFigure:
    """A `picture` value (a file or an emoji), as large as it fits here, in the book's ink."""
    try:
        source = picture_source(value, design.plan, where)
        # The cache key leaves out `where`, so that a new line in book.toml does not redraw every
        # picture.
        return _figure(source, stamp_of(source), value, design.plan.ink, (width, height))
    except InputError as error:
        placed = (
            replace(one, where=one.where or where, key="picture", value=value)
            for one in error.problems
        )
        raise InputError(*placed) from error
