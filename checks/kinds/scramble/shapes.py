"""Finding a scramble's boxes, rings, panels and ruled lines among a page's paths."""

from itertools import pairwise
from typing import NamedTuple

from gridpress.checks.model.page import Line, Page, Path

_SIDES = (10, 45)  # points: of a blank
# The share of its bounds that a shape fills. A circle's is 0.785.
_ROUND, _ROUNDED = (0.74, 0.82), 0.93


class Shapes(NamedTuple):
    boxes: list[Path]  # squares with round corners, which no other kind draws
    rings: list[Path]
    panels: list[Path]
    ruled_lines: list[Path]


def _fullness(path: Path) -> float:
    edges = pairwise((*path.points, path.points[0]))
    area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2
    return area / (path.box.width * path.box.height)


def _is_folio(line: Line, page: Page) -> bool:
    """Whether the line is the page number, which a book's own design may put in a ring or a box."""
    return line.text == str(page.number) and line.box.bottom > page.lines[-1].box.top


def shapes_on(page: Page) -> Shapes:
    found = Shapes([], [], [], [])
    folios = [line.box.centre for line in page.lines[-3:] if _is_folio(line, page)]
    for path in (p for p in page.paths if not any(p.box.holds(*folio) for folio in folios)):
        width, height = path.box.width, path.box.height
        small = _SIDES[0] <= width <= _SIDES[1]
        if len(path.points) == 2 and small and height < 0.1:
            found.ruled_lines.append(path)
        elif len(path.points) > 8 and min(width, height) >= _SIDES[0]:
            square, fullness = small and abs(width - height) < 0.5, _fullness(path)
            if fullness > _ROUNDED:
                (found.boxes if square else found.panels).append(path)
            elif square and _ROUND[0] < fullness < _ROUND[1]:
                found.rings.append(path)
    return found
