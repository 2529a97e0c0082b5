"""How hard a maze is. docs/mazes.md states the measure."""

import math
from typing import NamedTuple

from gridpress.engine.kinds.maze.model import Cell, Passages

_TURNING = 5  # points for a wrong turning; a cell of the route has one


class Grade(NamedTuple):
    least: int
    most: float
    cells: int  # in a maze of this grade, if the page has room
    aim: int  # the score to work towards, so that few mazes only just earn their grade


_GENERAL = {
    "easy": Grade(40, 119, 220, 80),
    "medium": Grade(120, 239, 560, 180),
    "hard": Grade(240, math.inf, 1250, 420),
}
_CHILDREN = {
    "easy": Grade(15, 49, 60, 30),
    "medium": Grade(50, 99, 150, 70),
    "hard": Grade(100, math.inf, 320, 150),
}


def grade_of(difficulty: str, for_children: bool) -> Grade:
    return (_CHILDREN if for_children else _GENERAL)[difficulty]


def score(passages: Passages, route: list[Cell]) -> int:
    """The route's length plus points for each wrong turning: a side passage three cells deep."""
    on_route = set(route)
    turnings = sum(
        any(len(passages[second]) > 1 for second in passages[first] if second != cell)
        for cell in route
        for first in passages[cell]
        if first not in on_route
    )
    return len(route) + _TURNING * turnings
