import pytest
from pytest import approx

from gridpress.checks.printers import PRINTERS, load_printer

KDP, INGRAM, LULU = map(load_printer, ("kdp", "ingram", "lulu"))
A4, A5 = (210 / 25.4, 297 / 25.4), (148 / 25.4, 210 / 25.4)


@pytest.mark.parametrize("name", PRINTERS)
def test_every_figure_has_a_source(name):
    figures = load_printer(name).figures
    assert {"trims", "min_pages", "max_pages", "gutters", "outer_margin"} <= figures.keys()
    assert all(figure.source.startswith("http") for figure in figures.values())


@pytest.mark.parametrize(
    ("pages", "gutter"), [(24, 0.375), (150, 0.375), (151, 0.5), (301, 0.625), (900, 0.875)]
)
def test_the_gutter_grows_with_the_book(pages, gutter):
    assert KDP.gutter(pages) == gutter


@pytest.mark.parametrize(
    ("trim", "paper", "pages"),
    [
        ((6, 9), "white", 828),
        ((8, 10), "cream", 776),
        ((8.25, 8.25), "white", 800),
        ((8.25, 6), "cream", 750),
        (A4, "white", 780),
        ((8.5, 11), "white", 590),
        ((8.5, 8.5), "cream", 550),
    ],
)
def test_the_most_pages_depend_on_trim_and_paper(trim, paper, pages):
    assert KDP.max_pages(trim, paper) == pages


def test_a4_has_fewer_pages_in_premium_colour_and_no_standard_colour():
    assert (KDP.in_colour().max_pages(A4), KDP.in_colour().max_pages((6, 9))) == (590, 828)
    standard = KDP.in_standard_colour()
    assert standard.refuses(A4) and not standard.refuses((8.5, 11)) and not KDP.refuses(A4)


def test_trims():
    assert all(printer.offers(A4) and printer.offers(A5) for printer in (KDP, INGRAM, LULU))
    assert KDP.offers((6.5, 9.5)) and not INGRAM.offers((6.5, 9.5))
    assert not KDP.offers((11, 8.5)) and not KDP.offers((8.5, 11.75))
    assert not LULU.offers((8, 10))
    assert LULU.nearest_trim((8, 10)) == (7, 10)


def test_spines():
    assert KDP.spine(200) == approx(0.4504)
    assert KDP.spine(200, "cream") == approx(0.5)
    assert KDP.spine(200, ink="colour") == approx(0.4694)
    assert LULU.spine(444) == approx(1.06, abs=1e-5)
    assert INGRAM.spine(200) is None
    assert (INGRAM.fold_clearance(0.34), INGRAM.fold_clearance(0.35)) == (0.03125, 0.0625)
