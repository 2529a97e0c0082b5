"""A board's form in the lock."""

from pathlib import Path

import pytest

from gridpress.engine.board import board_from_lock, board_to_lock
from gridpress.engine.plan.table import data_table
from support.board_samples import BOARDS


def read(body):
    return board_from_lock(data_table(body, Path("book.lock"), []))


@pytest.mark.parametrize("kind", BOARDS)
def test_every_part_comes_back_from_the_lock(kind):
    assert read(board_to_lock(BOARDS[kind])) == BOARDS[kind]


@pytest.mark.parametrize(
    ("kind", "key", "line"),
    [
        ("caged", "grid", "1.."),
        ("caged", "solution", "1234567"),
        ("caged", "walls", "..|..|"),
        ("caged", "walls", "..x..."),
        ("caged", "cages", "r1c1 r7c1"),
        ("caged", "cages", "r1c1 and r1c2"),
        ("caged", "cages", ""),
        ("caged", "labels", "r1c1 middle: 7"),
        ("caged", "labels", "r1c9 top-left: 7"),
        ("shaded", "clues", "left 6: 4 1"),
        ("shaded", "clues", "left 1: four"),
    ],
)
def test_a_damaged_line_is_not_passed_over(kind, key, line):
    body = board_to_lock(BOARDS[kind])
    body[key][0] = line
    assert read(body) is None
