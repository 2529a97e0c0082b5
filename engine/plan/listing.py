"""`grid`, `list` and `list_style`: they stand on the book, a section or a puzzle."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from gridpress.engine.settings import GRID, LIST, LIST_STYLE, MAX_SIDE

LISTING_SETTINGS = GRID, LIST, LIST_STYLE
LIST_PLACES, LIST_STYLES = LIST.choices, LIST_STYLE.choices
MIN_SIDE = 3
_FIELDS = {"grid": "grid", "list": "place", "list_style": "style"}


@dataclass(frozen=True)
class Listing:
    grid: tuple[int, int] | None = None  # columns and rows; None: to suit the words
    place: str = ""  # none: wherever the list and its grid fit best
    style: str = LIST_STYLE.default

    def by_key(self) -> dict[str, Any]:
        return {key: getattr(self, field) for key, field in _FIELDS.items()}

    def with_settings(self, values: Mapping[str, Any]) -> "Listing":
        own = {field: values[key] for key, field in _FIELDS.items() if key in values}
        return replace(self, **own)


def parse_grid(text: str) -> tuple[int, int] | None:
    """ "12x18", or "15" for a square."""
    size = re.fullmatch(r"([0-9]{1,4})(?: ?[x×] ?([0-9]{1,4}))?", text.strip().lower())
    sides = (int(size[1]), int(size[2] or size[1])) if size else None
    return sides if sides and all(MIN_SIDE <= side <= MAX_SIDE for side in sides) else None
