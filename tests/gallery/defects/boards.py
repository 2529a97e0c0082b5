"""The checks that any kind on a board gets. A sudoku without its own checks stands for such a kind.

tests/product/test_toy_kind.py and test_boards.py plant the same faults in other kinds.
"""

from dataclasses import replace

from gallery.defects.sudoku import (
    ANSWERS,
    SOUND_STILL,
    defect,
    generator,
    letter_in_a_cell,
    one_given_wrong,
    swap_two_found,
    without,
)
from gridpress.checks.kinds.boards import RULES


def as_any_board(spoil):
    def spoilt(specimen):
        spoil(specimen)
        specimen.checked_with(RULES, "sudoku", replace(RULES["sudoku"], has_own_checks=False))

    return spoilt


SOUND = as_any_board(SOUND_STILL)

DEFECTS = [
    defect("puzzle-ambiguous", "no 1 or 2 is given", as_any_board(without("12")), near_miss=SOUND),
    defect(
        "puzzle-unsolvable",
        "a given is wrong and clashes with none",
        as_any_board(generator(one_given_wrong)),
        near_miss=SOUND,
        says="every way of filling it fails",
    ),
    defect(
        "puzzle-unsolvable",
        "a letter is in a cell",
        as_any_board(letter_in_a_cell),
        says="other than",
    ),
    defect("puzzle-key", "two digits change places", as_any_board(swap_two_found), ANSWERS, SOUND),
]
