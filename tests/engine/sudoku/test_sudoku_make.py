from itertools import product

import pytest

import gridpress
from gridpress.checks.kinds.sudoku.grader import grade_of
from gridpress.checks.runner import worker_pool
from gridpress.delivery.freeze import freeze_book
from gridpress.engine.kinds.sudoku.kind import MOST_OF_THE_SMALLEST
from gridpress.engine.kinds.sudoku.make import pattern
from gridpress.engine.kinds.sudoku.puzzle import GRADES
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import load_source
from support.books import prepared, write_book
from support.sudokus import as_board, brute_force, made, solve, sudoku_section


def puzzles(top=None, **item):
    section = {"title": "One", "puzzles": [{"kind": "sudoku", **item}]}
    return prepare(gridpress.load({"title": "T", "section": [section], **(top or {})})).book.puzzles


@pytest.mark.parametrize(
    ("size", "grade"), [(4, "easy"), *((s, g) for s in (6, 9) for g in GRADES)]
)
def test_a_puzzle_is_symmetric_with_one_solution_and_a_true_grade(size, grade):
    givens, solution = made(size, grade)
    assert brute_force(givens, size) == [solution]
    assert grade_of(as_board(givens)) == grade
    assert [sign == "." for sign in givens] == [sign == "." for sign in reversed(givens)]


def test_the_pattern_ignores_labels_and_turns_but_not_places():
    rows = ("12..", "..1.", ".3..", "..43")
    assert pattern(rows) == pattern(("..34", ".4..", "..2.", "21.."))
    assert pattern(rows) != pattern(("12..", "..2.", ".3..", "..43"))


def test_the_most_4x4s_that_are_allowed_all_differ():
    book = puzzles(size=4, count=MOST_OF_THE_SMALLEST)
    assert len({pattern(puzzle.rows) for puzzle in book}) == MOST_OF_THE_SMALLEST


@pytest.mark.slow
def test_the_puzzles_do_not_depend_on_the_number_of_cores(monkeypatch):
    books = []
    for cores in (1, 2):
        monkeypatch.setattr(worker_pool, "cores", lambda cores=cores: cores)
        books.append(puzzles(count=24, difficulty="hard"))
    assert books[0] == books[1]


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ({"size": 4, "difficulty": "hard"}, "a 4x4 sudoku cannot be hard"),
        ({"size": 4, "count": 121}, "the limit is 120"),
        ({"size": 16}, "give 4, 6 or 9"),
        ({"count": 5001}, "from 1 to 5000"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"per_page": 6, "top": {"large_print": True}}, "put fewer on a page"),
    ],
)
def test_what_cannot_be_made_is_refused(item, words):
    with pytest.raises(GridpressError, match=words):
        puzzles(**item)


def test_a_frozen_book_keeps_its_puzzles_and_notices_a_change(tmp_path):
    folder = write_book(tmp_path / "book", 0, section=sudoku_section("count = 2"))
    before, plan = prepared(folder).book.puzzles, folder / "book.toml"
    freeze_book(load_source(folder, Options()))
    assert prepared(folder, seed=9).book.puzzles == before
    plan.write_text(plan.read_text().replace("count = 2", 'count = 2, difficulty = "easy"'))
    with pytest.raises(GridpressError, match="its difficulty has changed from medium to easy"):
        prepared(folder)
    lock = folder / "book.lock"
    lock.write_text(lock.read_text().replace(before[0].rows[0], "12"))
    with pytest.raises(GridpressError, match="not a whole sudoku"):
        prepared(folder)


@pytest.mark.slow
def test_every_symmetric_4x4_with_one_solution_is_easy():
    grades = set()
    for solution, kept in product(brute_force("1234" + "." * 12, 4), range(256)):
        cells = "".join(d if kept >> min(at, 15 - at) & 1 else "." for at, d in enumerate(solution))
        if solve(cells).found == 1:
            grades.add(grade_of(as_board(cells)))
    assert grades == {"easy"}
