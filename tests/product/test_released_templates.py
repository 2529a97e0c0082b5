from pathlib import Path

import gridpress
from support.books import write_book
from support.crosswords import XD

RELEASED = Path(__file__).parents[1] / "formats/templates-1"


def test_a_book_with_copies_of_the_released_templates_builds_and_verifies(tmp_path):
    templates = {path.name: path.read_bytes() for path in RELEASED.iterdir()}
    assert {"wordsearch.html", "crossword.html", "page.html", "answers.html"} <= set(templates)
    book = write_book(
        tmp_path / "book",
        [{"title": "Garden", "message": "Dig for victory", "trivia": "Green fingers"}, "Farm"],
        "openers = true\ntick_boxes = true",
        templates=templates,
        section='crosswords = ["ring.xd"]',
        files={"ring.xd": XD},
    )
    report = gridpress.build(book, tmp_path / "out").report
    assert report.ok and report.findings == () and len(report.puzzles) == 3
