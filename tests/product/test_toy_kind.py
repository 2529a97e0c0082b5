"""A new kind of puzzle needs only files of its own: those in toy_kind/."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import gridpress
from support.books import write_book
from support.crosswords import every_kind

TOY = Path(__file__).with_name("toy_kind")
PUZZLES = """puzzles = [
  { kind = "toy", count = 2 },
  { kind = "wordsearch", title = "Garden" },
  { kind = "toy", count = 3, per_page = 4 },
  { kind = "crossword", file = "corner.xd" },
  { kind = "toy", count = 7, per_page = 6 },
]"""
KINDS = [*["toy"] * 2, "wordsearch", *["toy"] * 3, "crossword", *["toy"] * 7]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The command line of a copy of Gridpress that has the toy's files too."""
    root = tmp_path_factory.mktemp("source")
    package, caches = root / "gridpress", shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(gridpress.__file__).parent, package, ignore=caches)
    for folder in ("engine", "render", "checks"):
        shutil.copytree(TOY / folder / "kinds/toy", package / folder / "kinds/toy")
    shutil.copy(TOY / "gridpress/expect/kinds/toy.py", package / "expect/kinds")

    def run(*arguments, status=0):
        command = [sys.executable, "-m", "gridpress", *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": str(root), "PYTHONUTF8": "1"}
        done = subprocess.run(
            command, cwd=root, env=environment, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="module")
def book(run, tmp_path_factory):
    """Built, and only then frozen, so that the lock must hold what was printed."""
    folder = tmp_path_factory.mktemp("book")
    write_book(folder, ["Garden"], 'printer = "kdp"', files={"corner.xd": every_kind()})
    plan = folder / "book.toml"
    plan.write_text(plan.read_text().replace('themes = ["Garden"]', PUZZLES))
    run("build", folder, "-o", folder / "out")
    run("freeze", folder)
    return folder


def verified(run, book, *flags):
    run("verify", book / "out/interior.pdf", "--json", book / "report.json", *flags)
    return json.loads((book / "report.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def report(run, book):
    return verified(run, book, "--book", book)


def test_the_kinds_alternate_and_toys_share_their_pages(report):
    assert report["findings"] == []
    assert [puzzle["kind"] for puzzle in report["puzzles"]] == KINDS
    assert [puzzle["page"] for puzzle in report["puzzles"]] == [5, 5, 6, 7, 7, 7, 8, *[9] * 6, 10]
    assert all(puzzle["answer_page"] for puzzle in report["puzzles"])


def test_the_book_is_read_alike_without_its_sources(run, book, report):
    alone = verified(run, book)
    assert (alone["findings"], alone["puzzles"]) == ([], report["puzzles"])


def test_the_lock_holds_the_printed_toys(book, report):
    locked = tomllib.loads((book / "book.lock").read_text(encoding="utf-8"))["puzzle"]
    assert [entry["kind"] for entry in locked] == KINDS
    for entry, printed in zip(locked, report["puzzles"], strict=True):
        if entry["kind"] == "toy":
            digits = entry["digits"]
            assert "".join(printed["grid"]) == digits.replace(digits[entry["empty"]], ".")


def test_a_broken_toy_fails_its_own_check(run, book, tmp_path):
    lock = shutil.copytree(book, tmp_path / "book") / "book.lock"
    text = lock.read_text(encoding="utf-8")
    lock.write_text(re.sub(r'digits = "\d+"', 'digits = "111456789"', text, count=1), "utf-8")
    said = run("build", lock.parent, "-o", tmp_path / "out", status=1)
    assert re.findall(r"^error: ([\w-]+) \(", said, re.MULTILINE) == ["toy-digits"]


def test_lint_and_cover_take_the_toy(run, book):
    assert "Toy 12" in run("lint", book)
    run("cover", book, "-o", book / "out")
    assert (book / "out/cover.pdf").is_file()


def test_each_frame_answers_for_its_own_pointer(run, book, tmp_path):
    folder = shutil.copytree(book, tmp_path / "book")
    ours = (Path(gridpress.__file__).parent / "render/templates/frames.html").read_text("utf-8")
    right = "answer_pages[frame.number]"
    (folder / "templates").mkdir()
    wrong = ours.replace(right, f"{right} + (frame.number == 10)")
    (folder / "templates/frames.html").write_text(wrong, "utf-8")
    run("build", folder, "-o", tmp_path / "out", status=1)
    findings = json.loads((tmp_path / "out/report.json").read_text("utf-8"))["findings"]
    assert [(one["check"], one["subject"]) for one in findings] == [("answer-pointer", "Toy 8")]


def test_flags_alone_make_a_book_of_the_kind(run, tmp_path):
    flags = "--kind", "toy", "--count", "5", "--per-page", "4"
    run("build", *flags, "-o", tmp_path)
    run("verify", tmp_path / "interior.pdf", *flags)
    report = json.loads((tmp_path / "report.json").read_text("utf-8"))
    pages = [puzzle["page"] for puzzle in report["puzzles"]]
    assert pages == [pages[0]] * 4 + [pages[0] + 1]


def test_new_lists_the_kind_among_its_puzzles(run, tmp_path):
    assert "Next:" in run("new", tmp_path, "--kind", "toy", "--count", "5")
    plan = tomllib.loads((tmp_path / "book.toml").read_text("utf-8"))
    assert plan["title"] == "Missing digit"
    assert plan["section"][0]["puzzles"] == [{"kind": "toy", "count": 5}]


def test_a_flag_that_the_kind_cannot_use_is_named(run):
    said = run("lint", "--kind", "toy", "--size", "9", "--count", "100", status=2)
    assert '--size: does not apply to the kind "toy"' in said
    assert '--count: "count" is 100' in said
