"""Scrambles in each kind of book are read whole, and pass."""

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.books import POOLS, print_book
from support.scrambles import FRUIT, write_scramble

GREEK = {"θάλασσα": "Είναι αλμυρή", "ήλιος": "", "άμμος": "", "κύμα": "", "καλό ταξίδι": ""}
TURKISH = ["ılık", "iğne", "incir", "ışık", "şeker"]
LONG = dict.fromkeys(POOLS["Seaside"][:10], "Found by the sea") | FRUIT
BOOKS = {
    "small, in large print": (LONG, "Wish you were here", 'large_print = true\ntrim = "6x9"'),
    "modern": (POOLS["Garden"] + POOLS["Farm"], "Dig", 'style = "modern"\nink = "colour"'),
    "Greek": (GREEK, "Καλό", 'language = "el"\nlower_case = true\nstyle = "children"'),
    "Turkish": (TURKISH, "İki", 'language = "tr"\nlower_case = true\ntrim = "5x8"'),
    "one word": (["aim"], "Aim", ""),
}


@pytest.mark.parametrize(
    ("name", "edition"), [*((n, "print") for n in BOOKS), ("Greek", "digital")]
)
def test_the_book_passes_with_its_sources_and_without(tmp_path, name, edition):
    words, message, top = BOOKS[name]
    keys = f'message = "{message}"\nword_bank = {str(len(words) < 9).lower()}'
    folder = write_scramble(tmp_path / "book", words, keys, top=top, contract='words = "all"')
    pdf = print_book(folder, edition)
    for sources in (folder, None):
        report = verify_pdf(pdf, make_job(sources, edition=edition))
        assert [f"{found.check}: {found.message}" for found in report.findings] == []
        assert [(p.kind, len(p.words)) for p in report.puzzles] == [("scramble", len(words))]
