"""Word searches written by ReportLab and by fpdf2, with the features that each is fond of."""

from functools import partial

import pytest
from fpdf import FPDF
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.foreign import make_puzzle
from support.pages import read_pages

WORDS = ("APPLE", "MANGO", "CRÈME", "BANANA", "ICE CREAM", "GRAPE")
LOGO = Image.new("RGB", (30, 30), "red")


def vera():
    """The TrueType font that comes with ReportLab."""
    return ttfonts.TTFont("Vera", "Vera.ttf")


def by_reportlab(path, puzzle, embedded=False):
    font = "Vera" if embedded else "Helvetica"
    pdfmetrics.registerFont(vera())
    canvas = Canvas(str(path), pagesize=(612, 792))
    canvas.drawInlineImage(LOGO, 40, 720, 36, 36)
    canvas.beginForm("grid")
    canvas.setFont(font, 13)
    canvas.setLineWidth(0.75)
    canvas.rect(0, 0, 264, 264)
    for row, letters in enumerate(puzzle.rows):
        for column, letter in enumerate(letters):
            canvas.drawCentredString(11 + 22 * column, 248 - 22 * row, letter)
    canvas.endForm()
    canvas.saveState()
    canvas.translate(100, 400)
    canvas.doForm("grid")
    canvas.restoreState()
    canvas.drawImage(ImageReader(LOGO), 540, 720, 18, 18)
    listed = canvas.beginText(100, 360)
    listed.setFont(font, 11, leading=16)
    listed.setCharSpace(0.5)
    listed.textLines(list(puzzle.entries))
    canvas.drawText(listed)
    canvas.save()


def by_fpdf2(path, puzzle, embedded=False):
    pdf = FPDF(unit="pt", format="letter")
    pdf.add_font("Vera", fname=vera().face.filename)
    pdf.add_page()
    pdf.image(LOGO, 40, 36, 36, 36)
    pdf.image(LOGO, 540, 54, 18, 18)
    pdf.set_font("Vera" if embedded else "Helvetica", size=13)
    pdf.set_line_width(0.75)
    for row, letters in enumerate(puzzle.rows):
        pdf.set_xy(100, 128 + 22 * row)
        for letter in letters:
            pdf.cell(22, 22, letter, border=1, align="C")
    pdf.set_font_size(11)
    pdf.set_xy(100, 420)
    pdf.multi_cell(200, 16, "\n".join(puzzle.entries))
    pdf.output(str(path))


@pytest.fixture(params=[False, True], ids=["standard font", "embedded font"])
def embedded(request):
    return request.param


@pytest.fixture(params=[by_reportlab, by_fpdf2])
def write(request, embedded, tmp_path):
    return partial(request.param, tmp_path / "a.pdf", embedded=embedded)


def test_a_sound_puzzle_is_read_whole_and_passes(write, embedded, tmp_path):
    puzzle = make_puzzle(WORDS)
    write(puzzle)
    report = verify_pdf(tmp_path / "a.pdf", make_job(None))
    assert (report.ok, report.unread) == (True, {})
    assert [(read.grid, read.words) for read in report.puzzles] == [(puzzle.rows, WORDS)]
    (page,) = read_pages(tmp_path / "a.pdf")
    assert [(round(picture.dpi), picture.inks) for picture in page.pictures] == [(60, 3), (120, 3)]
    assert {path.line_width for path in page.paths} == {0.75}
    assert {face.embedded for face in page.faces} == {embedded}


def test_a_missing_word_is_found(write, tmp_path):
    write(make_puzzle(WORDS, missing=["MANGO"]))
    report = verify_pdf(tmp_path / "a.pdf", make_job(None))
    assert [(f.check, f.subject) for f in report.errors] == [("word-missing", "MANGO")]
