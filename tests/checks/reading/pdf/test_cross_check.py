"""A page counts only if pdfplumber and pdfium both read it, and alike."""

import zlib
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from gridpress.checks.reading.pdf.cross_check import doubt_about
from gridpress.checks.reading.pdf.images import open_rasteriser
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.drawn import form, text
from support.foreign import Canvas, make_puzzle, save
from support.pages import said

CASES = Path(__file__).with_name("cases")
WORDS = ["APPLE", "MANGO", "CHERRY", "BANANA", "LEMON", "GRAPE"]


def test_an_inline_image_hides_nothing():
    report = verify_pdf(CASES / "inline-image.pdf", make_job(None))
    assert [(f.page, f.subject) for f in report.errors] == [(2, "MANGO")]


def test_a_null_among_the_contents_is_nothing():
    assert verify_pdf(CASES / "null-contents.pdf", make_job(None)).ok


def test_a_page_on_which_the_readers_disagree_is_unread_and_fails(tmp_path, gridpress):
    def sheet(seed):
        return Canvas().grid(make_puzzle(WORDS, seed=seed), 100, 100).columns(WORDS, 100, 420)

    sound, doubtful = sheet(1), sheet(2)
    # pdfminer misses the end of a picture whose last byte is E, and with it the rest of the page.
    doubtful.content += "q 9 0 0 9 40 740 cm BI /W 2 /H 2 /CS /G /BPC 8 ID abcEEI Q "
    path = save(tmp_path / "a.pdf", sound, doubtful.text("PEAR", 100, 451))
    report = verify_pdf(path, make_job(None))
    assert report.unread == {
        2: "two PDF readers disagree about its text: only pdfium finds 4 letters (A E P R)"
    }
    assert [(f.check, f.page) for f in report.errors] == [("reading", 2)]
    assert (report.ok, gridpress("verify", path).status) == (False, 1)


def test_a_damaged_page_is_unread_and_fails(tmp_path):
    sheet = Canvas().grid(make_puzzle(WORDS), 100, 100).columns(WORDS, 100, 420)
    with pikepdf.open(save(tmp_path / "a.pdf", sheet, Canvas())) as pdf:
        pdf.pages[1].Contents.write(b"not packed at all", filter=Name.FlateDecode)
        pdf.save(tmp_path / "b.pdf")
    report = verify_pdf(tmp_path / "b.pdf", make_job(None))
    assert (report.ok, report.unread) == (False, {2: "its drawing is damaged or cut short"})


@pytest.fixture
def doubt(read, tmp_path):
    def doubt(content, **options):
        page = read(content, **options)
        with open_rasteriser(tmp_path / "a.pdf") as rasteriser:
            return page, doubt_about(page, rasteriser.text(page))

    return doubt


def more_fonts(pdf, page):
    for key, name in ("/S", "/Symbol"), ("/Z", "/ZapfDingbats"):
        page.Resources.Font[key] = Dictionary(
            Type=Name.Font, Subtype=Name.Type1, BaseFont=Name(name)
        )


def test_greek_shapes_are_not_taken_for_latin_letters(doubt):
    assert "only pdfplumber finds 3 letters" in doubt(text("cat", font="S"), edit=more_fonts)[1]


@pytest.mark.parametrize(
    "content",
    [
        text("Hill") + text("Hill", 100.3),
        "0.7 g " + text("Shadow", 103, 697, 24) + "0 g " + text("Shadow", size=24),
        text("hyphen-") + text("ated", y=686),
        text(r"caf\351 \177 \275 \262"),
        "3 Tr " + text("unseen"),
        text("off the page", -500),
        text("speck", size=0.001),
        text("o4n", font="Z"),
        "/Span <</ActualText (a whole phrase)>> BDC " + text("XY") + "EMC",
        "/Span <</ActualText ()>> BDC " + text("XY") + "EMC",
        "0 1 -1 0 400 0 cm " + text("on its side", 100, 100),
        text("no font", font="Lost"),
        "BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 41> EI " + text("A"),
    ],
)
def test_harmless_differences_are_no_disagreement(doubt, content):
    assert doubt(content, edit=more_fonts)[1] == ""


def unfinished(data):
    packer = zlib.compressobj()
    return packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH)


def with_contents(*more):
    return lambda pdf, page: setattr(page, "Contents", Array([*more, page.Contents]))


def with_resource(kind, make):
    return lambda pdf, page: page.add_resource(make(pdf), Name(kind), Name.X)


@pytest.mark.parametrize(
    ("content", "edit"),
    [
        ("", with_contents(None, 7, Dictionary())),
        (
            "",
            lambda _, p: p.Contents.write(unfinished(text("A").encode()), filter=Name.FlateDecode),
        ),
        ("", lambda _, page: setattr(page, "TrimBox", [0, 0, None, Name.Wide])),
        ("", lambda _, page: setattr(page, "UserUnit", 0)),
        ("", lambda _, page: setattr(page, "Annots", [None, Dictionary(Rect=[None] * 4)])),
        ("/X Do /Lost Do /Lost gs /Lost cs 5 Do", None),
        ("/DeviceRGB cs 1 sc /Pattern cs /Lost scn 0 g EMC h W n", None),
        ("/X gs", with_resource("/ExtGState", lambda _: Dictionary(LW=Name.Thin, Font=[], BM=[]))),
        ("/X cs 0 sc", with_resource("/ColorSpace", lambda _: Array([Name.ICCBased]))),
        ("/X Do", with_resource("/XObject", lambda pdf: form(pdf, "Q Q", Matrix=[1, 0]))),
        ("/X Do", with_resource("/XObject", lambda pdf: pdf.make_stream(b"", Subtype=Name.Image))),
        ("", with_resource("/Font", lambda _: Dictionary(Subtype=Name.Type0))),
    ],
)
def test_slips_that_viewers_forgive_are_forgiven(doubt, content, edit):
    page, why = doubt(f"{content} {text('A')}", edit=edit)
    assert (said(page), why) == (["A"], "")
