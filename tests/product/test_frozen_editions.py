"""Frozen books: those that earlier releases stored, their faults and their page counts."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from gridpress.checks.reporters.json import as_json
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.freeze import freeze_book
from gridpress.delivery.jobs import make_job
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import prepared, print_book, write_book
from support.playing import with_rebus
from support.sweep import failures

FROZEN = Path(__file__).parents[1] / "formats/frozen-1"
PRINTED = FROZEN.with_name("frozen-2")  # each with the puzzles that were read from its PDF then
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


@pytest.mark.parametrize(
    ("name", "errors"),
    [
        ("67b19aa-two-kinds", {"blocked-word"}),
        ("67b19aa-typed-marks", {"frozen-outdated"}),
        ("c47d673-every-kind", set()),
        ("c47d673-marked-clues", {"scramble-ambiguous"}),
        ("c47d673-whole-lines", set()),
    ],
)
def test_a_stored_book_prints_the_puzzles_that_it_printed_then(tmp_path, name, errors):
    folder = shutil.copytree(PRINTED / name, tmp_path / "book")
    pdf = print_book(folder)
    report = verify_pdf(pdf, make_job(folder, pdf=pdf))
    # A clue's stars were printed then.
    then = json.loads((folder / "puzzles.json").read_text("utf-8").replace("*", ""))
    now = [{key: one[key] for key in then[0]} for one in json.loads(as_json(report))["puzzles"]]
    assert now == then
    assert {one.check for one in report.errors} == errors


def frozen(folder, *options, **keys):
    freeze_book(load_source(write_book(folder, 1, *options, **keys), Options()))
    return folder


def freeze_again(folder, **options):
    lines, verdict = freeze_book(load_source(folder, Options()), **options)
    return "\n".join(lines), verdict


def add_line(path, line):
    """Under the first, which is a pool's header."""
    first, *rest = path.read_text("utf-8").split("\n")
    path.write_text("\n".join([first, line, *rest]), "utf-8")


def lock_of(folder):
    return tomllib.loads((folder / "book.lock").read_text("utf-8"))


@pytest.mark.parametrize(
    ("file", "slip", "says"),
    [
        ("book.toml", 'isbn = "978-0-306-40615-8"', "mistyped digit"),
        ("book.toml", 'subtitle = "~~Old~~ New"', "struck-out text"),
        ("book.toml", "answers_per_page = 4", "too wide to stand under its answer"),
        ("pools/*/garden.*", "#VALUE!", "spreadsheet's error"),
    ],
)
def test_a_fault_in_a_frozen_book_is_an_error_that_can_be_waived(tmp_path, file, slip, says):
    top = 'trim = "a5"\nlarge_print = true\nlanguage = "pt"'
    folder = frozen(tmp_path, top, "words = 8", difficulty="easy")
    (path,) = folder.glob(file)
    add_line(path, slip)
    (finding,) = (one for one in freeze_again(folder)[1].findings if one.severity == "error")
    assert finding.check == "frozen-outdated" and says in finding.message
    with (folder / "book.toml").open("a", encoding="utf-8") as plan:
        plan.write('\n[[waiver]]\ncheck = "frozen-outdated"\nreason = "It is in print."\n')
    assert freeze_again(folder)[1].ok
    (folder / "book.lock").unlink()
    with pytest.raises(GridpressError, match=says):
        prepared(folder)


def test_another_page_count_is_reported_with_its_cause_until_it_is_recorded(tmp_path):
    before = lock_of(folder := frozen(tmp_path))
    assert before["pages"] == len(prepared(folder).pages.pages) and "rules" not in before
    assert not freeze_again(folder)[1].findings
    (folder / "thanks.md").write_text("# Thanks\n\nTo you.\n\n# Also\n\nTo me.", "utf-8")
    add_line(folder / "book.toml", 'back_pages = ["thanks.md"]')
    old, new = before["pages"], before["pages"] + 2
    (finding,) = freeze_again(folder)[1].findings
    assert (finding.check, finding.severity) == ("pages-changed", "warning")
    assert finding.message.startswith(
        f"the book was frozen with {old} pages, and now has {new}: "
        "pages of instructions and other text went from 1 to 3. The cover must be made again"
    )
    assert lock_of(folder) == before
    said, verdict = freeze_again(folder, update=True)
    assert f"{new} pages, not {old}: make its cover again" in said and not verdict.findings
    assert (lock_of(folder)["pages"], lock_of(folder)["puzzle"]) == (new, before["puzzle"])
    assert not freeze_again(folder)[1].findings


def test_an_update_gives_a_stored_lock_its_page_count(tmp_path):
    folder = shutil.copytree(PRINTED / "c47d673-every-kind", tmp_path / "book")
    before = lock_of(folder)
    freeze_again(folder, update=True)
    after = lock_of(folder)
    assert after["pages"] == len(prepared(folder).pages.pages)
    assert "rules" in before and "rules" not in after
    for new, old in zip(after["puzzle"], before["puzzle"], strict=True):
        assert new.items() >= old.items()  # a crossword gains its title
