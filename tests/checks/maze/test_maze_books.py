"""Whole books, through the browser."""

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.render.text.fixed_texts import fixed_texts
from support.books import print_book, write_book

# On this page an edge of the first heading's picture falls just between two pixels.
PICTURED = '{ kind = "maze", count = 2, per_page = 2, start = "🐝", finish = "🌼", picture = "🐟" }'
MIXED = '{ kind = "maze", shape = "round" }, { kind = "sudoku" }'


@pytest.mark.parametrize(
    ("top", "puzzles", "edition"),
    [
        ('style = "children"\nink = "colour"\ntrim = "8x10"', PICTURED, "digital"),
        ('large_print = true\nlanguage = "el"\ntrim = "6x9"', MIXED, "print"),
    ],
)
def test_a_book_of_mazes_verifies(tmp_path, top, puzzles, edition):
    folder = write_book(
        tmp_path / "book", 0, top, difficulty="easy", section=f"puzzles = [{puzzles}]"
    )
    report = verify_pdf(pdf := print_book(folder, edition), make_job(folder, edition=edition))
    assert [finding.message for finding in report.findings] == []
    alone = verify_pdf(pdf, make_job(None))
    assert [finding.message for finding in alone.findings] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_tells_the_start_from_the_finish(code):
    texts = fixed_texts(load_language(code))
    assert texts["maze_start"] != texts["maze_finish"]
    assert texts["maze_rules"] != fixed_texts(load_language(code), True)["maze_rules"]
