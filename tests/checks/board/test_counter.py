"""The solution counter against trying every way to fill the cells."""

import operator
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpress.checks.board.constraints import Different, Tally
from gridpress.checks.board.counter import count_solutions

DIGITS = "123"
groups = st.lists(st.integers(0, 5), min_size=1, max_size=4, unique=True)


def total(cells, wanted):
    return Tally("wrong total", cells, 0, operator.add, wanted.__eq__)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.text("......123", min_size=6, max_size=6),
    st.lists(groups, max_size=2),
    st.lists(st.tuples(groups, st.integers(1, 9)), max_size=2),
)
def test_the_count_and_the_loose_cells_are_those_of_trying_everything(cells, different, totals):
    every = [
        way
        for way in product(*(DIGITS if sign == "." else sign for sign in cells))
        if all(len({way[at] for at in group}) == len(group) for group in different)
        and all(sum(int(way[at]) for at in group) == wanted for group, wanted in totals)
    ]
    constraints = [*(Different("", one) for one in different), *(total(*one) for one in totals)]
    loose = tuple(at for at in range(6) if len({way[at] for way in every}) > 1)
    assert count_solutions(cells, DIGITS, constraints) == (len(every), loose)


@pytest.mark.parametrize(("cells", "count"), [(".#.", 2), ("1#.", 1), ("?#.", 0), ("4#.", 0)])
def test_a_block_holds_nothing_and_a_strange_sign_spoils_the_board(cells, count):
    assert count_solutions(cells, DIGITS, [total((0, 2), 3)]).found == count
