"""What Windows and macOS do to a user's files. These tests run on every system."""

from pathlib import Path

import psutil
import pytest

from gridpress.delivery.build import deliver
from gridpress.engine.files.own_design import restyled
from gridpress.pipeline.entry_report import entries_csv
from gridpress.pipeline.output_record import RECORD
from gridpress.pipeline.outputs import Outputs
from gridpress.web.preview.saves import is_source
from support.books import POOLS, prepared, print_book, write_book
from support.open_files import contents, hold_open

DELIVERED = ("interior.pdf", "interior.rejected.pdf", "report.json", "proof.html", "entries.csv")
SYSTEM_FILES = ("desktop.ini", "Desktop.ini", "Thumbs.db", ".DS_Store", "._page.html", "~$a.csv")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = write_book(tmp_path_factory.mktemp("desktop") / "book", 1)
    return folder, print_book(folder)


def earlier(folder, names):
    Outputs().write({folder / name: f"the last {name}".encode() for name in names})
    return contents(folder)


def refused(run, path):
    return run.status == 2 and f"{path}: cannot be replaced" in run.err and "close it" in run.err


@pytest.mark.parametrize("name", DELIVERED)
def test_a_build_with_one_file_open_changes_none(gridpress, book, tmp_path, monkeypatch, name):
    before = earlier(tmp_path, DELIVERED)
    hold_open(monkeypatch, tmp_path / name)
    unverified = ["--no-verify"] if name != "proof.html" else []  # which removes the old reports
    run = gridpress("build", book[0], "-o", tmp_path, *unverified)
    assert refused(run, tmp_path / name) and "space" not in run.err
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["cover.pdf", "cover.rejected.pdf"])
def test_a_cover_with_one_file_open_changes_none(gridpress, book, tmp_path, monkeypatch, name):
    (tmp_path / "interior.pdf").write_bytes(book[1].read_bytes())
    before = earlier(tmp_path, ["cover.pdf", "cover.rejected.pdf"])
    hold_open(monkeypatch, tmp_path / name)
    run = gridpress("cover", book[0], "-o", tmp_path, "--spine-width", "0.06")
    assert refused(run, tmp_path / name) and contents(tmp_path) == before


def test_verify_with_one_report_open_changes_none(gridpress, book, tmp_path, monkeypatch):
    before = earlier(tmp_path, ["json", "junit"])
    hold_open(monkeypatch, tmp_path / "junit")
    run = gridpress("verify", book[1], "--json", tmp_path / "json", "--junit", tmp_path / "junit")
    assert refused(run, tmp_path / "junit") and contents(tmp_path) == before


def test_gridpress_itself_keeps_no_file_open(book, tmp_path):
    assert deliver(prepared(book[0]), book[1].read_bytes(), tmp_path).ok
    assert not [file for file in psutil.Process().open_files() if str(tmp_path) in file.path]
    assert set(contents(tmp_path)) == {*DELIVERED, RECORD} - {"interior.rejected.pdf"}


def test_a_real_proof_stays_as_it_was(gridpress, book, tmp_path, monkeypatch):
    deliver(prepared(book[0]), book[1].read_bytes(), tmp_path)
    before = contents(tmp_path)
    hold_open(monkeypatch, tmp_path / "interior.pdf")
    assert gridpress("build", book[0], "-o", tmp_path, "--seed", 2, "--no-verify").status == 2
    assert contents(tmp_path) == before


@pytest.mark.parametrize("ours", [True, False])
def test_a_book_without_words_clears_only_our_own_entries(gridpress, book, tmp_path, ours):
    (tmp_path / "entries.csv").write_bytes(entries_csv(prepared(book[0]).draft) if ours else b"cat")
    assert gridpress("build", "--kind", "maze", "-o", tmp_path, "--no-verify").status == 0
    assert (tmp_path / "entries.csv").exists() != ours


def litter(*folders):
    for folder in folders:
        folder.mkdir(exist_ok=True)
        for name in SYSTEM_FILES:
            (folder / name).write_bytes(b"\0\5\26\7\0\2\0\0")


def test_the_systems_files_in_a_book_change_nothing(gridpress, tmp_path):
    clean = gridpress("lint", write_book(tmp_path, 1))
    litter(tmp_path, tmp_path / "pools", tmp_path / "pools/part-one", tmp_path / "templates")
    assert gridpress("lint", tmp_path) == clean and clean.status == 0
    assert not restyled(tmp_path)
    assert deliver(prepared(tmp_path), print_book(tmp_path).read_bytes(), tmp_path / "build").ok


@pytest.mark.parametrize("name", ["garden.txt", "daybreak.xd"])
def test_nor_do_they_in_a_folder_of_bare_files(gridpress, tmp_path, name):
    crossword = Path(__file__).parents[2] / "books/mixed/crosswords" / name
    words = "\n".join(POOLS["Garden"]).encode()
    (tmp_path / name).write_bytes(crossword.read_bytes() if crossword.exists() else words)
    clean = gridpress("lint", tmp_path)
    litter(tmp_path)
    assert gridpress("lint", tmp_path) == clean and clean.status == 0


def test_the_preview_takes_none_of_them_for_a_save():
    assert is_source(Path("pools/desktop.csv"))
    assert not any(is_source(Path("pools", name)) for name in SYSTEM_FILES)
