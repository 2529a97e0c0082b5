"""Counting a board's solutions with a SAT solver, which knows nothing of a person's steps."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, count
from typing import Any

from gridpress.checks.board.constraints import Constraint, Different, Tally, first_breach
from gridpress.checks.board.model import BLOCK, EMPTY, Solutions

MOST = 1000  # solutions that are counted
_EFFORT = 200_000  # dead ends allowed for one puzzle

Clause = list[int]  # one of these variables is true, or false if it is negative


class _GivenUp(Exception):
    pass


def _not_two(variables: Sequence[int]) -> Iterator[Clause]:
    return ([-one, -other] for one, other in combinations(variables, 2))


class _Formula:
    """A variable is true if a cell holds a digit. Tallies add variables of their own."""

    def __init__(self, cells: str, digits: str, constraints: Sequence[Constraint]) -> None:
        self._digits, self._new = digits, count(1).__next__
        taken: dict[int, set[str]] = defaultdict(set)  # by givens that a cell must differ from
        for group in (one.cells for one in constraints if isinstance(one, Different)):
            givens = {cells[cell] for cell in group}
            for cell in group:
                taken[cell] |= givens
        self.options: dict[int, dict[str, int]] = {}  # by cell and digit: the variable
        self.clauses: list[Clause] = []
        for cell, sign in enumerate(cells):
            if sign != BLOCK:
                possible = [d for d in digits if d not in taken[cell]] if sign == EMPTY else [sign]
                self.options[cell] = {digit: self._new() for digit in possible}
                variables = list(self.options[cell].values())
                self.clauses += variables, *_not_two(variables)
        for one in constraints:
            self.clauses += self._different(one) if isinstance(one, Different) else self._tally(one)

    def _different(self, constraint: Different) -> Iterator[Clause]:
        options = [self.options[cell] for cell in constraint.cells]
        for digit in self._digits:
            homes = [variables[digit] for variables in options if digit in variables]
            yield from _not_two(homes)
            if len(options) == len(self._digits):  # so every digit is needed
                yield homes

    def _moves(self, tally: Tally) -> list[list[tuple[Hashable, str, Hashable]]]:
        """For each cell: every tally before it, digit and tally after it that can end right."""
        layers, states = [], [tally.start]
        for cell in tally.cells:
            tried = ((s, d, tally.step(s, int(d))) for s in states for d in self.options[cell])
            layers.append([move for move in tried if move[2] is not None])
            states = list(dict.fromkeys(after for _, _, after in layers[-1]))
        useful = set(filter(tally.is_right, states))
        for layer in reversed(layers):
            layer[:] = [move for move in layer if move[2] in useful]
            useful = {before for before, _, _ in layer}
        return layers

    def _tally(self, tally: Tally) -> Iterator[Clause]:
        """A variable for each move. A move needs its digit, one move before it and one after."""
        arriving: dict[Hashable, Clause] = {}
        for cell, moves in zip(tally.cells, self._moves(tally), strict=True):
            leaving, reaching, writing = defaultdict(list), defaultdict(list), defaultdict(list)
            for before, digit, after in moves:
                move = self._new()
                leaving[before].append(move)
                reaching[after].append(move)
                writing[digit].append(move)
                yield [-move, self.options[cell][digit]]
            for digit, variable in self.options[cell].items():
                yield [-variable, *writing[digit]]
            for state, earlier in arriving.items():
                yield from ([-move, *leaving[state]] for move in earlier)
                yield from ([-move, *earlier] for move in leaving[state])
            arriving = reaching


def _solution(solver: Any, formula: _Formula, assumed: Sequence[int] = ()) -> dict[int, int] | None:
    """By cell, the variable that is true."""
    effort = _EFFORT - solver.accum_stats()["conflicts"]
    solver.conf_budget(effort)
    # With `expect_interrupt` the solver leaves Ctrl-C to Python.
    solved = solver.solve_limited(assumed, expect_interrupt=True) if effort > 0 else None
    if solved is None:
        raise _GivenUp
    if not solved:
        return None
    values, options = solver.get_model(), formula.options.items()
    return {cell: v for cell, variables in options for v in variables.values() if values[v - 1] > 0}


def _differing(solution: dict[int, int], other: dict[int, int]) -> set[int]:
    return {cell for cell, variable in solution.items() if variable != other[cell]}


def count_solutions(cells: str, digits: str, constraints: Sequence[Constraint]) -> Solutions:
    from pysat.solvers import Minisat22  # most books have no board

    if first_breach(cells, digits, constraints):
        return Solutions(0)
    formula, found, loose = _Formula(cells, digits, constraints), list[dict[int, int]](), set[int]()
    with Minisat22() as solver:
        solver.append_formula(formula.clauses)
        try:
            while len(found) < MOST and (solution := _solution(solver, formula)) is not None:
                found.append(solution)
                loose |= _differing(solution, found[0])
                solver.add_clause([-variable for variable in solution.values()])
            # Solutions that were not counted may differ in further cells.
            for cell, variable in found[0].items() if len(found) == MOST else ():
                if cell not in loose and (other := _solution(solver, formula, [-variable])):
                    loose |= _differing(other, found[0])
        except _GivenUp:
            if len(found) < MOST:
                return Solutions(None)
    return Solutions(len(found), tuple(sorted(loose)))
