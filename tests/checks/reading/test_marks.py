"""Sound pages whose marks are crowded, so that their ground is hard to find."""

from PIL import Image, ImageDraw

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Page
from gridpress.checks.model.printed import Sheet
from gridpress.checks.print_quality.contrast import paper_within


def banded(paper, band):
    """A grid of which bands cover three quarters."""
    image = Image.new("L", (200, 200), paper)
    for top in range(0, 200, 20):
        ImageDraw.Draw(image).rectangle((0, top, 200, top + 14), band)
    return Sheet(Page(1, 200, 200, (), (), (), ()), 1, (), image, (), "", None, None, None, None)


def test_the_paper_is_found_between_bands_that_cover_most_of_a_grid():
    assert paper_within(Box(0, 0, 200, 200), banded(255, 200)) == 1


def test_so_is_a_dark_panel():
    assert paper_within(Box(0, 0, 200, 200), banded(0, 70)) == 0
