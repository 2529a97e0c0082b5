"""Books that the first release froze. pages.json has the page numbers that it gave them."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from gridpress.delivery.freeze import freeze_book
from gridpress.engine.plan.rules import RULES
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import prepared, write_book
from support.playing import with_rebus
from support.sweep import failures

FROZEN = Path(__file__).parents[1] / "formats/frozen-1"
SLIPS = ["mistyped digit", "contains &", "has lost letters", "#N/A", "#VALUE!", "has no clue"]


def numbers(book):
    pages = book.pages
    puzzles, answers = ([*one.values()] for one in (pages.puzzle_pages, pages.answer_pages))
    return {"pages": len(pages.pages), "puzzles": puzzles, "answers": answers}


def stored(folder):
    return json.loads((folder / "pages.json").read_text("utf-8"))


def under_todays_rules(name, tmp_path):
    lock = shutil.copytree(FROZEN / name, tmp_path / name) / "book.lock"
    lock.write_text(lock.read_text("utf-8").replace("format = 1", "format = 1\nrules = 2"), "utf-8")
    return lock.parent


@pytest.mark.parametrize("name", sorted(folder.name for folder in FROZEN.iterdir()))
def test_its_puzzles_and_page_numbers_stay(name):
    book, lock = prepared(FROZEN / name), (FROZEN / name / "book.lock").read_text("utf-8")
    assert numbers(book) == stored(FROZEN / name)
    grids = [[*puzzle.rows] for puzzle in book.book.puzzles if puzzle.kind == "wordsearch"]
    locked = [one["grid"] for one in tomllib.loads(lock)["puzzle"] if "grid" in one]
    assert [[row.replace(" ", ".") for row in grid] for grid in grids] == locked


@pytest.mark.parametrize(
    ("name", "warned"),
    [("markdown", ["prints the header", "underscores"]), ("large-print", [])],
)
def test_it_fails_only_for_its_blocked_words_and_names_each_thing_to_mend(tmp_path, name, warned):
    book = prepared(FROZEN / name)
    warnings = "\n".join(map(str, book.draft.faults.warnings))
    assert [text for text in warned if text not in warnings] == []
    failed = failures(book, tmp_path / "interior.pdf")
    assert failed and all("blocked word" in failure for failure in failed)


def test_its_slips_are_printed_and_those_that_spoil_a_puzzle_are_errors():
    found = prepared(FROZEN / "slips").draft.faults.warnings
    severities = [next(one.severity for one in found if slip in one.message) for slip in SLIPS]
    assert severities == ["warning", *["error"] * 5]


def test_todays_rules_refuse_its_slips_and_set_its_markdown_anew(tmp_path):
    with pytest.raises(GridpressError, match="mistyped digit"):
        prepared(under_todays_rules("slips", tmp_path))
    book = prepared(under_todays_rules("markdown", tmp_path))
    assert numbers(book)["pages"] < stored(FROZEN / "markdown")["pages"]
    of_pages = {one.check for one in book.draft.faults.warnings if one.where.endswith(".md")}
    assert of_pages == {"markup-dropped"}  # its header is now left out


def test_a_reroll_keeps_the_rules_of_the_edition(tmp_path):
    folder = shutil.copytree(FROZEN / "markdown", tmp_path / "book")
    freeze_book(load_source(folder, Options()), reroll=["Garden"])
    assert numbers(prepared(folder)) == stored(folder)


def test_rules_from_a_later_release_are_refused(tmp_path):
    lock = under_todays_rules("modern", tmp_path) / "book.lock"
    lock.write_text(lock.read_text("utf-8").replace("rules = 2", f"rules = {RULES + 1}"), "utf-8")
    with pytest.raises(GridpressError, match="upgrade Gridpress"):
        prepared(lock.parent)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("rules =", "rules\N{NO-BREAK SPACE}="),
        ("rules =", '"Rules" ='),
        ("rules =", "# see [[puzzle]]\nrules ="),
        ("rules =", "\N{NO-BREAK SPACE}rules ="),
        ("[[", "\N{NO-BREAK SPACE}[["),
    ],
)
def test_a_retyped_lock_keeps_its_rules(tmp_path, old, new):
    lock = under_todays_rules("modern", tmp_path) / "book.lock"
    text = lock.read_text("utf-8")
    assert old in text
    lock.write_text(text.replace(old, new), "utf-8")
    assert prepared(lock.parent).book.plan.rules == 2


def test_a_lock_that_has_20_for_20_20_is_not_stale(tmp_path):
    own = {"section": 'crosswords = ["c.xd"]', "files": {"c.xd": with_rebus("20")}}
    folder = write_book(tmp_path / "book", themes=0, **own)
    freeze_book(load_source(folder, Options()))
    (folder / "c.xd").write_text(with_rebus("20/20"), "utf-8")
    assert prepared(folder).book.puzzles[0].cell((0, 1)).solution == "20/20"
    (folder / "c.xd").write_text(with_rebus("20/21"), "utf-8")
    with pytest.raises(GridpressError, match="its file has changed"):
        prepared(folder)
