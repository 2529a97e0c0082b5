"""No output replaces a source, a file that Gridpress did not write, or one edited since."""

import io
import json
import shutil
from pathlib import Path

import pikepdf
import pytest

import gridpress as api
from gridpress.delivery.build import deliver, folder_lock
from gridpress.engine.problems import InputError
from gridpress.pipeline.output_record import RECORD
from gridpress.pipeline.outputs import Outputs, is_ours, plan_sources
from support.books import POOLS, prepared, print_book, write_book
from support.open_files import contents

CROSSWORD = Path(__file__).parents[2] / "books/mixed/crosswords/daybreak.xd"
BUILT = ("interior.pdf", "report.json", "proof.html", "entries.csv")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """With a proved build in its folder `out`."""
    folder = write_book(tmp_path_factory.mktemp("outputs") / "book", 1)
    assert deliver(prepared(folder), print_book(folder).read_bytes(), folder / "out").ok
    return folder


@pytest.fixture
def out(book, tmp_path):
    return shutil.copytree(book / "out", tmp_path / "out")


@pytest.fixture
def words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := Path("entries.csv")).write_text("\n".join(POOLS["Garden"]))
    return path


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_word_file_is_never_replaced_by_its_report(gridpress, words, tmp_path, force):
    before = contents(tmp_path)
    run = gridpress("build", words, "--kind", "crisscross", "-o", ".", *force)
    assert run.status == 2 and "entries.csv: is one of your sources" in run.err
    assert "--force" not in run.err and contents(tmp_path) == before


def test_nor_is_an_earlier_volume(gridpress, book, out):
    run = gridpress("build", book, "--earlier", out / "interior.pdf", "-o", out, "--force")
    assert run.status == 2 and "interior.pdf: is one of your sources" in run.err


@pytest.mark.parametrize("name", ["book.toml", "pools/part-one/garden.csv"])
def test_nor_is_a_books_file_by_a_report_through_a_link(gridpress, book, out, name):
    (out / "link").symlink_to(book / name)
    run = gridpress(
        "verify", out / "interior.pdf", "--book", book, "--json", out / "link", "--force"
    )
    assert run.status == 2 and "is one of your sources" in run.err


def test_a_books_pictures_and_pages_are_among_its_sources(tmp_path):
    files = {"pic.png": b"", "front.md": "Hello", "art.png": b""}
    own = {"top": 'front_pages = ["front.md"]', "end": '[cover]\nart = "art.png"', "files": files}
    plan = api.load(write_book(tmp_path, [{"title": "Farm", "picture": "pic.png"}], **own))
    assert {tmp_path / name for name in files} <= set(plan_sources(plan))


@pytest.mark.parametrize(
    ("name", "command"),
    [
        *((name, ["build", "BOOK", "-o", "out"]) for name in BUILT),
        ("cover.pdf", ["cover", "BOOK", "-o", "out", "--spine-width", "0.06"]),
        ("cover.json", ["cover", "BOOK", "-o", "out", "--spine-width", "0.06"]),
        ("cover-template.pdf", ["cover", "BOOK", "-o", "out", "--template"]),
        ("answers.pdf", ["worksheet", "entries.csv", "-o", "out"]),
        ("mine.html", ["play", CROSSWORD, "-o", "out/mine.html"]),
        ("mine", ["verify", "out/interior.pdf", "--json", "out/mine"]),
        ("mine", ["verify", "out/interior.pdf", "--junit", "out/mine"]),
        ("mine", ["verify", "out/interior.pdf", "--html", "out/mine"]),
    ],
)
def test_every_writer_refuses_the_users_file(gridpress, book, out, words, name, command):
    (out / name).write_text("my own work")
    before = contents(out)
    run = gridpress(*(book if part == "BOOK" else part for part in command))
    assert run.status == 2 and f"{name}: " in run.err and "--force" in run.err
    assert not run.out and contents(out) == before, "before any work"


def test_force_replaces_it_and_it_is_ours_from_then_on(gridpress, tmp_path):
    (page := tmp_path / "page.html").write_text("my own work")
    assert gridpress("play", CROSSWORD, "-o", page, "--force").status == 0
    assert gridpress("play", CROSSWORD, "-o", page, "--language", "fr").status == 0
    page.write_bytes(page.read_bytes() + b"<p>For Ann</p>")
    assert "has been changed since" in gridpress("play", CROSSWORD, "-o", page).err


def test_the_api_refuses_too_and_can_force(book, out):
    (out / "entries.csv").write_text("my own work")
    (out / "report.json").write_text("my own work")
    with pytest.raises(InputError, match="force=True"):
        api.build(book, out, verify=False)
    assert api.build(book, out, verify=False, force=True).ok and is_ours(out / "entries.csv")
    assert (out / "report.json").read_text() == "my own work", "it was in nothing's way"
    assert not (out / "proof.html").exists(), "ours, and out of date"


def test_a_file_that_is_saved_during_the_work_is_kept(book, out):
    (out / "entries.csv").write_text("my own work")
    before = contents(out)
    with pytest.raises(InputError, match="has been changed since"):
        deliver(prepared(book), (out / "interior.pdf").read_bytes(), out, verify=False)
    assert (out / "entries.csv").read_bytes() == before["entries.csv"]


@pytest.mark.parametrize("record", [None, "[", '{"files": {"interior.pdf": 1}}'])
def test_a_folder_without_a_record_is_built_into_again(gridpress, book, out, record):
    (out / RECORD).unlink()
    if record:
        (out / RECORD).write_text(record)
    assert all(is_ours(out / name) for name in BUILT)
    assert gridpress("build", book, "-o", out, "--seed", 2, "--no-verify").status == 0


def rotated(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        pdf.pages[0].Rotate = 90
        pdf.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("interior.pdf", rotated),
        ("interior.pdf", lambda data: data + b"1 0 obj\n<<>>\nendobj\n%%EOF\n"),
        ("interior.pdf", lambda data: data.replace(b" 612 792 ]", b" 612 791 ]", 1)),
        ("entries.csv", lambda data: data.replace(b",\r\n", b",too hard\r\n", 1)),
        ("entries.csv", lambda data: data.replace(b"\r\n", b",\r\n")),
        ("report.json", lambda data: json.dumps(json.loads(data)).encode()),
        ("proof.html", lambda data: data + b"<p>Seen</p>"),
    ],
)
def test_an_edit_shows_even_without_a_record(out, name, edit):
    (out / RECORD).unlink()
    (out / name).write_bytes(edit((out / name).read_bytes()))
    assert not is_ours(out / name)


def test_a_failed_build_does_not_mark_a_proof_that_was_edited(gridpress, out, tmp_path):
    (out / "proof.html").write_bytes((out / "proof.html").read_bytes().replace(b"Garden", b"Mine"))
    before = contents(out)
    assert gridpress("build", tmp_path / "missing.txt", "-o", out).status == 2
    assert contents(out) == before


def test_a_proof_that_was_marked_as_old_is_still_ours(gridpress, out, tmp_path):
    assert gridpress("build", tmp_path / "missing.txt", "-o", out).status == 2
    assert b"Out of date" in (out / "proof.html").read_bytes() and is_ours(out / "proof.html")


def test_a_run_that_is_killed_after_its_record_leaves_the_old_file_ours(tmp_path):
    Outputs().write({tmp_path / "a": b"first"})
    Outputs().write({tmp_path / "a": b"second"})
    (tmp_path / "a").write_bytes(b"first")
    assert is_ours(tmp_path / "a")


def test_the_users_hidden_files_outlast_a_build(tmp_path):
    mine = {".lock": b"mine", ".download.partial": b"mine"}
    for name, data in (mine | {".interior.partial": b"", ".a.pdf.7.new.partial": b""}).items():
        (tmp_path / name).write_bytes(data)
    with folder_lock(tmp_path):
        pass
    assert {name: (tmp_path / name).read_bytes() for name in mine} == mine
    assert len(list(tmp_path.glob(".*.partial"))) == 1
