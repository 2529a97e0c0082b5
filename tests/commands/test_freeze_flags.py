"""`freeze` pins what was proofed, whatever flags it was built with."""

import shutil

import pytest

from gridpress.delivery.book_sources import book_sources
from gridpress.expect.record import record_of
from gridpress.pipeline.options import Options
from support.books import prepared, write_book


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_book(tmp_path / "two", 1, "seed = 1", "words = 10")


@pytest.fixture
def first(gridpress, tmp_path):
    folder = write_book(tmp_path / "one", 1, "seed = 1", "words = 10")
    assert gridpress("freeze", folder).status == 0
    return folder / "book.lock"


def printed(book, **options):
    ready = prepared(book, **options)
    sources = {
        k: v
        for k, v in record_of(book_sources(ready.draft)).digests.items()
        if not k.startswith("--")
    }
    return [puzzle.rows for puzzle in ready.book.puzzles], sources, ready.draft.faults.warnings


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 9},
        {"words": 8, "difficulty": "hard"},
        {"grid": "14x14", "list_style": "anagrams", "list": "side"},
        {"trim": "6x9", "audience": "children"},
        {"large_print": True, "language": "fr", "title": "Another"},
    ],
    ids=str,
)
def test_a_plain_build_prints_what_the_flags_made(gridpress, book, options):
    proofed, toml = printed(book, **options), (book / "book.toml").read_bytes()
    assert proofed != printed(book)
    assert gridpress("freeze", book, *Options(**options).flags()).status == 0
    assert printed(book) == proofed and (book / "book.toml").read_bytes() == toml
    assert "override book.toml" in gridpress("lint", book).out


def test_a_volume_is_frozen_after_its_earlier_one(gridpress, book, first):
    proofed = printed(book, earlier=[first])
    assert gridpress("freeze", book, "--earlier", first).status == 0
    assert printed(book) == proofed and proofed[0] != printed(first.parent)[0]
    assert '"../one/book.lock"' in (book / "book.lock").read_text("utf-8")
    shutil.rmtree(first.parent)
    rows, _, (warning,) = printed(book)
    assert rows == proofed[0] and "is not there to compare" in warning.message


def test_the_flags_outlast_a_reroll_and_go_when_the_books_own_value_is_given(gridpress, book):
    gridpress("freeze", book, "--trim", "8x10")
    assert gridpress("freeze", book, "--reroll", "Garden").status == 0
    assert prepared(book).book.plan.trim.name == "8x10"
    assert gridpress("freeze", book, "--trim", "8.5x11").status == 0
    assert "flags" not in (book / "book.lock").read_text("utf-8")


@pytest.mark.parametrize("flags", ["{ trim = true }", '{ tirm = "a4" }', '{ trim = "huge" }', "3"])
def test_spoilt_flags_in_a_lock_are_refused(gridpress, book, flags):
    gridpress("freeze", book)
    lock = book / "book.lock"
    lock.write_text(f"flags = {flags}\n{lock.read_text('utf-8')}", "utf-8")
    run = gridpress("lint", book)
    assert run.status == 2 and "book.lock:1" in run.err


@pytest.mark.parametrize(
    ("flags", "said"), [(["--seed", 7], "(--seed 7)"), (["--difficulty", "hard"], "difficulty")]
)
def test_leaving_out_a_flag_of_the_last_build_is_refused(gridpress, book, flags, said):
    assert gridpress("build", book, "--no-verify", *flags).status == 0
    run = gridpress("freeze", book)
    assert run.status == 2 and said in run.err and not (book / "book.lock").exists()
    run = gridpress("freeze", book, "--force")
    assert run.status == 0 and "differs from the frozen book" in run.text
    (book / "book.lock").unlink()
    run = gridpress("freeze", book, *flags)
    assert run.status == 0 and "differs" not in run.text
