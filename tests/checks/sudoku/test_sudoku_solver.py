import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpress.checks.board import counter
from gridpress.checks.board.counter import MOST
from gridpress.checks.kinds.sudoku import grader
from gridpress.checks.kinds.sudoku.grader import BEYOND, GRADES, grade_of
from gridpress.engine.kinds.sudoku.puzzle import units_of
from gridpress.engine.kinds.sudoku.steps import fills
from support.sudokus import as_board, brute_force, made, solve, with_cells


@st.composite
def grids(draw, misprints=1):
    """A sound puzzle that has lost some givens, and may have a wrong one."""
    size = draw(st.sampled_from((4, 6, 9)))
    givens, _ = made(size, "easy", draw(st.integers(0, 999)))
    cells = st.integers(0, size * size - 1)
    lost = dict.fromkeys(draw(st.sets(cells, max_size=12)), ".")
    wrong = draw(st.dictionaries(cells, st.sampled_from("123456789"[:size]), max_size=misprints))
    return size, with_cells(givens, lost | wrong)


@pytest.mark.slow
@settings(max_examples=80, deadline=None, derandomize=True)
@given(grids())
def test_the_count_and_the_loose_cells_are_the_oracles(grid):
    size, cells = grid
    every, found = brute_force(cells, size), solve(cells)
    assert found.found == min(len(every), MOST)
    assert found.loose == tuple(n for n in range(len(cells)) if len({s[n] for s in every}) > 1)


@pytest.mark.slow
@settings(max_examples=60, deadline=None, derandomize=True)
@given(grids(misprints=0))
def test_the_generators_steps_fill_only_what_has_one_solution_and_agree_with_the_grader(grid):
    size, cells = grid
    digits = [sum(1 << n for n, c in enumerate(cells) if c == str(d + 1)) for d in range(size)]
    units = units_of(size)
    lowest = next((grade for grade in GRADES if fills(units, digits, grade, units.cells)), BEYOND)
    unique = len(brute_force(cells, size)) == 1
    assert lowest == (grade_of(as_board(cells)) if unique else BEYOND)


def test_loose_cells_are_all_found_beyond_the_most_that_is_counted():
    found = solve(made()[1][:9] + "." * 72)
    assert (found.found, found.loose) == (MOST, tuple(range(9, 81)))


def test_a_search_that_is_given_up_proves_nothing(monkeypatch):
    needs_guesses = (
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    )
    assert solve(needs_guesses).found == 1
    monkeypatch.setattr(counter, "_EFFORT", 2)
    assert solve(needs_guesses).found is None


@pytest.mark.slow
@pytest.mark.parametrize("step", ["_locked", "_tuples", "_wings"])
def test_a_grade_depends_on_each_family_of_steps(monkeypatch, step):
    puzzles = {made(9, grade, seed)[0]: grade for grade in GRADES[2:] for seed in range(4)}
    monkeypatch.setattr(grader, step, lambda *_: ())
    assert any(grade_of(as_board(cells)) != grade for cells, grade in puzzles.items())


def test_an_x_wing_clears_its_columns_and_nothing_else():
    grid = grader._Grid(as_board("." * 81))
    for row, column in ((r, c) for r in (0, 4) for c in range(9) if c not in (1, 7)):
        grid.options[row * 9 + column].discard("5")
    cleared = {(r * 9 + c, "5") for r in range(9) if r not in (0, 4) for c in (1, 7)}
    assert set(grader._fish(grid)) == cleared
