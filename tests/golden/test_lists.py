"""Each place and style of a word search's list against its snapshot, in golden/lists/."""

import shutil

import pytest

from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import prepared, print_book
from support.lists import THEMES, write_lists
from support.snapshots import GOLDEN, geometry, image, in_folder

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")

LOCK = GOLDEN / "locks" / "lists.lock"
LOOKS = {
    "classic": ("", THEMES),
    "modern": ('style = "modern"\ntrim = "6x9"\ntick_boxes = true', ("clues", "side")),
    "children": ('style = "children"\nlower_case = true', ("no-vowels", "passage")),
    "large-print": ("large_print = true", ("clues", "passage", "side", "facing")),
}
Geometry, Picture = in_folder("lists")


@pytest.mark.parametrize("look", LOOKS)
def test_the_pages_are_as_they_were_reviewed(tmp_path, snapshot, request, look):
    top, names = LOOKS[look]
    folder = write_lists(tmp_path / "book", top=top)
    plan = folder / "book.toml"  # the reviewed page has two bold words side by side
    plan.write_text(plan.read_text("utf-8").replace("** old **", "** **"), "utf-8")
    if not LOCK.exists():
        assert request.config.option.update_snapshots
        freeze_book(load_source(folder, Options()))
        shutil.copy(folder / "book.lock", LOCK)
    shutil.copy(LOCK, folder / "book.lock")
    plan, pdf = prepared(folder).pages, print_book(folder)
    pages = {name: plan.puzzle_pages[n] for n, name in enumerate(THEMES, 1) if name in names}
    for name, page in {**pages, "answers": plan.answer_pages[1]}.items():
        for measure, extension in ((geometry, Geometry), (image, Picture)):
            kept = snapshot(name=f"{look}-{name}", extension_class=extension)
            assert measure(pdf, page) == kept
