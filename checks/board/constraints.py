"""The terms in which a kind of puzzle states its rules."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from gridpress.checks.board.model import BLOCK, EMPTY, Board, Breach


class Different(NamedTuple):
    """No digit is in these cells twice."""

    name: str  # for a message: "row 3"
    cells: Sequence[int]


class Tally(NamedTuple):
    """The cells' digits, taken in order, bring a running tally to a right end.

    A total of 12 is `Tally(fault, cells, 0, operator.add, lambda total: total == 12)`.
    """

    fault: str  # for a message: "the cage at row 1, column 2 does not add up to 12"
    cells: Sequence[int]
    start: Hashable
    step: Callable[[Any, int], Hashable | None]  # the next tally; None if that digit cannot follow
    is_right: Callable[[Any], bool]


Constraint = Different | Tally


class IncompleteBoard(Exception):
    """Raised by a kind's constraints, with the reason, if a cage lacks its label, say."""


def lines_differ(board: Board) -> Iterator[Different]:
    """The rule of a Latin square: no digit is twice in a row or in a column."""
    for index in range(len(board.rows)):
        yield Different(f"row {index + 1}", board.row(index))
    for index in range(board.width):
        yield Different(f"column {index + 1}", board.column(index))


def _is_met(tally: Tally, cells: str) -> bool:
    state = tally.start
    for cell in tally.cells:
        if (state := tally.step(state, int(cells[cell]))) is None:
            return False
    return tally.is_right(state)


def first_breach(cells: str, digits: str, constraints: Iterable[Constraint]) -> Breach | None:
    """What the digits that are written already do wrong, with no search."""
    if odd := tuple(at for at, sign in enumerate(cells) if sign not in digits + EMPTY + BLOCK):
        reason = f"a cell holds something other than a digit from {digits[0]} to {digits[-1]}"
        return Breach(reason, odd)
    for constraint in constraints:
        if isinstance(constraint, Different):
            for digit in digits:
                if len(same := tuple(at for at in constraint.cells if cells[at] == digit)) > 1:
                    return Breach(f"{constraint.name} has {digit} more than once", same)
        elif all(cells[at] != EMPTY for at in constraint.cells) and not _is_met(constraint, cells):
            return Breach(constraint.fault, tuple(constraint.cells))
    return None
