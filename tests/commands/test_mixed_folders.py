import shutil
from pathlib import Path

import pytest

from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import read_outline

CROSSWORD = Path(__file__).parents[1] / "importers/crosswords/cases/unnumbered.ipuz"


@pytest.mark.parametrize("name", ["grid.ipuz", "grid.json"])
def test_a_crossword_among_word_lists_is_not_read_as_words(tmp_path, name):
    (tmp_path / "pets.txt").write_text("cat\ndog\nhamster\nrabbit\n")
    shutil.copy(CROSSWORD, tmp_path / name)
    outline = read_outline(tmp_path, Options())
    assert outline.crosswords == (tmp_path / name,)
    assert [item.keys["title"] for item in outline.items] == ["Pets"]
    assert outline.warnings == ()
    assert not any(name in note for note in outline.notes)
