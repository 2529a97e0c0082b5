import json

import pikepdf
import pytest

import gridpress as api
from gallery.harness import SOUND
from support.drawn import drawn_pdf, text


@pytest.fixture
def apart(tmp_path):
    """The sound book, with its last page in a file of its own."""
    with pikepdf.open(SOUND.pdf) as book, pikepdf.new() as key:
        key.pages.append(book.pages[-1])
        key.save(tmp_path / "key.pdf")
        del book.pages[-1]
        book.save(tmp_path / "puzzles.pdf")
    return tmp_path / "puzzles.pdf", tmp_path / "key.pdf"


def test_answers_are_read_from_the_key_whose_pages_are_counted_on(gridpress, apart, tmp_path):
    run = gridpress("verify", apart[0], "--key", apart[1], "--json", tmp_path / "report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    assert run.status == 0 and "its first is page 8" in run.out
    assert (report["key_from"], [one["answer_page"] for one in report["puzzles"]]) == (8, [8] * 3)


def test_a_key_with_no_answer_fails(apart, tmp_path):
    drawn_pdf(tmp_path / "other.pdf", text("Minutes of the meeting"))
    report = api.verify(apart[0], key=tmp_path / "other.pdf")
    assert "no answer was found in the key." in [finding.message for finding in report.errors]


def test_a_key_that_cannot_be_read_is_the_file_that_is_named(gridpress, apart, tmp_path):
    run = gridpress("verify", apart[0], "--key", tmp_path / "lost.pdf")
    assert run.status == 2 and "lost.pdf" in run.err and "puzzles.pdf" not in run.err
