import io
import itertools
from contextlib import closing

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from gridpress.checks.kinds.crossword.likeness import is_shade_of
from gridpress.checks.model.page import lightness
from gridpress.checks.print_quality.cover_inks import has_hue_of
from gridpress.checks.reading.pdf.reader import open_pdf
from gridpress.checks.reading.prepress import read_prepress
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.build import deliver, print_interior
from gridpress.delivery.cover import make_cover
from gridpress.delivery.jobs import make_job
from gridpress.pipeline.options import Options
from gridpress.render.pdf.cmyk import cmyk_colour, cmyk_picture, small_type_colour
from gridpress.render.pdf.pdfx import as_pdfx
from gridpress.web.preview.live import LiveBook
from support.books import prepared, print_book, warm_chromium, write_book
from support.drawn import drawn_pdf, text

INGRAM = 'printer = "ingram"\nink = "colour"\nstyle = "children"\ntrim = "6x9"\nyear = "2031"'


def shown(inks):
    """As pdfium shows this CMYK."""
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(4, 4))
        page.Contents = pdf.make_stream(b"%f %f %f %f k 0 0 4 4 re f" % inks)
        pdf.save(saved := io.BytesIO())
    with pypdfium2.PdfDocument(saved.getvalue()) as document:
        return np.array(document[0].render().to_pil().convert("RGB").getpixel((2, 2)))


def noise(side):
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (side, side, 3), np.uint8))


@pytest.mark.parametrize(
    "rgb",
    [(200, 60, 50), (250, 240, 220), (60, 140, 200), (230, 170, 130), (90, 50, 30), (16, 24, 64)],
)
def test_a_printable_colour_keeps_its_look(rgb):
    inks = cmyk_colour(*(level / 255 for level in rgb))
    assert abs(shown(inks) - rgb).max() <= 12
    assert abs(255 * lightness(inks) - lightness(rgb)) <= 15  # as the checks of contrast take it


def test_the_checks_know_any_colour_of_writing_again_in_inks():
    for rgb in itertools.product(np.linspace(0, 1, 11).tolist(), repeat=3):
        assert is_shade_of(cmyk_colour(*rgb), rgb, 1, black_ink=False) is not False, rgb
    assert is_shade_of(cmyk_colour(1, 0, 0), (0, 0, 1), 1, black_ink=False) is False


def test_no_colour_goes_over_the_ink_limit_and_white_has_no_ink():
    picture = noise(400)
    for at, corner in enumerate(itertools.product((255, 0), repeat=3)):
        picture.putpixel((at, 0), corner)
    inks = np.asarray(cmyk_picture(picture)).sum(axis=2)
    assert inks[0, 0] == 0 and 2.2 < inks.max() / 255 <= 2.4


@pytest.mark.parametrize("rgb", [(0, 0, 0), (0.04, 0, 0), (0.12, 0.12, 0.14), (0.1, 0.1, 0.15)])
def test_small_type_that_looks_black_is_black_ink_alone(rgb):
    assert small_type_colour(*rgb) == (0, 0, 0, 1)


@pytest.mark.parametrize("rgb", [(0, 51, 0), (0, 0, 51), (51, 0, 0), (0, 31, 0), (40, 20, 0)])
def test_a_dark_colour_keeps_its_hue(rgb):
    seen = shown(cmyk_colour(*(level / 255 for level in rgb)))
    assert seen.argmax() == np.argmax(rgb) and np.ptp(seen) > np.ptp(rgb) / 2


def test_the_covers_check_knows_any_hue_again_in_inks():
    for rgb in itertools.product([0, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 1], repeat=3):
        assert np.ptp(rgb) < 0.08 or has_hue_of(cmyk_colour(*rgb), rgb), rgb
    assert not has_hue_of(cmyk_colour(0, 0, 0.2), (0, 0.2, 0))


BLACK, RICH, GREEN = (0,), (0.6, 0.4, 0.4, 1), cmyk_colour(0, 0.2, 0)


@pytest.mark.parametrize(
    ("content", "rich_black", "inks"),
    [
        ("0 g 0 0 80 80 re f 0 0 30 30 re f 0 0 600 5 re f", True, [RICH, BLACK, BLACK]),
        ("0 g q 4 0 0 4 0 0 cm 0 0 30 30 re f Q 0 0 30 30 re f", True, [RICH, BLACK]),
        ("0 g 0 0 500 500 re 2 2 496 496 re f*", True, [BLACK, BLACK]),
        ("0 0 0 rg 0 0 80 80 re f", False, [BLACK]),
        (f"0 g {text('a', size=25)}{text('b', size=24)}", True, [RICH, BLACK]),
        (
            f"0 .2 0 rg 0 0 9 9 re f {text('a', size=25)}{text('b')}",
            True,
            [GREEN, GREEN, (0, 0, 0, 1)],
        ),
    ],
)
def test_inks_depend_on_what_is_painted(tmp_path, content, rich_black, inks):
    path = drawn_pdf(tmp_path / "a.pdf", content)
    path.write_bytes(as_pdfx(path.read_bytes(), "A", rich_black=rich_black))
    with open_pdf(path) as pdf:
        page = pdf.page(1)
    painted = [*(path.fill for path in page.paths), *(glyph.colour for glyph in page.glyphs)]
    assert painted == [pytest.approx(each, abs=0.001) for each in inks]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    noise(400).save(picture := io.BytesIO(), "PNG")
    folder = write_book(
        tmp_path_factory.mktemp("pdfx") / "book",
        [{"title": "Farm", "picture": "farm.png"}],
        INGRAM,
        css="#page-2 { background: linear-gradient(#fdd, #dfd, #ddf) center / 2in 1in no-repeat }",
        files={"farm.png": picture.getvalue()},
        end="[cover]\nspine_width = 0.06",
    )
    ready, out = prepared(folder), folder.with_name("out")
    out.mkdir()
    return folder, ready, deliver(ready, print_interior(ready, warm_chromium()), out)


def test_a_book_for_ingram_is_pdfx_in_cmyk(built):
    *_, book = built
    assert [found.check for found in book.report.findings] == ["pages-padded"]
    passed = {check.id for check in book.report.checks if check.status == "passed"}
    assert {"pdfx-file", "colour-space", "ink-limit", "metadata", "text-invisible"} <= passed
    read = read_prepress(book.pdf)
    assert (read.version, read.info["CreationDate"]) == ("1.3", "D:20310101000000Z")
    assert {space for page in read.inks for space in page.spaces} == {"grey", "CMYK"}
    assert max(page.heaviest for page in read.inks)[1] == "a picture"
    assert b"DeviceRGB" not in book.pdf.read_bytes()


def test_it_is_the_same_bytes_each_time(built):
    folder, _, book = built
    assert print_book(folder).read_bytes() == book.pdf.read_bytes()


def test_its_preview_finds_no_fault(built, tmp_path):
    with closing(LiveBook(built[0], Options(), tmp_path)) as live:
        *_, proof = live.refresh()
    assert [found.check for found in proof.report.findings] == ["pages-padded"]


def test_its_digital_edition_is_not_pdfx(built):
    assert b"GTS_PDFX" not in print_book(built[0], "digital").read_bytes()


def test_its_cover_is_pdfx_and_one_in_rgb_does_not_pass(built):
    folder, ready, book = built
    cover = make_cover(ready, book.pdf.parent, warm_chromium())
    read = read_prepress(cover.pdf)
    assert cover.verdict.findings == () and read.info["GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert read.frames[0].boxes["TrimBox"][:2] == (9, 9) and "CMYK" in read.inks[0].spaces
    plain = make_cover(prepared(folder, no_pdfx=True), book.pdf.parent, warm_chromium())
    assert [(found.check, found.severity) for found in plain.verdict.findings] == [
        ("colour-space", "warning")
    ]
    report = verify_pdf(book.pdf, make_job(None, "ingram", cover=plain.pdf))
    (error,) = (found for found in report.findings if found.severity == "error")
    assert error.check == "colour-space" and error.message.startswith("cover.pdf: ")
