"""How a page is divided among puzzles or answers, and the sizes of their small type."""

from typing import NamedTuple

from gridpress.render.design import Design
from gridpress.render.parts.headings import TITLE_LEADING

GAP = 18  # between frames side by side; half of it between rows
_SHARED_TITLE = 0.6  # of a title's size on a page of its own
_CAPTIONS = 30  # points, roughly, that a frame gives to text above and below its grid
SMALLEST_LETTER = 7.1  # KDP's 7 pt, and a little for the browser's rounding
COMFORTABLE_LETTER = 8.0
LARGE_PRINT_LETTER = 18.0


class Division(NamedTuple):
    across: int  # frames
    width: float  # of each
    height: float


def divide(width: float, height: float, count: int) -> Division:
    """The rows and columns of `count` frames that hold the largest square grids."""
    divisions = [
        Division(
            across, (width - GAP * (across - 1)) / across, (height - GAP / 2 * (down - 1)) / down
        )
        for across in (1, 2, 3)
        for down in (1, 2, 3)
        if across * down == count
    ]
    return max(divisions, key=lambda one: min(one.width, one.height - _CAPTIONS))


def caption_size(design: Design) -> float:
    small = design.sizes["small"]
    return small if design.plan.large_print else max(7.5, small - 1.5)


def shared_title_size(design: Design) -> float:
    return max(design.sizes["title"] * _SHARED_TITLE, design.sizes["small"] + 4)


def key_head_height(design: Design) -> float:
    return shared_title_size(design) * TITLE_LEADING + 12


def tile_space(design: Design, per_page: int) -> Division:
    """The room for each answer on a page of the key."""
    return divide(design.width, design.height - key_head_height(design), per_page)
