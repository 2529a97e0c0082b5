"""Carving passages so that every cell is reached in one way, at the grade that was asked for.

A maze is grown as a tree. Then its route is cut and the two halves are joined somewhere else,
again and again, keeping each change that brings the score no further from its aim.
"""

from functools import lru_cache
from random import Random

from gridpress.engine.kinds.maze.grades import Grade, score
from gridpress.engine.kinds.maze.layouts import out_of_reach
from gridpress.engine.kinds.maze.model import (
    Cell,
    CellMap,
    Maze,
    MazeSpec,
    Passages,
    explore,
    rows_of,
    way_back,
)
from gridpress.engine.words.columns import pick

_Tree = dict[Cell, list[Cell]]

_BRANCHING = 0.06  # how often growth goes on from an old cell, and not from the newest
_FEWEST_BRANCHES = 12  # or a small maze would be little more than one corridor
_POLISH, _CHANGES = 60, 600  # changes made towards the aim, and the maximum made towards the grade
_TREES = 40
_TRIALS = 2


def _join(tree: _Tree, one: Cell, other: Cell) -> None:
    tree[one].append(other)
    tree[other].append(one)


def _part(tree: _Tree, one: Cell, other: Cell) -> None:
    tree[one].remove(other)
    tree[other].remove(one)


def grow(layout: CellMap, chance: Random) -> _Tree:
    growing = [pick(layout.cells, chance)]
    tree: _Tree = {growing[0]: []}
    branching = max(_BRANCHING, _FEWEST_BRANCHES / len(layout.cells))
    while growing:
        if chance.random() < branching:
            growing.append(growing.pop(pick(range(len(growing)), chance)))
        if fresh := [cell for cell in layout.neighbours[growing[-1]] if cell not in tree]:
            tree[cell := pick(fresh, chance)] = []
            _join(tree, growing[-1], cell)
            growing.append(cell)
        else:
            growing.pop()
    return tree


def _route(tree: Passages, layout: CellMap) -> list[Cell]:
    return way_back(explore(tree, layout.finish), layout.start)


def _adjust(tree: _Tree, layout: CellMap, grade: Grade, chance: Random) -> int:
    """Changes the tree, and gives its score."""

    def miss(points: int) -> float:
        return max(grade.aim - points, points - grade.most, 0)

    route = _route(tree, layout)
    points = score(tree, route)
    for change in range(_CHANGES):
        if not miss(points) or (change >= _POLISH and grade.least <= points <= grade.most):
            break
        at = pick(range(1, len(route)), chance)
        _part(tree, route[at - 1], route[at])
        near, far = explore(tree, layout.start), explore(tree, layout.finish)
        walls = [(a, b) for a in near for b in layout.neighbours[a] if b in far]
        one, other = pick(walls, chance)
        _join(tree, one, other)
        tried = way_back(near, one)[::-1] + way_back(far, other)
        if miss(new := score(tree, tried)) <= miss(points):
            route, points = tried, new
        else:
            _part(tree, one, other)
            _join(tree, route[at - 1], route[at])
    return points


@lru_cache(maxsize=64)
def _missed_score(layout: CellMap, grade: Grade) -> int:
    """A trial's score if most trials miss the grade; else 0."""
    if (shortest := len(_route(layout.neighbours, layout))) > grade.most:
        return shortest
    chance, hits, misses = Random(0), 0, list[int]()
    while max(hits, len(misses)) < _TRIALS:
        points = _adjust(grow(layout, chance), layout, grade, chance)
        if grade.least <= points <= grade.most:
            hits += 1
        else:
            misses.append(points)
    return 0 if hits == _TRIALS else misses[0]


def check_reach(spec: MazeSpec, layout: CellMap, grade: Grade) -> None:
    """Raises if the layout cannot reach the grade. One test serves all the mazes of a layout."""
    if points := _missed_score(layout, grade):
        raise out_of_reach(spec, layout, too_easy=points < grade.least)


def carve(spec: MazeSpec, layout: CellMap, grade: Grade, stream: str) -> Maze:
    chance = Random(stream)
    for _ in range(_TREES):
        tree = grow(layout, chance)
        if grade.least <= (points := _adjust(tree, layout, grade, chance)) <= grade.most:
            return Maze(spec, rows_of(tree, layout), layout.is_round)
    raise out_of_reach(spec, layout, too_easy=points < grade.least)
