"""Every kind of puzzle, by every way in, with default settings, gives files that pass."""

import pytest

from gridpress.engine.kinds import KINDS
from support.books import POOLS
from support.crosswords import XD
from support.journeys import WAYS, start_for
from support.lists import clued

WORDS = clued({word: f"Number {n} of many" for n, word in enumerate(POOLS["Garden"][:22], 1)})


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", KINDS)
def test_default_settings_give_files_that_pass(gridpress, tmp_path, kind, way):
    start = start_for(kind, tmp_path, WORDS, XD, "Week 3 Spelling")
    (folder := tmp_path / "work").mkdir()
    files = WAYS[way](gridpress, start, folder)
    assert files and all(path.stat().st_size for path in files)
