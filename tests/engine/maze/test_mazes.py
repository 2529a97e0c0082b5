"""The generator against the checks' solver, which sees only the drawn walls."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gridpress.delivery.freeze import freeze_book
from gridpress.engine.kinds.maze.layouts import rings
from gridpress.engine.problems import GridpressError
from gridpress.engine.shapes import SHAPES
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import check_layout, make_book
from gridpress.pipeline.sources import load_source
from support.books import prepared, write_book
from support.mazes import drafted, findings, printed


@pytest.mark.slow
@settings(max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(("", "round", *SHAPES)),
    st.sampled_from(("easy", "medium", "hard")),
    st.sampled_from(({}, {"audience": "children"}, {"trim": "5x8"}, {"large_print": True})),
    st.integers(1, 10**6),
)
def test_any_maze_passes_the_checks(shape, difficulty, book, seed):
    assert findings(drafted({"shape": shape, "difficulty": difficulty}, seed=seed, **book)) == []


def test_the_checks_read_the_maze_that_was_made():
    items = [{"shape": shape, "difficulty": "easy"} for shape in ("", "round", "star", "7x12")]
    made = make_book(drafted(*items)).puzzles
    for maze, (puzzle, _) in zip(made, printed(drafted(*items)), strict=True):
        assert [row.replace(" ", ".") for row in puzzle.rows] == list(maze.rows)
        assert list(puzzle.survey.route) == maze.route


def test_a_gap_in_a_mask_is_no_walled_off_cell(tmp_path):
    (tmp_path / "frame.txt").write_text(
        "\n".join(["#" * 12] * 4 + ["####....####"] * 4 + ["#" * 12] * 4)
    )
    draft = drafted({"shape": "frame.txt", "difficulty": "easy"}, folder=tmp_path)
    assert findings(draft) == []
    assert len(next(printed(draft))[0].survey.cells) == 12 * 12 - 4 * 4


def test_rings_divide_as_they_widen():
    assert [len(ring) for ring in rings(10).mask] == [1, 6, 12, 12, 24, 24, 24, 24, 48, 48]


def test_titles_are_numbered_through_the_section_in_the_book_s_language():
    draft = drafted(
        {"count": 2}, {"title": "Höhle", "count": 2}, {"title": "Wald"}, {}, language="de"
    )
    titles = "Labyrinth 1", "Labyrinth 2", "Höhle 1", "Höhle 2", "Wald", "Labyrinth 3"
    assert tuple(one.spec.title for one in draft.puzzles) == titles


@pytest.mark.parametrize(
    ("item", "says"),
    [
        ({"size": 4}, "from 5 to 80"),
        ({"size": 81}, "from 5 to 80"),
        ({"count": 2001}, "from 1 to 2000"),
        ({"per_page": 3}, "per_page"),
        ({"shape": "hart"}, "heart"),
        ({"size": 70}, "does not fit"),
        ({"size": 6, "difficulty": "hard", "count": 50}, "too few to make it hard"),
        ({"shape": "4x4", "difficulty": "easy"}, "needs 25"),
        ({"shape": "apart.txt"}, "separate pieces"),
    ],
)
def test_what_cannot_be_made_is_refused_once_and_before_carving(tmp_path, item, says):
    (tmp_path / "apart.txt").write_text("######.######\n" * 8)
    with pytest.raises(GridpressError) as refusal:
        check_layout(draft := drafted(item, folder=tmp_path))
        draft.faults.raise_errors()
    assert str(refusal.value).count(says) == 1


@pytest.fixture
def frozen(tmp_path):
    mazes = 'puzzles = [{ kind = "maze", size = 9 }, { kind = "maze", shape = "round" }]'
    folder = write_book(tmp_path, themes=0, difficulty="easy", section=mazes)
    freeze_book(load_source(folder, Options()))
    return folder


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def test_a_frozen_maze_survives_a_change_of_trim(frozen):
    before = [maze.rows for maze in prepared(frozen).book.puzzles]
    edit(frozen / "book.toml", "format = 1", 'format = 1\ntrim = "5x8"')
    assert [maze.rows for maze in prepared(frozen).book.puzzles] == before


@pytest.mark.parametrize(
    ("name", "old", "new", "says"),
    [
        ("book.toml", '"round"', '"heart"', "its shape has changed"),
        ("book.toml", "size = 9", "size = 10", "its size has changed"),
        ("book.toml", '"easy"', '"hard"', "it is not hard"),
        ("book.lock", '"0', '"3', "not a maze"),
        ("book.lock", '"0', '"x', "not a maze"),
        ("book.lock", 'rings = [\n    "0",', "rings = [", "not a maze"),
    ],
)
def test_a_lock_that_does_not_suit_is_refused(frozen, name, old, new, says):
    edit(frozen / name, old, new)
    with pytest.raises(GridpressError, match=says):
        prepared(frozen)
