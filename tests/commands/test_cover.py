import io

import pikepdf
import pytest
from PIL import Image

from gridpress.checks.reading.pdf.reader import open_pdf
from support.books import print_book, write_book

KDP = 'printer = "kdp"'


@pytest.fixture
def make(gridpress, tmp_path):
    """A cover for a built book, whose interior is made up to `pages`."""

    def run(*flags, pages=24, top=KDP, **options):
        book = write_book(tmp_path / "book", 1, top, **options)
        (tmp_path / "out").mkdir(exist_ok=True)
        with pikepdf.open(print_book(book)) as pdf:
            size = [float(edge) for edge in pdf.pages[0].mediabox][2:]
            while len(pdf.pages) < pages:
                pdf.add_blank_page(page_size=size)
            pdf.save(tmp_path / "out/interior.pdf")
        return gridpress("cover", book, "-o", tmp_path / "out", *flags)

    return run


def sheet(path):
    with open_pdf(path) as pdf:
        assert len(pdf) == 1
        return pdf.page(1)


def art(width, height):
    file = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, "PNG")
    return {"end": '[cover]\nart = "art.png"', "files": {"art.png": file.getvalue()}}


@pytest.mark.parametrize(("paper", "thickness"), [("white", 0.002252), ("cream", 0.0025)])
def test_the_wrap_fits_the_real_page_count_and_the_paper(make, tmp_path, paper, thickness):
    assert make(pages=200, top=f'{KDP}\npaper = "{paper}"').status == 0
    with pikepdf.open(tmp_path / "out/cover.pdf") as pdf:
        size = [float(edge) / 72 for edge in pdf.pages[0].mediabox][2:]
    assert size == pytest.approx([17.25 + 200 * thickness, 11.25], abs=0.001)


def test_the_spine_is_lettered_only_where_the_printer_allows_it(make, tmp_path):
    def on_the_spine():
        page = sheet(tmp_path / "out/cover.pdf")
        return [g for g in page.glyphs if abs(g.box.centre[0] - page.width / 2) < 10]

    assert "too few for spine text" in make().out and not on_the_spine()
    assert make(pages=160).status == 0 and on_the_spine()


def test_it_needs_the_interior(gridpress, tmp_path):
    run = gridpress("cover", write_book(tmp_path, 1, KDP), "-o", tmp_path / "out")
    assert run.status == 2 and "run `gridpress build" in run.err


def test_a_spine_with_no_published_formula_is_asked_for(make):
    run = make(top='printer = "ingram"')
    assert run.status == 2 and "--spine-width" in run.err
    assert "cannot be right" in make("--spine-width", 3, top='printer = "ingram"').err
    assert make("--spine-width", 0.06, top='printer = "ingram"').status == 0


def test_the_template_is_the_same_sheet_with_guides(make, tmp_path):
    assert make().status == make("--template").status == 0
    cover, template = (sheet(tmp_path / f"out/{name}.pdf") for name in ("cover", "cover-template"))
    assert (template.width, template.height) == (cover.width, cover.height)
    assert "barcode" in " ".join(line.text for line in template.lines).lower()


def test_coarse_art_is_rejected_and_fine_art_is_not(make, tmp_path):
    small = f'{KDP}\ntrim = "5.5x8.5"'
    run = make(top=small, **art(500, 780))
    assert run.status == 1 and "dpi" in run.text and not (tmp_path / "out/cover.pdf").exists()
    assert make(top=small, **art(1700, 2640)).status == 0


def test_verify_notices_a_cover_that_no_longer_fits(make, gridpress, tmp_path):
    make(pages=60)
    run = gridpress("build", tmp_path / "book", "-o", tmp_path / "out", "--force")
    assert run.status == 0 and "warning: cover-size" in run.out
    run = gridpress("verify", tmp_path / "out/interior.pdf", "--book", tmp_path / "book")
    assert run.status == 1 and "error: cover-size" in run.out
