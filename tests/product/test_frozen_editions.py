"""Books that the first release froze."""

import shutil
import tomllib
from pathlib import Path

import pytest

from gridpress.delivery.freeze import freeze_book
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import prepared, write_book
from support.playing import with_rebus
from support.sweep import failures

FROZEN = Path(__file__).parents[1] / "formats/frozen-1"
SLIPS = ["mistyped digit", "contains &", "has lost letters", "#N/A", "#VALUE!", "has no clue"]


@pytest.mark.parametrize("name", sorted(folder.name for folder in FROZEN.iterdir()))
def test_its_puzzles_stay(name):
    book, lock = prepared(FROZEN / name), (FROZEN / name / "book.lock").read_text("utf-8")
    grids = [[*puzzle.rows] for puzzle in book.book.puzzles if puzzle.kind == "wordsearch"]
    locked = [one["grid"] for one in tomllib.loads(lock)["puzzle"] if "grid" in one]
    assert [[row.replace(" ", ".") for row in grid] for grid in grids] == locked


@pytest.mark.parametrize(
    ("name", "warned"),
    [("markdown", ["header between its first two"]), ("large-print", [])],
)
def test_it_fails_only_for_its_blocked_words_and_names_each_thing_to_mend(tmp_path, name, warned):
    book = prepared(FROZEN / name)
    warnings = "\n".join(map(str, book.draft.faults.warnings))
    assert [text for text in warned if text not in warnings] == []
    failed = failures(book, tmp_path / "interior.pdf")
    assert failed and all("blocked word" in failure for failure in failed)


def test_its_slips_are_printed_and_are_errors():
    found = prepared(FROZEN / "slips").draft.faults.warnings
    severities = [next(one.severity for one in found if slip in one.message) for slip in SLIPS]
    assert severities == ["error"] * 6


def test_its_slips_stop_a_book_that_is_not_frozen(tmp_path):
    folder = shutil.copytree(FROZEN / "slips", tmp_path / "book")
    (folder / "book.lock").unlink()
    with pytest.raises(GridpressError, match="mistyped digit"):
        prepared(folder)


def test_a_lock_that_has_20_for_20_20_is_not_stale(tmp_path):
    own = {"section": 'crosswords = ["c.xd"]', "files": {"c.xd": with_rebus("20")}}
    folder = write_book(tmp_path / "book", themes=0, **own)
    freeze_book(load_source(folder, Options()))
    (folder / "c.xd").write_text(with_rebus("20/20"), "utf-8")
    assert prepared(folder).book.puzzles[0].cell((0, 1)).solution == "20/20"
    (folder / "c.xd").write_text(with_rebus("20/21"), "utf-8")
    with pytest.raises(GridpressError, match="its file has changed"):
        prepared(folder)
