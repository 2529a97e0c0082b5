"""A criss-cross's pages against their snapshots, in golden/crisscrosses/."""

import shutil

import pytest

from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import prepared, print_book
from support.crisscrosses import write_criss_crosses
from support.snapshots import GOLDEN, geometry, image, in_folder

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")

LOCK = GOLDEN / "locks" / "crisscrosses.lock"
LOOKS = {
    "classic": "",
    "children": 'style = "children"\nink = "colour"\nlower_case = true\ntrim = "8x10"',
    "large-print": 'large_print = true\nstyle = "modern"',
}
Geometry, Picture = in_folder("crisscrosses")


@pytest.mark.parametrize("look", LOOKS)
def test_the_pages_are_as_they_were_reviewed(tmp_path, snapshot, request, look):
    folder = write_criss_crosses(tmp_path / "book", LOOKS[look])
    if not LOCK.exists():
        assert request.config.option.update_snapshots
        freeze_book(load_source(folder, Options()))
        shutil.copy(folder / "book.lock", LOCK)
    shutil.copy(LOCK, folder / "book.lock")
    plan, pdf = prepared(folder).pages, print_book(folder)
    pages = {"clues": plan.puzzle_pages[1], "fill-in": plan.puzzle_pages[2]}
    for name, page in {**pages, "answers": plan.answer_pages[1]}.items():
        for measure, extension in ((geometry, Geometry), (image, Picture)):
            kept = snapshot(name=f"{look}-{name}", extension_class=extension)
            assert measure(pdf, page) == kept
