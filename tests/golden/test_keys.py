"""Answers after each section, a compact key and a book's own texts, in golden/keys/."""

import shutil

import pytest

from gallery.defects.answer_places import TWO_PARTS
from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import print_book, write_book
from support.snapshots import GOLDEN, geometry, image, in_folder

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")

LOCK = GOLDEN / "locks" / "keys.lock"
BOOK = TWO_PARTS | {"contract": "", "difficulty": "hard"}
TEXTS = 'texts = { made_with = "", answers = "Solutions", puzzle_on_page = "See page {page}" }'
BOOKS = {
    "sections": (f'answers_after = "section"\n{TEXTS}', {"copyright": 2, "contents": 4, "key": 8}),
    "compact": ("large_print = true\nanswers_per_page = 4", {"key": 8}),
}
Geometry, Picture = in_folder("keys")


@pytest.mark.parametrize("name", BOOKS)
def test_the_pages_are_as_they_were_reviewed(tmp_path, snapshot, request, name):
    top, pages = BOOKS[name]
    folder = write_book(tmp_path / "book", top=top, **BOOK)
    if not LOCK.exists():
        assert request.config.option.update_snapshots
        freeze_book(load_source(folder, Options()))
        shutil.copy(folder / "book.lock", LOCK)
    shutil.copy(LOCK, folder / "book.lock")
    pdf = print_book(folder)
    for role, page in pages.items():
        for measure, extension in ((geometry, Geometry), (image, Picture)):
            assert measure(pdf, page) == snapshot(name=f"{name}-{role}", extension_class=extension)
