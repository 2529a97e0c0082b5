"""The pages of mazes against their snapshots, in golden/mazes/."""

import shutil

import pytest

from gridpress.delivery.cover import make_cover
from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import prepared, print_book, warm_chromium, write_book
from support.snapshots import GOLDEN, geometry, image, in_folder

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")

BOOKS = {
    "classic": (
        'printer = "kdp"',
        '{ kind = "maze" }, { kind = "maze", shape = "round", count = 2, per_page = 2 }',
    ),
    "children": (
        'style = "children"\nink = "colour"\ntrim = "8x10"',
        '{ kind = "maze", shape = "heart", start = "🐝", finish = "🌼" }',
    ),
    "large-print": ('large_print = true\nstyle = "modern"', '{ kind = "maze", shape = "star" }'),
}
Geometry, Picture = in_folder("mazes")


@pytest.mark.parametrize("look", BOOKS)
def test_the_pages_are_as_they_were_reviewed(tmp_path, snapshot, request, look):
    (top, mazes), lock = BOOKS[look], GOLDEN / "locks" / f"mazes-{look}.lock"
    folder = write_book(tmp_path / "book", themes=0, top=top, section=f"puzzles = [{mazes}]")
    if not lock.exists():
        assert request.config.option.update_snapshots
        freeze_book(load_source(folder, Options()))
        shutil.copy(folder / "book.lock", lock)
    shutil.copy(lock, folder / "book.lock")
    ready, pdf = prepared(folder), print_book(folder).rename(tmp_path / "interior.pdf")
    plan = ready.pages
    pages = {"puzzle": (pdf, plan.puzzle_pages[1]), "answers": (pdf, plan.answer_pages[1])}
    if look == "children":
        pages |= {"title": (pdf, 1), "instructions": (pdf, 3)}
    if look == "classic":
        pages["shared"] = pdf, plan.puzzle_pages[2]
        pages["cover"] = make_cover(ready, tmp_path, warm_chromium()).pdf, 1
    for name, page in pages.items():
        assert geometry(*page) == snapshot(name=f"{look}-{name}", extension_class=Geometry)
        assert image(*page) == snapshot(name=f"{look}-{name}", extension_class=Picture)
