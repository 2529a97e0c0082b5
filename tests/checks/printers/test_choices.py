"""Trims that no list has, bleed on any size, and KDP's two qualities of colour."""

import pikepdf
import pytest
from pytest import approx

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.cover import cover_sheet
from gridpress.delivery.jobs import make_job
from gridpress.engine.problems import InputError
from gridpress.pipeline.options import Options
from gridpress.pipeline.printer import wants_pdfx
from gridpress.pipeline.sources import load_source
from support.books import prepared, print_book, write_book
from support.drawn import drawn_pdf, standard_font, text

COLOUR = 'printer = "kdp"\nink = "colour"'


def margin_findings(path, printer, size, content):
    with pikepdf.new() as pdf:
        for _ in range(2):
            page = pdf.add_blank_page(page_size=tuple(72 * side for side in size))
            page.Contents = pdf.make_stream(content)
        pdf.save(path)
    report = verify_pdf(path, make_job(None, printer))
    return {found.check for found in report.findings} & {"gutter", "outer-margin", "trim-size"}


@pytest.mark.parametrize(
    ("printer", "size", "expected"),
    [
        ("kdp", (8.375, 8.5), set()),  # 8.25 x 8.25
        ("kdp", (6.625, 9.75), set()),  # a custom trim
        ("kdp", (6.425, 9.65), set()),
        ("kdp", (8.625, 9.25), set()),  # too wide to be a trim itself
        ("ingram", (8.125, 8.25), set()),
        ("lulu", (9.25, 7.25), set()),
        ("ingram", (6.625, 9.75), {"trim-size"}),
        ("kdp", (8.25, 8.25), {"gutter", "outer-margin"}),  # the trim itself: no bleed
        ("kdp", (4, 6.1), {"gutter", "outer-margin"}),  # too small to be cut down
    ],
)
def test_a_tint_may_fill_a_page_that_has_bleed(tmp_path, printer, size, expected):
    tint = b"0.8 g 0 0 999 999 re f"
    assert margin_findings(tmp_path / "a.pdf", printer, size, tint) == expected


def test_a_custom_trim_with_nothing_at_its_edge_has_no_bleed(tmp_path):
    rule = b"99 9 99 2 re f"
    assert margin_findings(tmp_path / "a.pdf", "kdp", (6.5, 9.5), rule) == {"outer-margin"}


@pytest.mark.parametrize("ground", ["", "0.8 g 0 0 999 999 re f 0 g "])
@pytest.mark.parametrize(
    ("letter", "x", "fails"), [("f", 28, True), ("f", 37, False), ("1", 25, False)]
)
def test_a_margin_is_measured_from_ink(tmp_path, ground, letter, x, fails):
    """The gutter is 27 pt. An italic f starts left of its place, and a 1 well to the right."""

    def in_italics(pdf, page):
        page.Resources.Font.F1 = standard_font("Times-Italic")

    size = (441, 666) if ground else (432, 648)  # with bleed, the ground may fill the page
    content = ground + text(letter, x, 300, 60)
    path = drawn_pdf(tmp_path / "a.pdf", content, size=size, edit=in_italics)
    found = {finding.check for finding in verify_pdf(path, make_job(None, "kdp")).findings}
    assert ("gutter" in found) is fails


def test_our_own_italics_stay_out_of_the_tightest_margins(tmp_path):
    page = "\n\n".join(["*" + "jiffy fjord of " * 40 + "jiff*", "***jiffy Åf***"] * 6)
    top = 'printer = "ingram"\ntrim = "5x8"\nback_pages = ["p.md"]'
    maze = 'puzzles = [{ kind = "maze" }]'
    book = write_book(tmp_path, 0, top, section=maze, files={"p.md": page})
    assert verify_pdf(print_book(book), make_job(book)).errors == ()


def test_a_trim_that_is_not_listed_is_a_warning(tmp_path):
    ready = prepared(write_book(tmp_path, 1, 'trim = "8x10"\nprinter = "lulu"'))
    assert any('trim = "7x10"' in warning.hint for warning in ready.draft.faults.warnings)


@pytest.mark.parametrize(
    ("line", "flag", "pages", "most", "spine"),
    [
        ("", None, 24, 590, 0.002347),
        ('colour_quality = "standard"', None, 72, 600, 0.002252),
        ("", "standard", 72, 600, 0.002252),
    ],
)
def test_the_quality_of_colour_sets_pages_and_spine(tmp_path, line, flag, pages, most, spine):
    ready = prepared(write_book(tmp_path, 1, f"{COLOUR}\n{line}"), colour_quality=flag)
    assert (len(ready.pages.pages), ready.draft.design.needs.max_pages) == (pages, most)
    assert cover_sheet(ready.book.plan, 200, 0).spine_width == approx(200 * spine * 72)


def test_a_quality_that_does_not_apply_is_not_passed_over(tmp_path):
    ready = prepared(write_book(tmp_path, 1, 'colour_quality = "standard"'))
    assert any("changes nothing" in warning.message for warning in ready.draft.faults.warnings)
    standard = Options(colour_quality="standard")
    assert make_job(None, "kdp", options=standard).printer.min_pages == 72
    with pytest.raises(InputError, match="--printer kdp"):
        make_job(None, "lulu", options=standard)


@pytest.mark.parametrize(
    ("top", "flags", "wanted"),
    [
        ("", {}, False),
        ("", {"printer": "ingram"}, True),
        ("", {"pdfx": True}, True),
        ('printer = "kdp"\npdfx = true', {}, True),
        ('printer = "ingram"\npdfx = false', {}, False),
        ("pdfx = true", {"no_pdfx": True}, False),
    ],
)
def test_who_gets_pdfx(tmp_path, top, flags, wanted):
    assert wants_pdfx(load_source(write_book(tmp_path, 1, top), Options(**flags))) is wanted
