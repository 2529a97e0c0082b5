"""Answers after each section, and a compact key in large print."""

import pikepdf
import pytest

from gallery.defects.answer_places import TWO_PARTS
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from gridpress.engine.problems import InputError
from support.books import prepared, print_book, write_book


def test_each_section_has_its_answers_and_their_bookmark(tmp_path):
    top = 'answers_after = "section"\nopeners = true'
    folder = write_book(tmp_path / "book", top=top, **TWO_PARTS)
    pdf = print_book(folder, "digital")
    report = verify_pdf(pdf, make_job(folder, edition="digital"))
    assert report.findings == ()
    assert [(one.page, one.answer_page) for one in report.puzzles] == [(6, 8), (7, 8), (10, 12)]
    with pikepdf.open(pdf) as document, document.open_outline() as outline:
        answers = [section.children[-1] for section in outline.root[-2:]]
        pages = [pikepdf.Page(mark.destination[0]).index + 1 for mark in answers]
        assert ([mark.title for mark in answers], pages) == (["Answers"] * 2, [8, 12])
        assert [len(mark.children) for mark in answers] == [2, 1]


def test_the_flag_goes_over_the_book(tmp_path):
    folder = write_book(tmp_path / "book", **TWO_PARTS)
    assert prepared(folder).pages.answer_pages == {1: 8, 2: 8, 3: 8}
    assert prepared(folder, answers_after="section").pages.answer_pages == {1: 8, 2: 8, 3: 10}


@pytest.mark.parametrize("per_page", [2, 4])
def test_large_print_may_have_a_compact_key_with_a_warning(tmp_path, per_page):
    top = f"large_print = true\nanswers_per_page = {per_page}"
    folder = write_book(tmp_path / "book", themes=2, top=top)
    (warning,) = prepared(folder).draft.faults.warnings
    assert "large print is 18 pt" in warning.message
    report = verify_pdf(print_book(folder), make_job(folder))
    key = report.puzzles[0].answer_page
    found = [(one.check, one.severity, one.page) for one in report.findings]
    assert found == [("large-print", "warning", key)]


def test_large_print_at_six_a_page_is_refused(tmp_path):
    with pytest.raises(InputError, match="under 18 pt"):
        prepared(write_book(tmp_path / "book", top="large_print = true\nanswers_per_page = 6"))
