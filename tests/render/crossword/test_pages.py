import re
from dataclasses import replace

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from gridpress.engine.kinds.crossword.pictures import CellPicture
from gridpress.engine.problems import GridpressError
from support.books import prepared, print_book, write_book
from support.crosswords import XD, decorated, overlay, png, sunday
from support.sweep import refusal


def book_of(folder, text, top=""):
    return write_book(folder, 0, top, section='crosswords = ["a.xd"]', files={"a.xd": text})


@pytest.mark.parametrize(("side", "pages"), [(15, [5]), (21, [6, 7])])
def test_a_daily_takes_one_page_and_a_sunday_two_that_face(tmp_path, side, pages):
    book = book_of(tmp_path / "book", sunday(side), 'printer = "kdp"')
    specs = enumerate(prepared(book).pages.pages, 1)
    own = {number: spec.values for number, spec in specs if spec.template == "crossword.html"}
    assert list(own) == pages and all(values["clue_size"] >= 9 for values in own.values())
    report = verify_pdf(print_book(book), make_job(book))
    assert [one.check for one in report.findings] == ["answer-repeated"]  # its letters are a cycle
    assert len(report.puzzles[0].words) == sunday(side).count("~")


@pytest.mark.parametrize("phase", ["before", "after"])
def test_a_picture_in_place_of_a_letter_is_printed_and_passes(tmp_path, phase):
    art = f"data={CellPicture('image/png', png(overlay({(1, 1): 'navy'}))).value} {phase}"
    text = decorated(f"S. {art}", rows=(".S.", "...", "...")).replace("CAT", "C.T")
    book = book_of(tmp_path / "book", text)
    pdf = print_book(book)
    assert {one.check for one in verify_pdf(pdf, make_job(book)).findings} == {
        "crossword-incomplete"
    }
    without_sources = replace(make_job(book), expected=None, source_findings=())
    assert verify_pdf(pdf, without_sources).findings == ()
    (book / "a.xd").write_text(text.replace("C.T", "CAT"), encoding="utf-8")
    assert "crossword-answer" in {each.check for each in verify_pdf(pdf, make_job(book)).findings}


def test_a_character_that_no_font_has_is_named_with_its_line(tmp_path):
    with pytest.raises(GridpressError, match=r"a\.xd:15: .*3-Across.*U\+706B"):
        prepared(book_of(tmp_path, XD.replace("Route", "Route 火")))


def test_a_grid_too_large_for_its_page_is_refused_with_what_would_do(tmp_path):
    error = refusal(book_of(tmp_path, sunday(), 'trim = "6x9"\nlarge_print = true'))
    assert "grid would have cells of" in str(error) and error.problems[-1].remedies


def test_markup_in_a_title_or_a_note_is_not_printed_raw(tmp_path):
    text = "Title: A {/Slanted/} Title\nNotes: Mind the {*gap*}.\n" + re.sub("Title:.*\n", "", XD)
    book = book_of(tmp_path / "book", text)
    made = prepared(book)
    (puzzle,) = made.book.puzzles
    assert (puzzle.title, puzzle.notes) == ("A Slanted Title", ("Mind the gap.",))
    (finding,) = verify_pdf(print_book(book), make_job(book)).findings
    assert finding.check == "markup-dropped" and "plain type" in finding.message
