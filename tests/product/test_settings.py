"""A setting is declared once, and every part of Gridpress learns of it from the table."""

import json
import pickle
import runpy
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import gridpress
from gridpress import Options
from gridpress.engine import settings
from gridpress.engine.kinds import KINDS, engine_kind, puzzle_settings
from gridpress.engine.load_plan import load_plan
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import InputError
from gridpress.engine.settings import FLAGS, settings_in
from gridpress.render.text.faces import packaged_face
from support.books import write_book

ROOT = Path(__file__).parents[2]
NEW_ROW = """
    Setting("ribbon", "text", "none", "A ribbon to mark the page.", choices=("none", "red", "blue"),
            label="Bookmark ribbon", group="paper"),
"""
# Runs in a process of its own, in which the table has one more row and nothing else has changed.
WITH_NEW_ROW = """
import contextlib, io, json, sys, types
from pathlib import Path

table = sys.modules["gridpress.engine.settings"] = types.ModuleType("gridpress.engine.settings")
exec(sys.stdin.read(), vars(table))

import gridpress
from gridpress.cli.main import main
from gridpress.delivery.jobs import make_job
from gridpress.web.editor.controls import book_controls

def run(*arguments):
    said = io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        with contextlib.suppress(SystemExit):
            main(list(arguments))
    return " ".join(said.getvalue().split())

blue = gridpress.Options(ribbon="Blue")
(paper,) = [one for one in book_controls({"ribbon": "red"}) if "Paper" in one["title"]]
found = {
    "read": [gridpress.load(book).setting("ribbon") for book in ("plain", "red")],
    "option": gridpress.load("red", blue).setting("ribbon"),
    "wrong key": run("lint", "wrong"),
    "wrong flag": run("lint", "red", "--ribbon", "blew"),
    "help": run("build", "--help"),
    "control": next(one for one in paper["controls"] if one["key"] == "ribbon"),
    "records": [
        make_job(Path(book), options=options).sources.digests.get("ribbon")
        for book, options in (("plain", None), ("red", None), ("red", blue))
    ],
    "freeze": run("freeze", "red", "--ribbon", "blue"),
    "frozen": gridpress.load("red").setting("ribbon"),
    "new": run("new", "new", "--ribbon", "blue") and gridpress.load("new").setting("ribbon"),
}
print(json.dumps(found))
"""


def test_a_setting_that_is_added_in_one_place_is_found_everywhere(tmp_path):
    for name, top in (("plain", ""), ("red", 'ribbon = "red"'), ("wrong", 'ribbon = "rde"')):
        write_book(tmp_path / name, 1, top, "words = 6")
    table = Path(settings.__file__).read_text("utf-8")
    table = table.replace("\nSETTINGS = [", f"\nSETTINGS = [{NEW_ROW}")
    command = [sys.executable, "-X", "utf8", "-c", WITH_NEW_ROW]
    run = subprocess.run(command, input=table, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    found = json.loads(run.stdout)

    assert found["read"] == ["none", "red"]
    assert 'book.toml:4: "ribbon" cannot be "rde". Hint: did you mean "red"?' in found["wrong key"]
    assert "--ribbon NAME A ribbon to mark the page. Give none, red or blue." in found["help"]
    assert '--ribbon: cannot be "blew". Hint: did you mean "blue"?' in found["wrong flag"]
    assert found["option"] == found["frozen"] == found["new"] == "blue"
    assert "It keeps --ribbon" in found["freeze"]
    control = found["control"]
    assert (control["label"], control["value"]) == ("Bookmark ribbon", "red")
    assert control["choices"] == [["none", "None"], ["red", "Red"], ["blue", "Blue"]]
    at_default, red, blue = found["records"]
    assert at_default is None and red and blue and red != blue


def test_the_manuals_tables_and_the_stub_of_options_are_those_of_the_table():
    files = runpy.run_path(str(ROOT / "docs/generate.py"))["generated_files"]()
    stale = [path.name for path, text in files.items() if path.read_text("utf-8") != text]
    assert stale == [], "run `python docs/generate.py`"
    reference = files[ROOT / "docs/book-toml.md"]
    keys = [*settings_in("book", "contract", "cover", "section")]
    keys += [setting for kind in KINDS for setting in puzzle_settings(kind)]
    assert [setting.name for setting in keys if f"`{setting.key}`" not in reference] == []


def test_each_key_of_the_book_has_a_flag_and_options_is_a_typed_dataclass():
    assert {setting.name for setting in settings_in("book")} <= FLAGS.keys()
    hints = typing.get_type_hints(Options)
    assert (hints["seed"], hints["openers"], hints["font"]) == (int | None, bool, Path | None)
    options = Options(trim="6x9", openers=True, earlier=[Path("a"), Path("b")])
    assert pickle.loads(pickle.dumps(options)) == options
    assert " ".join(options.flags()) == "--trim 6x9 --openers --earlier a --earlier b"


def test_a_plan_has_the_tables_defaults_whether_it_is_read_or_made(tmp_path):
    read, made = load_plan(write_book(tmp_path, 1)), Plan("", (), tmp_path)
    names = [setting.name for setting in settings_in("book", "contract", "cover")]
    assert [name for name in names if read.setting(name) != made.setting(name)] == [
        "title",
        "author",
    ]


def problems(book, **options):
    with pytest.raises(InputError) as error:
        gridpress.load(book, Options(**options))
    return [(Path(one.where).name, one.key) for one in error.value.problems]


def test_the_faults_of_flags_and_of_keys_come_in_one_run_each_at_its_place(tmp_path):
    book = write_book(tmp_path, 2, 'trim = "huge"\nink = "red"', "max_root = 0")
    flags = {"trim": "a4", "words": 0, "grid": "1x1", "difficulty": "hrad"}
    assert sorted(problems(book, **flags)) == [
        ("--difficulty", "difficulty"),
        ("--grid", "grid"),
        ("--words", "contract.words"),
        ("book.toml:5", "ink"),
        ("book.toml:8", "contract.max_root"),
    ]


def test_a_flag_goes_over_the_nearest_key_but_a_passage_stays_one(tmp_path):
    themes = [
        {"title": "Garden", "grid": "9x9", "difficulty": "easy"},
        {"title": "Verse", "passage": "A **rose**."},
    ]
    book = write_book(tmp_path, themes, section='list = "side"')
    options = Options(grid="12x14", difficulty="hard", list_style="anagrams")
    found = [
        (t.difficulty, *vars(t.listing).values()) for t in gridpress.load(book, options).themes
    ]
    assert found == [("hard", (12, 14), "side", "anagrams"), ("hard", (12, 14), "side", "passage")]


def test_a_kinds_own_key_is_not_taken_for_the_books_key_of_that_name(tmp_path, monkeypatch):
    own = settings.Setting("style", "text", "plain", "The walls.", choices=("plain", "hedge"))
    monkeypatch.setattr(type(maze := engine_kind("maze")), "settings", (*maze.settings, own))
    book = write_book(tmp_path, 0, section='puzzles = [{ kind = "maze", style = "hegde" }]')
    assert problems(book, style="modern") == [("book.toml:13", "style")]


def test_a_title_or_an_author_from_a_flag_changes_no_puzzle(tmp_path, own_seeds):
    book = write_book(tmp_path, 1)
    renamed = gridpress.load(book, Options(title="Other", author="© Someone"))
    assert (renamed.title, renamed.author) == ("Other", "Someone")
    assert renamed.seed == gridpress.load(book).seed != 1


def test_a_flags_file_is_found_from_here_and_must_be_in_the_book(gridpress, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"own.ttf": packaged_face("Nunito", 500).data, "hello.md": "# Hello"}
    write_book(tmp_path / "book", 1, contract="words = 6", files=files)
    Path("outside.md").write_text("# Private")
    run = gridpress("lint", "book", "--back-pages", "outside.md", "--font", "book/lost.ttf")
    assert '--back-pages: "outside.md" is outside' in run.err
    assert "--font: there is no file" in run.err
    flags = "--font", "book/own.ttf", "--front-pages", "book/hello.md"
    assert gridpress("freeze", "book", *flags).status == 0
    monkeypatch.chdir("book")
    run = gridpress("lint", ".")
    assert run.status == 0 and "--font own.ttf --front-pages hello.md" in run.out


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("lint --kind sudoku --author Me", "--author: is for a book, and this is one puzzle"),
        ("lint --kind sudoku --count 2 --isbn 123", '--isbn: "123" is not an ISBN'),
        ("lint --kind sudoku --pdfx --no-pdfx", "--pdfx: cannot go with --no-pdfx"),
        ("lint --kind sudoku --size 5", "--size: cannot be 5"),
        ("new book --font own.ttf", "--font: is not copied into a new book"),
    ],
)
def test_a_flag_that_would_do_nothing_is_refused(gridpress, tmp_path, monkeypatch, command, said):
    monkeypatch.chdir(tmp_path)
    run = gridpress(*command.split())
    assert run.status == 2 and said in run.err


def test_the_help_loads_nothing_of_the_engine_but_the_table():
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from gridpress.cli.main import main; main(['--help'])"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.splitlines()[-1].split())
    assert "gridpress.engine.settings" in loaded
    assert not loaded & {"gridpress.engine.plan", "gridpress.engine.kinds", "gridpress.render"}
