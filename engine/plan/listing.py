"""`grid`, `list` and `list_style`: they stand on the book, a section or a puzzle."""

import re
from dataclasses import dataclass

from gridpress.engine.plan.contract import MAX_SIDE
from gridpress.engine.plan.table import Table

LIST_PLACES = ("below", "side", "facing")
LIST_STYLES = ("words", "clues", "passage", "no-vowels", "anagrams")
MIN_SIDE = 3


@dataclass(frozen=True)
class Listing:
    grid: tuple[int, int] | None = None  # columns and rows; None: to suit the words
    place: str = ""  # none: wherever the list and its grid fit best
    style: str = "words"


def parse_grid(text: str) -> tuple[int, int] | None:
    """ "12x18", or "15" for a square."""
    size = re.fullmatch(r"([0-9]{1,4})(?: ?[x×] ?([0-9]{1,4}))?", text.strip().lower())
    sides = (int(size[1]), int(size[2] or size[1])) if size else None
    return sides if sides and all(MIN_SIDE <= side <= MAX_SIDE for side in sides) else None


def grid_fault(text: str) -> tuple[str, str]:
    hint = f'give columns x rows, such as "15x15", each from {MIN_SIDE} to {MAX_SIDE}.'
    return f'"{text}" is not a size of grid.', hint


def read_listing(table: Table, outer: Listing) -> Listing:
    """The table's own keys, over those of the section or the book that it is in."""
    size = table.get("grid", "")
    if size and not parse_grid(size):
        table.fault("grid", *grid_fault(size))
    return Listing(
        grid=parse_grid(size) or outer.grid,
        place=table.choice("list", LIST_PLACES, outer.place),
        style=table.choice("list_style", LIST_STYLES, outer.style),
    )
