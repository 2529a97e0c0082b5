import pdfplumber

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.books import print_book, write_book

MAZE = 'puzzles = [{ kind = "maze", title = "Lost" }]'


def test_a_letter_of_the_sample_grid_does_not_begin_the_next_pages_text(tmp_path):
    filler = " ".join(["Look for each word and ring it."] * 38)
    texts = f'[texts]\nwordsearch_rules = "{filler}"\nmaze = "T is for trail"'
    book = write_book(
        tmp_path / "book", 1, 'trim = "6x9"\nanswers = "fade"', section=MAZE, end=texts
    )
    with pdfplumber.open(pdf := print_book(book)) as opened:
        first, second = (page.extract_text() for page in opened.pages[2:4])
    assert "T" in first.split() and second.startswith("T is for")
    assert verify_pdf(pdf, make_job(book, pdf=pdf)).findings == ()
