"""A book's own fonts, beside the style's."""

import io
import subprocess
import sys

import pdfplumber
from fontTools.ttLib import TTFont

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.build import deliver, print_interior
from gridpress.delivery.cover import make_cover
from gridpress.delivery.jobs import make_job
from support.books import prepared, print_book, warm_chromium, write_book
from support.editor_page import DAYBREAK
from support.fonts import font_drawing


def own(font):
    font.save(saved := io.BytesIO())
    return {"own.ttf": saved.getvalue()}


def printed(folder, css=""):
    files = {"c.xd": DAYBREAK.read_bytes(), "own.ttf": font_drawing()}
    top, section = 'style = "modern"\nfont = "own.ttf"', 'crosswords = ["c.xd"]'
    return print_book(write_book(folder, 0, top, css=css, section=section, files=files))


def test_a_number_stands_on_the_line_of_its_clue(tmp_path):
    with pdfplumber.open(printed(tmp_path / "book")) as pdf:
        letters = pdf.pages[4].search(r"10 Haul")[0]["chars"]
    assert len({letter["fontname"] for letter in letters}) == 2
    assert len({letter["matrix"][5] for letter in letters}) == 1


def test_a_clue_is_not_read_on_into_the_next_when_the_numbers_stand_low(tmp_path):
    css = ".clue + .clue { margin-top: 0.36em } .clue .number { position: relative; top: 2px }"
    pdf = printed(book := tmp_path / "book", css)
    findings = verify_pdf(pdf, make_job(book, pdf=pdf)).findings
    assert [one.check for one in findings] == ["font-incomplete"]  # it has no bold or italic


def test_what_fonttools_thinks_of_a_fonts_dates_is_not_shown(tmp_path):
    font = TTFont(io.BytesIO(font_drawing()))
    font["head"].created = 1  # as in Lato
    book = write_book(tmp_path / "book", 1, 'font = "own.ttf"', files=own(font))
    for words in (["build", book, "-o", tmp_path], ["verify", tmp_path / "interior.pdf"]):
        run = subprocess.run([sys.executable, "-m", "gridpress", *words], capture_output=True)
        assert run.returncode == 0 and b"timestamp" not in run.stderr


def test_a_folio_keeps_its_place_beside_a_pointer_in_another_font(tmp_path):
    font = TTFont(io.BytesIO(font_drawing()))
    font["hhea"].descent = font["OS/2"].sTypoDescender = -1500
    font["OS/2"].usWinDescent = 1500
    pdf = print_book(write_book(tmp_path / "book", 2, 'italic_font = "own.ttf"', files=own(font)))
    with pdfplumber.open(pdf) as opened:
        feet = [[c["matrix"][5] for c in p.chars if c["top"] > 740] for p in opened.pages[2:]]
    assert len(set(map(len, feet))) > 1 and len({line for foot in feet for line in foot}) == 1


def test_a_covers_thin_letters_and_old_style_figures_are_seen(tmp_path):
    font = TTFont(io.BytesIO(font_drawing()))
    for glyph in map(font["glyf"].__getitem__, font.getGlyphOrder()):
        if glyph.numberOfContours > 0:
            glyph.coordinates.scale((0.75, 1))
    font["glyf"]["four"].coordinates.translate((0, -920))
    font["hmtx"].metrics = {
        n: (w * 3 // 4, b * 3 // 4) for n, (w, b) in font["hmtx"].metrics.items()
    }
    top = 'font = "own.ttf"\nprinter = "kdp"\ntrim = "6x9"'
    end = f'[cover]\nback_text = "{"44 fairly tricky riddles, it is true. " * 6}"'
    book = prepared(write_book(tmp_path / "book", 1, top, end=end, files=own(font)))
    deliver(book, print_interior(book, warm_chromium()), tmp_path, verify=False)
    assert not make_cover(book, tmp_path, warm_chromium()).verdict.findings


def test_a_light_fonts_large_letters_are_seen(tmp_path):
    font = TTFont(io.BytesIO(font_drawing()))
    stem = font["glyf"]["I"]
    stem.coordinates.scale((0.35, 1))  # as thin as Quicksand Light's
    stem.coordinates.translate((185, 0))
    font["hmtx"]["I"] = (font["hmtx"]["I"][0], round(min(x for x, _ in stem.coordinates)))
    pools = {"Garden": ["iris", "lilies", "hibiscus", "wisteria", "zinnia", "viola"]}
    book = write_book(
        tmp_path / "book", 1, 'font = "own.ttf"', 'words = "all"', pools=pools, files=own(font)
    )
    pdf = print_book(book)
    findings = verify_pdf(pdf, make_job(book, pdf=pdf)).findings
    assert [one.check for one in findings] == ["font-incomplete"]  # it has no bold or italic
