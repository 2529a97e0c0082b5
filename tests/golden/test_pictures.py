"""Pages with pictures, emoji, emphasis and lines to write on, against golden/pictures/."""

import shutil

import pytest

from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import print_book, write_book
from support.pictured import BEE, HILLS, MINE, OPENER, PICTURED
from support.snapshots import GOLDEN, geometry, image, in_folder

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")

LOCK = GOLDEN / "locks" / "pictures.lock"
PAGES = {"title": 1, "mine": MINE, "opener": OPENER, "emoji": BEE, "svg": HILLS}
Geometry, Picture = in_folder("pictures")


def test_the_pages_are_as_they_were_reviewed(tmp_path, snapshot, request):
    folder = write_book(tmp_path / "book", **PICTURED)
    if not LOCK.exists():
        assert request.config.option.update_snapshots
        freeze_book(load_source(folder, Options()))
        shutil.copy(folder / "book.lock", LOCK)
    shutil.copy(LOCK, folder / "book.lock")
    pdf = print_book(folder)
    for name, page in PAGES.items():
        assert geometry(pdf, page) == snapshot(name=name, extension_class=Geometry)
        assert image(pdf, page) == snapshot(name=name, extension_class=Picture)
