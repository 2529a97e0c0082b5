"""The size of a grid: what `grid` asks for, or else the proportions of its room on the page."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gridpress.engine.kinds.wordsearch.make import (
    GridRequest,
    NoGrid,
    make_word_search,
    shape_masks,
)
from gridpress.engine.kinds.wordsearch.puzzle import WordSearch
from gridpress.engine.language import Language
from gridpress.engine.messages import Action, Key, Message
from gridpress.engine.plan.model import Theme
from gridpress.engine.problems import Problem, RuleError
from gridpress.engine.shapes import SQUARE, Mask, Shape, mask_of


class GridLimits(NamedTuple):
    """The largest grid that a page holds."""

    rows: int
    columns: int
    proportion: float = 1  # height over width, of a grid that would fill it
    easy: tuple[int, int] | None = None  # the rows and columns that leave its cells roomy


@lru_cache(maxsize=256)
def _rectangle(proportion: float, columns: int = 0) -> Shape:
    return Shape(proportion, columns=columns)


def asked_mask(theme: Theme, shape: Shape) -> Mask:
    """The cells that `grid` asks for, if it does. A shape is drawn as large as it fits in them."""
    if not theme.listing.grid or shape.columns:  # a shape's own size is nearer
        return ()
    columns, rows = theme.listing.grid
    if shape is SQUARE:
        return mask_of(_rectangle(rows / columns), columns)
    return max(shape_masks(shape, (rows, columns)), key=lambda mask: len(mask[0]), default=())


def grid_key(theme: Theme) -> Key:
    return Key("grid", "{}x{}".format(*theme.listing.grid or ()))


def grid_too_small(theme: Theme, message: str) -> RuleError:
    hint = Message("set a larger grid or ", Action("unset-grid"), ", or use fewer words.")
    return RuleError(Problem(theme.where, message, hint, "grid", by_hand="", subject=theme.title))


def _of_asked_size(request: GridRequest, mask: Mask) -> GridRequest:
    rows, columns = len(mask), len(mask[0])
    if request.shape is SQUARE:
        # As in any grid of a given shape, the words may have to lie less well.
        theme = replace(request.theme, shape=f"{columns}x{rows}")
        request = replace(request, theme=theme, shape=_rectangle(rows / columns, columns))
    else:
        start = next(n for n in range(columns, 99) if mask_of(request.shape, n) == mask)
        request = replace(request, shape=replace(request.shape, columns=start))
    return replace(request, room=(rows, columns))


def make_to_size(
    request: GridRequest, room: GridLimits, language: Language
) -> tuple[WordSearch, list[Problem]]:
    theme = request.theme
    if mask := asked_mask(theme, request.shape):
        try:
            return make_word_search(_of_asked_size(request, mask), language)
        except NoGrid as error:
            said = f'"{theme.title}" cannot be made with ', grid_key(theme), f": {error.obstacle}."
            raise grid_too_small(theme, Message(*said)) from error
    shape = request.shape if theme.shape or room.proportion == 1 else _rectangle(room.proportion)
    better = (
        replace(request, shape=shape, room=size) for size in (room.easy, request.room) if size
    )
    for attempt in (one for one in better if one != request):
        with suppress(RuleError):
            return make_word_search(attempt, language)
    return make_word_search(request, language)
