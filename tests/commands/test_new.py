import json
import shlex
from pathlib import Path

import pytest

from gridpress.engine.load_plan import load_plan
from gridpress.engine.problems import InputError
from gridpress.engine.words.pool_files.reader import read_pool
from gridpress.engine.words.pools import PoolFiles
from gridpress.pipeline import new_book
from support.books import POOLS
from support.wordfiles import COLUMNS, THEMES, as_csv, save, save_workbook


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pools_of(folder):
    plan = load_plan(folder)
    files, (section,) = PoolFiles(plan), plan.sections
    assert files.unused() == []
    return {theme.title: read_pool(files.find(section, theme)) for theme in section.themes}


def next_command(run):
    program, *arguments = shlex.split(run.out.splitlines()[-1])
    assert (run.status, program, arguments[0]) == (0, "gridpress", "build")
    return arguments


def test_the_demo_builds_and_verifies_by_the_command_that_is_shown(gridpress, tmp_path):
    assert gridpress(*next_command(gridpress("new", "my demo"))).status == 0
    report = json.loads((tmp_path / "build" / "my demo" / "report.json").read_text())
    assert (report["ok"], len(report["puzzles"]), report["findings"]) == (True, 4, [])


def test_each_commented_setting_of_the_demo_can_be_switched_on(gridpress, tmp_path):
    gridpress("new", "demo", "--quiet")
    path = tmp_path / "demo" / "book.toml"
    text = path.read_text()
    for key in ("subtitle", "author", "printer", "min_letters", "max_letters"):
        text = text.replace(f"# {key} =", f"{key} =")
    path.write_text(text)
    assert load_plan(path.parent).printer == "kdp"


def test_no_entry_of_a_workbook_is_lost(gridpress, tmp_path):
    save_workbook(tmp_path / "my words.xlsx", {"Sheet1": COLUMNS})
    run = gridpress("new", "book", "--from", "my words.xlsx")
    assert "as a column per theme: 3 themes, 21 words." in run.out
    pools = pools_of(tmp_path / "book")
    assert {title: [row.text for row in rows] for title, rows in pools.items()} == THEMES
    assert "gridpress lint book" in run.out
    assert gridpress("lint", *next_command(run)[1:]).status == 0


def test_flags_notes_twins_and_unusable_entries_all_come_along(gridpress, tmp_path):
    rows = [["Word", "flag", "=1+1"], ["R2-D2", "high", ""], ["=Ox, Elk", "medium", 'a "b"']] * 2
    save(tmp_path / "a.csv", as_csv([["word", "confidence", "note"], *rows]))
    assert gridpress("new", "book", "--from", "a.csv").status == 0
    assert [[r.text, r.confidence, r.note] for r in pools_of(tmp_path / "book")["A"]] == rows
    written = next(tmp_path.glob("book/pools/*/a.csv")).read_text()
    assert ",'=1+1" in written and "\"'=Ox" in written


def test_options_are_written_into_the_book(gridpress, tmp_path):
    save(tmp_path / "a.txt", "\n".join(POOLS["Farm"]))
    title = 'A "$5" \\ Book'
    options = [
        "--words",
        "all",
        "--skip-unusable",
        "--skip-short-themes",
        "--language",
        "de",
        "--trim",
        "a5",
    ]
    gridpress("new", "book", "--from", "a.txt", "--title", title, "--difficulty", "hard", *options)
    plan = load_plan(tmp_path / "book")
    assert (plan.title, plan.language.code, plan.trim.name) == (title, "de", "a5")
    assert plan.themes[0].difficulty == "hard"
    contract = plan.contract
    assert contract.all_words and contract.skip_unusable and contract.skip_short_themes


def test_the_language_follows_the_script(gridpress, tmp_path):
    save(tmp_path / "a.txt", "кошка\nсобака\nлошадь\n")
    assert 'the language is "ru"' in gridpress("new", "book", "--from", "a.txt").out
    assert load_plan(tmp_path / "book").language.code == "ru"


def test_themes_that_would_share_a_file_are_renamed_aloud(gridpress, tmp_path):
    titles = ["C", "C++", "???", "../../up", "Long " * 80]
    save(tmp_path / "a.json", json.dumps({title: ["alpha", "beta"] for title in titles}))
    run = gridpress("new", "book", "--from", "a.json")
    assert '"C++" is now "C++ 2"' in run.out
    assert list(pools_of(tmp_path / "book"))[:4] == ["C", "C++ 2", "??? 2", "../../up"]
    assert len(list(tmp_path.glob("book/pools/word-search/*.csv"))) == 5


@pytest.mark.parametrize("taken", ["book", "book/book.toml", "book/pools/mine.csv"])
def test_nothing_is_ever_overwritten(gridpress, tmp_path, taken):
    path = save(tmp_path / taken, "mine")
    assert gridpress("new", "book").status == 2
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]
    assert path.read_text() == "mine"


def test_a_book_can_start_beside_its_word_file(gridpress, tmp_path):
    save(tmp_path / "farm.txt", "\n".join(POOLS["Farm"]))
    assert next_command(gridpress("new", ".", "--from", "farm.txt")) == ["build", "."]


@pytest.mark.parametrize("options", ["--from none.csv", "--layout rows", "--language xx"])
def test_a_call_that_cannot_be_used_writes_nothing(gridpress, tmp_path, options):
    assert gridpress("new", "book", *options.split()).status == 2
    assert list(tmp_path.iterdir()) == []


def test_a_failed_write_leaves_no_half_book(gridpress, tmp_path, monkeypatch):
    write = new_book.write_atomically

    def until_the_disk_is_full(path, data):
        if path.name == "book.toml":
            raise InputError
        write(path, data)

    monkeypatch.setattr(new_book, "write_atomically", until_the_disk_is_full)
    assert gridpress("new", "books/first").status == 2
    assert list(tmp_path.iterdir()) == []


def test_no_file_gets_a_name_that_windows_keeps_for_a_device(gridpress, tmp_path):
    words = ", ".join(THEMES["Museum"])
    rows = [["Section", "Theme", "Words"], *(["Aux", t, words] for t in ("Con", "COM1", "Icon"))]
    save(tmp_path / "a.csv", as_csv(rows))
    assert gridpress("new", "book", "--from", "a.csv").status == 0
    files = {path.as_posix() for path in Path("book/pools").glob("*/*")}
    assert files == {f"book/pools/aux_/{name}.csv" for name in ("con_", "com1_", "icon")}
    assert list(pools_of(tmp_path / "book")) == ["Con", "COM1", "Icon"]
