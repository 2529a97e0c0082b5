from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpress.checks.kinds.maze.lattices import Rows
from gridpress.checks.kinds.maze.reading import find_mazes
from gridpress.checks.kinds.maze.solver import Gate, survey
from gridpress.checks.model.boxes import Box
from support.mazes import page_of

SMALL = Rows(Box(0, 0, 40, 30), 4, 3)
START, FINISH = Gate((-1, 0), (0, 0)), Gate((3, 3), (2, 3))
INNER = [side for side in SMALL.sides if not any(map(SMALL.is_border, side))]
OUTER = set(SMALL.sides) - {*INNER, START.side, FINISH.side}


def walks(doors, walk):
    """Every way to go on without coming back to a cell."""
    yield walk
    for door in doors:
        if walk[-1] in door and (on := door[door[0] == walk[-1]]) not in walk:
            yield from walks(doors, (*walk, on))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sets(st.sampled_from(INNER), max_size=9))
def test_the_solver_agrees_with_trying_every_walk(walls):
    found = survey(SMALL, OUTER | walls, (), START, FINISH)
    every = list(walks(set(INNER) - walls, (START.inside,)))
    reached, routes = {w[-1] for w in every}, [w for w in every if w[-1] == FINISH.inside]
    assert found.route in routes if routes else not found.route
    assert len(found.route) == min(map(len, routes), default=0)
    assert len(found.walled_off) == 12 - len(reached)
    assert bool(found.loops) == (len(every) > len(reached))


def test_only_a_side_passage_of_three_cells_is_a_wrong_turning():
    route = (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)
    passages = route, ((0, 0), (1, 0), (2, 0), (2, 1)), ((0, 1), (1, 1), (1, 2)), ((2, 2), (2, 3))
    doors = {step for passage in passages for step in pairwise(passage)}
    found = survey(SMALL, OUTER | set(INNER) - doors, (), START, FINISH)
    assert (found.route, found.turnings, found.score) == (route, 1, 11)


@pytest.mark.parametrize(
    "lines",
    [
        [f"M0 {n * 20}h180M{n * 20} 0v180" for n in range(10)],
        [f"M0 {n * 20}h180M{n * 20} 0v180" for n in range(10) if n % 3],
        [f"M0 {n * 20}h180" for n in range(30)],
        [f"M{n % 6 * 40} {n // 6 * 40}h20M{n % 6 * 40} {n // 6 * 40 + 20}v20" for n in range(36)],
        [f"M{n * 20} 60h20v20h-20v-20M60 {n * 20}h20v20h-20v-20" for n in range(9)],
        [f"M{100 - r} 100A{r} {r} 0 1 1 100 {100 + r}" for r in (20, 40, 60, 80)],
    ],
    ids=["a ruled grid", "its thin rules", "ruled paper", "bars", "crossing words", "an ornament"],
)
def test_other_line_work_is_no_maze(lines):
    page = page_of(f'<path class="other" stroke-width="1" d="{"".join(lines)}"/>')
    assert page.paths and not list(find_mazes(page))
