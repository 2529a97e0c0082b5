"""What a kind of puzzle says of the marks on a page: which are its own, and what each must be."""

from collections.abc import Sequence
from typing import NamedTuple

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Path, Picture

# For `Mark.clearance`. 1 is the oval that fits in a letter's box, and 1.41 reaches its corners.
SNUG, ROOMY = 0.9, 1.25


class Mark(NamedTuple):
    """Something drawn that a solver must see."""

    name: str  # for a message: "a line of the grid"
    box: Box
    paths: Sequence[Path]  # it is seen if any of them is; with none, it is missing
    clearance: float = 0  # how much of each letter its edge must keep off
    cells: Sequence[Box] = ()  # if there are any, it must keep off only their letters
    # Its background, if not what lies beside it: a lightness, or the paper within a box.
    ground: float | Box | None = None
    optional: bool = False  # the puzzle can be solved if it was left out
    is_sign: bool = False  # it is read as a letter is, so a mere tint will not do


class Drawing(NamedTuple):
    """One kind's description of its marks on a page."""

    marks: Sequence[Mark] = ()
    explained: Sequence[Path | Picture] = ()  # all that has a role, as the page's own objects
    numbers: Sequence[Box] = ()  # the places of cell numbers, which may be smaller than other type
    spaces: Sequence[Box] = ()  # where the solver writes or draws


def joined(parts: Sequence[Drawing]) -> Drawing:
    return Drawing(
        [mark for part in parts for mark in part.marks],
        [each for part in parts for each in part.explained],
        [box for part in parts for box in part.numbers],
        [box for part in parts for box in part.spaces],
    )
