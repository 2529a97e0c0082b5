"""The jobs of the last step."""

import io
import re

import pdfplumber
import pypdfium2
import pytest

from gridpress.checks.reading.pdf.images import PDFIUM
from gridpress.web.editor.finishing import WORK
from gridpress.web.editor.folder import BookFolder
from gridpress.web.editor.jobs import EditorJob
from gridpress.web.editor.starting import how_read
from gridpress.web.preview.pictures import page_image
from gridpress.web.preview.state import PreviewState
from support.books import prepared, print_book, warm_chromium, write_book
from support.editors import Changes
from support.wordfiles import save

TERMINAL = re.compile(r"--\w|`gridpress|\w = |book\.toml|\[\w+\]|[a-z]_[a-z]")


def run(book, name, **options):
    job = EditorJob(name, BookFolder(book), PreviewState(""))
    job.run(lambda job, _: WORK[name](job, warm_chromium(), **options))
    return job


def apply(book, remedy):
    Changes(book).apply_remedy(settings=map(vars, remedy.settings))


@pytest.mark.parametrize("name", WORK)
def test_a_refused_job_offers_a_remedy_that_works(tmp_path, name):
    book = write_book(tmp_path / "book", 1, contract="words = 40")
    refused = run(book, name).view
    assert refused["status"] == "failed" and not refused["files"]
    apply(book, refused["notes"][-1]["remedies"][0])
    assert prepared(book)


def test_a_cover_that_is_not_made_is_never_passed_over(tmp_path):
    maze = {"themes": 0, "section": 'puzzles = [{ kind = "maze" }]'}
    cover = f'[cover]\nback_text = "{"Far too long. " * 900}"'
    unbound = run(write_book(tmp_path / "a", **maze, end=cover), "book").view
    assert "1 warning" in unbound["verdict"] and "no cover" in unbound["notes"][0]["message"]
    bound = run(write_book(tmp_path / "b", **maze, end=f"{cover}\nspine_width = 0.02"), "book").view
    assert bound["status"] == "failed" and "too long" in bound["notes"][0]["message"]


def test_worksheets_of_a_book_with_facing_lists_have_remedies_of_their_own(tmp_path):
    book = write_book(tmp_path / "book", 1, 'list = "facing"\nlarge_print = true\ntrim = "6x9"')
    assert prepared(book)
    apply(book, run(book, "worksheets").view["notes"][-1]["remedies"][0])
    assert run(book, "worksheets").view["status"] == "passed"


def test_puzzles_with_like_titles_become_worksheets(tmp_path):
    puzzles = 'puzzles = [{ kind = "sudoku", count = 2, per_page = 4 }, { kind = "maze" }]'
    more = '[[section]]\ntitle = "More"\npuzzles = [{ kind = "maze", start = "🐝" }]'
    job = run(write_book(tmp_path, 0, section=puzzles, end=more, difficulty="easy"), "worksheets")
    assert job.view["status"] == "passed"
    with pdfplumber.open(io.BytesIO(job.files["worksheet.pdf"])) as pdf:
        assert max(char["bottom"] for char in pdf.pages[0].chars) > 0.7 * pdf.pages[0].height
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert re.findall(r"(?:Sudoku|Maze) \d", text) == ["Sudoku 1", "Sudoku 2", "Maze 1", "Maze 2"]


def test_pictures_have_a_proof_which_says_when_it_is_old(tmp_path, monkeypatch):
    opened, held = pypdfium2.PdfDocument.__init__, []

    def noting(*arguments, **more):  # pdfium may not be entered from two threads at once
        held.append(PDFIUM._is_owned())
        opened(*arguments, **more)

    monkeypatch.setattr(pypdfium2.PdfDocument, "__init__", noting)
    book = write_book(tmp_path / "book", 1)
    job, proof = run(book, "pictures"), book / "build/pictures-png/proof.html"
    assert set(job.files) == {"proof.html", "pictures.zip"}
    assert page_image(print_book(book).read_bytes(), 1, 9).width
    assert held and all(held)
    Changes(book).set_keys(keys={"contract.words": 40})
    assert b"out of date" not in proof.read_bytes().lower()
    run(book, "pictures")
    assert b"out of date" in proof.read_bytes().lower()


def test_a_frozen_book_and_an_unclear_file_are_explained_without_commands(tmp_path):
    changes = Changes(book := write_book(tmp_path / "book", 1))
    changes.freeze()
    changes.add_puzzles(section=0, kind="maze")
    unclear = how_read(save(tmp_path / "a.csv", "cat\ndog"), {"layout": "pairs"})["problems"]
    notes = [*run(book, "book").view["notes"], *unclear]
    said = " ".join(f"{one['message']} {one['hint']}" for one in notes)
    assert "remake the changed puzzles" in said and "A row per word" in said
    assert not TERMINAL.search(said)


@pytest.mark.parametrize(
    ("name", "mine"),
    [
        ("book", "interior.pdf"),
        ("worksheets", "worksheets/answers.pdf"),
        ("pictures", "pictures-png/proof.html"),
    ],
)
def test_a_job_replaces_no_file_of_the_users(tmp_path, name, mine):
    book = write_book(tmp_path, 1, files={f"build/{mine}": "my own work"})
    (note,) = run(book, name).view["notes"]
    assert "move or rename it" in note["hint"] and not re.search(r"\s-", note["hint"])
    assert (book / "build" / mine).read_text() == "my own work"
