from dataclasses import replace

import pikepdf
from pikepdf import Dictionary

from gallery.defects.ink import FREE
from gallery.harness import ANSWERS, PUZZLES, Defect
from gallery.specimen import book
from support.drawn import standard_font

FIRST, SECOND, THIRD = PUZZLES
KDP = book(top='printer = "kdp"')  # 24 pages, the last 16 of them for notes
INGRAM = book(top='printer = "ingram"')  # 18 pages


def kdp(check, name, spoil, page, near_miss=None, **options):
    return Defect(check, name, spoil, page, near_miss, book=KDP, **options)


def with_figure(key, value, **more):
    def change(specimen):
        printer = specimen.job.printer
        figures = {**printer.figures, key: printer.figures[key]._replace(value=value, **more)}
        return specimen.asked(printer=replace(printer, figures=figures))

    return change


def resized(width, height):
    """As another program would write it: without a trim box."""

    def change(pdf):
        for page in pdf.pages:
            page.MediaBox = [0, 0, width, height]
            del page.TrimBox

    return lambda specimen: specimen.edit(change).asked(expected=None)


def bar(page, left, top, right, bottom, paint="0 g"):
    return lambda specimen: specimen.cover(page, (left, top, right, bottom), paint)


def blanks(first, count):
    return lambda specimen: specimen.blank(*range(first, first + count))


def locked(specimen):
    with pikepdf.open(specimen.pdf, allow_overwriting_input=True) as pdf:
        pdf.save(encryption=pikepdf.Encryption(owner="owner", user=""))
    return specimen


def alpha(value):
    return lambda s: s.cover(2, FREE, "/A gs 0 g", ExtGState={"A": Dictionary(ca=value)})


def italic_f(left):
    fonts = {"Slanted": standard_font("Times-Italic")}
    return lambda s: s.draw(1, f"BT /Slanted 60 Tf 1 0 0 -1 {left} 99 Tm (f) Tj ET", Font=fonts)


DEFECTS = [
    kdp(
        "gutter",
        "an italic letter's tail is in the gutter",
        italic_f(28),
        [1],
        says='"f" is 0.2',
    ),
    kdp(
        "trim-size",
        "A4 is ordered in standard colour",
        lambda s: resized(595.3, 841.9)(s).asked(printer=s.job.printer.in_standard_colour()),
        [1],
        says="standard colour",
    ),
    kdp(
        "trim-size",
        "the pages are too wide",
        resized(648, 792),
        [1],
        resized(621, 810),  # with bleed
        says="9x11",
        severity="warning",
        excused=["page-shifted"],
    ),
    kdp(
        "trim-size",
        "the pages are too wide, and the list of trims is confirmed",
        lambda s: resized(648, 792)(with_figure("trims", [[8.5, 11]], confirmed=True)(s)),
        [1],
    ),
    kdp(
        "page-count",
        "the book is too thin for standard colour",
        lambda s: s.asked(printer=s.job.printer.in_standard_colour()),
        None,
        says="72 or more",
    ),
    kdp(
        "page-count",
        "the book is two pages short",
        lambda s: s.drop(23, 24),
        None,
        lambda s: s,
        says="24 or more",
    ),
    kdp(
        "page-count",
        "the book is too thick for cream paper",
        lambda s: with_figure("max_pages", [{"width": 0, "white": 24, "cream": 22}])(s).ordered(
            paper="cream"
        ),
        None,
        with_figure("max_pages", [{"width": 0, "white": 24, "cream": 22}]),
    ),
    Defect("page-count", "the count is odd", lambda s: s.insert_blank(19), None, book=INGRAM),
    kdp(
        "gutter",
        "a left-hand page's rule is near the spine",
        bar(2, 500, 99, 585.5, 101),
        [2],
        bar(2, 500, 99, 585, 101),
        says="0.368 in from the spine",
    ),
    kdp("gutter", "a puzzle slides into the spine", lambda s: s.shift(FIRST, right=-25), [FIRST]),
    kdp(
        "gutter",
        "the margins are those of a thinner book",
        with_figure("gutters", [[22, 0.375], [828, 0.875]]),
        1,
        says="0.875 in at 24 pages",
    ),
    kdp(
        "outer-margin",
        "a rule is near the outer edge",
        bar(2, 17.5, 99, 99, 101),
        [2],
        bar(2, 18, 99, 99, 101),
    ),
    kdp(
        "outer-margin",
        "a tint runs off a page that has no bleed",
        bar(2, 99, 0, 199, 50, "0.8 g"),
        [2],
        lambda s: s.paste(2, (99, 0, 123, 24), (100, 100), (255,)),
        says="from the top",
    ),
    kdp(
        "outer-margin",
        "the folio is too low",
        lambda s: s.move(FIRST, s.page(FIRST).lines[-1].glyphs, down=30),
        [FIRST],
        says='"5" is',
    ),
    kdp(
        "blank-pages",
        "five pages in a row are blank",
        blanks(10, 5),
        [10],
        blanks(10, 4),
        excused=["placeholder-page"],
    ),
    kdp(
        "blank-pages",
        "the last eleven pages are blank",
        blanks(14, 11),
        [14],
        blanks(15, 10),
        excused=["placeholder-page"],
    ),
    Defect(
        "blank-pages", "the last page is printed on", lambda s: s.swap(17, 18), [18], book=INGRAM
    ),
    Defect("blank-pages", "a ninth is blank", blanks(12, 2), [12], book=INGRAM, severity="warning"),
    kdp(
        "file-size",
        "the file is over the limit",
        lambda s: with_figure("max_megabytes", s.pdf.stat().st_size * 0.99e-6)(s),
        None,
        lambda s: with_figure("max_megabytes", s.pdf.stat().st_size * 1.01e-6)(s),
    ),
    kdp(
        "file-locked",
        "the file has an owner's password",
        locked,
        None,
        lambda s: locked(s).asked(printer=None),
    ),
    kdp(
        "type-size",
        "the answers' pointers are 6.5 pt",
        lambda s: s.css(".caption { font-size: 6.5pt }"),
        [ANSWERS],
        lambda s: s.css(".caption { font-size: 7pt }"),
    ),
    kdp(
        "line-width",
        "the outlines are half a point",
        lambda s: s.css(".tile .outline { stroke-width: 0.5 }"),
        [ANSWERS],
        lambda s: s.draw(2, "0.75 w 99 99 m 199 99 l S"),
        says="0.5 pt",
    ),
    kdp("line-width", "a hairline", lambda s: s.draw(2, "0 w 99 99 m 199 99 l S"), [2]),
    kdp("line-width", "a rule is a thin filled box", bar(2, 99, 99, 199, 99.3), [2]),
    kdp(
        "tint-pale",
        "a panel is 5% grey",
        bar(2, *FREE, "0.95 g"),
        [2],
        bar(2, *FREE, "0.9 g"),
        severity="warning",
    ),
    Defect(
        "font-embedded",
        "a stamp is in Helvetica",
        lambda s: s.stamp(2, "Proof copy", 99, 99),
        [2],
        lambda s: s.stamp(2, "  ", 99, 99),
    ),
    Defect(
        "font-type3",
        "the browser fakes a bold",
        lambda s: s.css("#page-6 .title * { font: bold 1em var(--text); font-synthesis: weight }"),
        [SECOND],
        lambda s: s.css(".title * { font-weight: bold }"),
    ),
    kdp(
        "image-resolution",
        "a picture has 299 dpi",
        lambda s: s.paste(2, FREE, (300, 299)),
        [2],
        lambda s: s.paste(2, FREE, (300, 300)),
        says="299 dpi",
    ),
    kdp(
        "transparency",
        "a title has opacity",
        lambda s: s.css("#page-5 .title { opacity: 0.7 }"),
        [FIRST],
    ),
    kdp("transparency", "a panel is see-through", alpha(0.99), [2], alpha(1)),
]
