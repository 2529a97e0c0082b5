"""Every trim in every style, and large print wherever it fits, from sources to a verified PDF."""

import re

import pikepdf
import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from gridpress.engine.settings import choices_of
from support.books import print_book, write_book
from support.crosswords import every_kind
from support.sweep import follow, refusal

SIZES = {
    "8.5x11": (612, 792),
    "8x10": (576, 720),
    "7x10": (504, 720),
    "6x9": (432, 648),
    "5.5x8.5": (396, 612),
    "8.5x8.5": (612, 612),
    "a4": (595.276, 841.89),
    "a5": (419.528, 595.276),
    "170x240mm": (481.89, 680.315),
}


def write(folder, top, contract=""):
    themes = ["Garden", {"title": "Seaside", "difficulty": "hard"}]
    files = {"corner.xd": every_kind()}
    return write_book(
        folder, themes, top, contract, section='crosswords = ["corner.xd"]', files=files
    )


def verified(book, edition="print"):
    pdf = print_book(book, edition)
    report = verify_pdf(pdf, make_job(book, edition=edition, pdf=pdf))
    # The crossword's pictures have no alt= text.
    found = [one for one in report.findings if one.check != "crossword-incomplete"]
    assert [f"{one.check}: page {one.page}: {one.message}" for one in found] == []
    assert report.ok
    return pdf, report


def passed(report):
    return {check.id for check in report.checks if check.status == "passed"}


@pytest.mark.parametrize("style", choices_of("style"))
@pytest.mark.parametrize("trim", SIZES)
def test_every_trim_in_every_style(tmp_path, trim, style):
    pdf, report = verified(write(tmp_path / "book", f'trim = "{trim}"\nstyle = "{style}"'))
    assert len(report.puzzles) == report.answers == 3
    with pikepdf.open(pdf) as opened:
        for box in (box for page in opened.pages for box in (page.MediaBox, page.TrimBox)):
            assert list(map(float, box)) == pytest.approx([0, 0, *SIZES[trim]], abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("style", choices_of("style"))
@pytest.mark.parametrize("trim", SIZES)
def test_large_print_fits_or_is_refused_with_what_does(tmp_path, trim, style):
    top = f'trim = "{trim}"\nstyle = "{style}"\nlarge_print = true'
    book = write(tmp_path / "book", top)
    if error := refusal(book):
        assert trim != "8.5x11"
        follow(error.problems[-1].remedies[-1], book)  # the last keeps the trim
    assert "large-print" in passed(verified(book)[1])


@pytest.mark.parametrize("printer", ["kdp", "ingram", "lulu"])
def test_each_printers_rules_are_kept(tmp_path, printer):
    _, report = verified(write(tmp_path / "book", f'printer = "{printer}"\ntrim = "6x9"'))
    assert {"gutter", "trim-size", "page-count", "transparency"} <= passed(report)


def test_the_digital_edition_has_what_the_print_edition_must_not(tmp_path):
    book = write(tmp_path / "book", 'ink = "colour"')
    pdf, report = verified(book, "digital")
    assert {"digital-edition", "link-target"} <= passed(report)
    with pikepdf.open(pdf) as digital, pikepdf.open(print_book(book)) as printed:
        assert digital.Root.Lang == "en" and digital.open_metadata()["dc:title"] == "Small Book"
        assert len(digital.pages[3].Annots) >= 3 and digital.open_outline().root
        alts = [
            str(o.Alt) for o in digital.objects if isinstance(o, pikepdf.Dictionary) and "/Alt" in o
        ]
        assert sum("The black squares spell HI" in alt for alt in alts) == 1
        assert set(printed.Root) == {"/Type", "/Pages", "/Sources"}
        assert "/Info" not in printed.trailer
        recorded = [str(one) for key, one in printed.Root.Sources.items() if key != "/format"]
        assert recorded and all(re.fullmatch("[0-9a-f]{12}", one) for one in recorded)
        assert not any("/Annots" in page for page in printed.pages)
