"""The tests' kept tab prints the same bytes as the fresh tab of a user's build."""

import pytest

from gridpress.delivery.build import print_interior
from support.books import prepared, write_book
from support.kept_tab import KeptTabChromium
from support.shared_browser import Chromium
from support.sudokus import sudoku_section

BOOKS = {
    "plain": {},
    "restyled": {"css": "html { color: #444 } .title { font: italic 20pt 'No Such Font' }"},
    "other fonts": {"top": 'style = "children"\ntrim = "6x9"\nlanguage = "de"'},
    "drawn": {"section": sudoku_section("count = 1, size = 4")},
    "plain again": {},
}


@pytest.fixture
def kept():
    with KeptTabChromium() as browser:
        yield browser


def test_each_book_is_the_same_whatever_the_tab_printed_before(kept, tmp_path):
    with Chromium() as fresh:
        for name, options in BOOKS.items():
            book = prepared(write_book(tmp_path / name, 1, **options))
            assert print_interior(book, kept) == print_interior(book, fresh), name
    assert kept.prints_in_tab == len(BOOKS)
