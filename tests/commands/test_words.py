from concurrent.futures import ThreadPoolExecutor

import pytest

from gridpress.engine.words.pool_files.reader import read_pool
from gridpress.pipeline import pool_editing
from support.books import POOLS, prepared, write_book
from support.wordfiles import save

GARDEN = [*POOLS["Garden"][:19], "Water Butt,flag,too rude?", "Bonfire,flag,", "Apollo 11,flag,"]


@pytest.fixture
def book(tmp_path):
    pools = {"Garden": GARDEN, "Seaside": [*POOLS["Seaside"], "Bonfire,flag,", "Tulip"]}
    return write_book(tmp_path / "book", 2, pools=pools)


def pool(book, name="garden"):
    return book / "pools" / "part-one" / f"{name}.csv"


def files(book):
    return {path: path.read_bytes() for path in book.rglob("*") if path.is_file()}


def test_flagged_lists_each_entry_with_its_place_and_note(gridpress, book):
    lines = gridpress("words", "flagged", book).out.splitlines()
    assert lines[0] == f"{pool(book)}:21: Water Butt (too rude?)"
    assert lines[-1] == "4 flagged entries to review, in 2 pools."


def test_an_approval_matches_by_letters_and_reaches_the_book(gridpress, book):
    before = pool(book).read_text()
    run = gridpress("words", "approve", book, "WATER-BUTT")
    assert (run.status, run.out) == (0, f'{pool(book)}:21: approved "Water Butt".\n')
    assert pool(book).read_text() == before.replace("Butt,flag", "Butt,high")
    assert "WATER BUTT" in [word.text for word in prepared(book).book.puzzles[0].placements]
    assert "approved already" in gridpress("words", "approve", book, "waterbutt").out


def test_an_approval_lifts_the_flag_from_every_spelling(gridpress, tmp_path):
    path = save(tmp_path / "a.csv", "Mix Tape,high\nMixtape,flag\nMix-tape,flag\n")
    assert gridpress("words", "approve", path, "mix tape").status == 0
    assert "flag" not in path.read_text()


def test_letters_are_those_of_the_books_language(gridpress, tmp_path):
    pools = {"Garden": ["Caña,flag", "Cana,flag", "Árbol,flag"]}
    book = write_book(tmp_path, 1, top='language = "es"', pools=pools)
    assert gridpress("words", "approve", pool(book), "CAÑA", "arbol").status == 0
    assert [row.confidence for row in read_pool(pool(book))] == ["high", "flag", "high"]


def test_approving_an_unusable_entry_warns(gridpress, book):
    assert "contains a digit" in gridpress("words", "approve", book, "Apollo 11").err


def test_a_rejected_entry_is_remembered_and_leaves_the_queue(gridpress, book):
    assert gridpress("words", "reject", book, "water butt", "daisy").status == 0
    assert "Water Butt,flag,rejected: too rude?\n" in pool(book).read_text()
    assert "daisy,flag,rejected\n" in pool(book).read_text()
    listed = gridpress("words", "flagged", book, "--theme", "Garden").out
    assert "Water Butt" not in listed and "2 flagged entries to review, 2 rejected" in listed
    assert "Water Butt" in gridpress("words", "flagged", book, "--rejected").out
    gridpress("words", "approve", book, "water butt")
    assert "Water Butt,high,too rude?\n" in pool(book).read_text()


def test_add_and_remove_undo_each_other(gridpress, book):
    before = files(book)
    run = gridpress("words", "add", book, "-t", "garden", "Pot Plant", "Rake", "--note", "=1+1")
    assert run.status == 0
    assert pool(book).read_text().endswith("Pot Plant,high,'=1+1\nRake,high,'=1+1\n")
    assert read_pool(pool(book))[-1].note == "=1+1"
    assert gridpress("words", "remove", book, "potplant", "RAKE").status == 0
    assert files(book) == before


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["approve", "water butt", "bonfyre"], 2, 'did you mean "Bonfire"'),
        (["reject", "Garden", "daisy"], 2, "--theme before a theme"),
        (["remove", "Apollo 13"], 2, 'no entry is spelled "Apollo 13"'),
        (["remove", ""], 2, "no entry"),
        (["approve", "bonfire"], 2, "--theme part-one/garden, or --theme part-one/seaside"),
        (["remove", "tulip"], 2, "--everywhere"),
        (["approve", "bonfire", "-t", "Gardn"], 2, 'did you mean "garden"'),
        (["approve", "water butt", "-t", "Seaside"], 2, "no entry"),
        (["add", "Rake"], 2, "--theme part-one/garden"),
        (["add", "Rake", "-t", "Garden", "--confidence", "hihg"], 2, 'did you mean "high"'),
        (["add", "Rake", "waterbutt", "-t", "Garden"], 1, "approve it"),
        (["add", "Rake", "rake", "-t", "Garden"], 1, "there already"),
        (["add", "Hoe", "-t", "Garden"], 1, "has 3 letters"),
        (["add", "W" * 13, "-t", "Garden"], 1, "wide"),
    ],
)
def test_a_refused_edit_changes_nothing(gridpress, book, arguments, status, says):
    before = files(book)
    run = gridpress("words", arguments[0], book, *arguments[1:])
    assert (run.status, run.out, files(book)) == (status, "", before)
    assert says in run.err


def test_a_word_of_two_pools_is_edited_where_the_call_says(gridpress, book):
    gridpress("words", "approve", book, "bonfire", "--theme", "part-one/seaside")
    assert "Bonfire,flag" in pool(book).read_text()
    assert "Bonfire,high" in pool(book, "seaside").read_text()
    gridpress("words", "remove", book, "bonfire", "--everywhere")
    assert not any(b"Bonfire" in data for data in files(book).values())


def test_a_write_that_does_not_land_fails_and_undoes_the_others(gridpress, book, monkeypatch):
    before, write = files(book), pool_editing.write_atomically
    lossy = pool(book, "seaside")
    monkeypatch.setattr(
        pool_editing, "write_atomically", lambda p, data: p == lossy or write(p, data)
    )
    run = gridpress("words", "approve", book, "bonfire", "--everywhere")
    assert (run.status, run.out, files(book)) == (2, "", before)
    assert "was not saved" in run.err


def test_edits_at_the_same_time_all_land(book):
    def remove(word):
        with pool_editing.editing(book, "garden", "en") as open_book:
            open_book.remove([word], everywhere=False)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(remove, GARDEN[:19]))
    assert len(read_pool(pool(book))) == 3


def test_a_workbook_is_not_edited(gridpress, tmp_path):
    run = gridpress("words", "remove", save(tmp_path / "a.xlsx", b"PK"), "cat")
    assert run.status == 2 and "gridpress new" in run.err
