"""What the editor's server refuses."""

import json

import pytest

from gridpress.engine.files import MAX_FILE_BYTES
from support.books import write_book
from support.editors import files_of
from support.wordfiles import save

JSON = {"Content_Type": "application/json"}


@pytest.fixture(scope="module")
def book(editor):
    """Shared, since no request here may change it."""
    book = write_book(editor.home / "book", 1)
    assert editor.ask("/api/open", json.dumps({"name": "book"}), **JSON)[0] == 200
    return book


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "books.example"},
        {"Origin": "http://books.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_sites_and_names_are_refused(editor, book, headers):
    before, view = files_of(book), json.loads(editor.ask("/api/editor")[1])
    asked = json.dumps({"revision": view["book"]["revision"], "action": "freeze"})
    assert editor.ask("/api/change", asked, **JSON, **headers)[0] == 403
    assert editor.ask("/api/editor", **headers)[0] == 403
    assert files_of(book) == before


def test_a_plain_form_a_large_upload_and_a_path_are_refused(editor, book):
    for path in ("/api/change", "/api/uploads"):
        assert editor.ask(path, "{}", Content_Type="text/plain")[0] == 415
    large = bytes(MAX_FILE_BYTES + 1)
    status, said = editor.ask("/api/uploads", large, Content_Type="application/octet-stream")
    assert status == 413 and b"50 MB" in said
    assert (
        editor.ask("/api/open", json.dumps({"name": f"../{editor.home.name}/{book.name}"}), **JSON)[
            0
        ]
        == 404
    )
    assert (
        editor.ask("/api/read", json.dumps({"upload": str(editor.home / "notes.txt")}), **JSON)[0]
        == 400
    )
    for path in ("/book.toml", "/files/book/..%2Fbook.toml", "/files/book/book.toml", "/../app.py"):
        assert editor.ask(path)[0] in (400, 404)


def test_a_word_file_is_no_book(gridpress, tmp_path):
    assert (
        "drop the file" in gridpress("edit", save(tmp_path / "words.txt", "cat"), "--no-open").err
    )
