"""`earlier`: a new volume repeats no grid of any kind, and as few words as it can."""

import json
import shutil

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.freeze import freeze_book
from gridpress.delivery.jobs import make_job
from gridpress.engine.kinds.sudoku.make import pattern
from gridpress.engine.problems import Faults, InputError
from gridpress.engine.series import Series
from gridpress.pipeline.earlier import read_earlier, series_of
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import POOLS, prepared, print_book, write_book
from support.crosswords import every_kind

KINDS = """puzzles = [
  { kind = "crisscross", title = "Kitchen" }, { kind = "scramble", title = "Music" },
  { kind = "sudoku", size = 6 }, { kind = "maze", size = 14 },
]"""
BOOK = {
    "themes": ["Garden", {"title": "Farm", "shape": "heart"}],
    "contract": "words = 10",
    "section": KINDS,
    "files": {f"pools/part-one/{n.lower()}.txt": "\n".join(POOLS[n]) for n in ("Kitchen", "Music")},
}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """Volume one's PDF and its lock."""
    folder = write_book(tmp_path_factory.mktemp("series") / "one", **BOOK)
    freeze_book(load_source(folder, Options()))
    return print_book(folder), folder / "book.lock"


def series(folder, path):
    return series_of(read_earlier(load_source(folder, Options(earlier=[path])), Faults()))


def test_a_pdf_and_its_lock_say_the_same_of_every_kind(first):
    pdf, lock = (series(first[1].parent, path) for path in first)
    assert len(lock.grids) == 6
    assert pdf.grids == lock.grids
    assert pdf.words == lock.words


def test_so_do_they_of_a_crossword(tmp_path):
    own = {"section": 'crosswords = ["c.xd"]', "files": {"c.xd": every_kind()}}
    folder = write_book(tmp_path / "one", themes=0, **own)
    freeze_book(load_source(folder, Options()))
    assert series(folder, print_book(folder)).grids == series(folder, folder / "book.lock").grids


def test_a_retitled_copy_shares_no_grid_and_no_word(first, tmp_path, gridpress):
    folder = write_book(tmp_path / "two", title="Volume Two", **BOOK)
    run = gridpress("build", folder, "--earlier", first[0], "-o", tmp_path / "out")
    assert run.status == 0, run.text
    assert "no grid, and no word" in run.out
    report = json.loads((tmp_path / "out/report.json").read_text("utf-8"))
    assert report["shared"] == [{"volume": str(first[0]), "puzzles": 6, "grids": [], "words": []}]


def test_a_copy_that_was_built_alone_is_caught_for_every_kind(first, tmp_path):
    folder = write_book(tmp_path / "two", title="Volume Two", **BOOK)
    report = verify_pdf(print_book(folder), make_job(folder, options=Options(earlier=first)))
    assert [finding.check for finding in report.findings] == ["series-repeat"] * 6
    assert [len(one.grids) for one in report.shared] == [6, 6]


def test_every_unused_word_is_taken_before_a_used_one(first, tmp_path):
    folder = write_book(tmp_path / "two", themes=1, top='earlier = ["one.lock"]')
    shutil.copy(first[1], folder / "one.lock")
    ready = prepared(folder)
    used = ready.draft.puzzles[0].series.words
    assert sum(word.letters in used for word in ready.book.puzzles[0].placements) == 20 - 14


def test_a_grid_that_comes_again_by_chance_is_made_again(first, tmp_path, monkeypatch):
    grids = series(first[1].parent, first[1]).grids
    folder = write_book(tmp_path / "two", **BOOK)
    alone = prepared(folder).book.puzzles
    monkeypatch.setattr("gridpress.pipeline.prepare.series_of", lambda _: Series(grids))
    assert all(a != b for a, b in zip(alone, prepared(folder).book.puzzles, strict=True))


def frozen_book(folder, puzzles, top="", words=""):
    files = {"pools/part-one/words.csv": words} if words else {}
    own = {"section": f"puzzles = [{puzzles}]", "contract": 'words = "all"', "files": files}
    freeze_book(load_source(write_book(folder, 0, top, **own), Options()))
    return folder


def against(folder, earlier):
    return verify_pdf(print_book(folder), make_job(folder, options=Options(earlier=[earlier])))


@pytest.mark.parametrize("age", ["new, and copied alone", "old, and beside its book"])
def test_a_list_a_title_and_a_fact_are_known_from_a_lock(tmp_path, age):
    fact = "The word *garden* once meant an enclosure."
    own = {"themes": [{"title": "Garden", "trivia": fact}], "contract": "words = 5"}
    own["pools"] = {"Garden": POOLS["Garden"][:5]}
    freeze_book(load_source(write_book(tmp_path / "one", **own), Options()))
    lock = tmp_path / "one/book.lock"
    if age.startswith("old"):
        lock.write_text(lock.read_text("utf-8").replace(f'trivia = "{fact}"', ""), "utf-8")
    else:
        lock = lock.rename(tmp_path / "book.lock")
    two = write_book(tmp_path / "two", top="seed = 2", **own)
    report = against(two, lock)
    told = {f"series-{what}-repeat" for what in ("list", "title", "fact")}
    assert {one.check for one in report.findings} == told and report.ok


def test_small_turkish_letters_do_not_hide_a_repeat(tmp_path):
    top, words = 'language = "tr"\nlower_case = true', "word\nkiraz\nincir\nışıklar"
    folder = frozen_book(tmp_path / "one", '{ kind = "scramble", title = "Words" }', top, words)
    report = against(folder, folder / "book.lock")
    assert [finding.check for finding in report.errors] == ["series-repeat"]


@pytest.mark.parametrize("kind", ["wordsearch", "crisscross"])
def test_shared_words_keep_their_spaces(tmp_path, kind):
    words = "word,clue\nblue jay,Noisy bird\nraven,Black bird\nT-rex,Old hunter\n"
    folder = frozen_book(tmp_path / "one", f'{{ kind = "{kind}", title = "Words" }}', "", words)
    assert against(folder, folder / "book.lock").shared[0].words == ("BLUE JAY", "RAVEN", "T-REX")


def test_a_sudoku_does_not_come_again_with_other_digits(tmp_path):
    sudokus = '{ kind = "sudoku", size = 4, count = 40, per_page = 6 }'
    one = frozen_book(tmp_path / "one", sudokus)
    two = write_book(tmp_path / "two", 0, section=f"puzzles = [{sudokus}]")
    books = prepared(one).book, prepared(two, earlier=[one / "book.lock"]).book
    assert len({pattern(puzzle.rows) for book in books for puzzle in book.puzzles}) == 80


def test_one_that_does_is_warned_of(tmp_path):
    folder = frozen_book(tmp_path / "one", '{ kind = "sudoku", size = 6 }')
    head, grid, rest = (folder / "book.lock").read_text("utf-8").partition("grid =")
    (lock := tmp_path / "one.lock").write_text(head + grid + rest.translate({49: 50, 50: 49}))
    (finding,) = against(folder, lock).findings
    assert (finding.check, finding.severity) == ("sudoku-repeated", "warning")
    assert "one.lock" in finding.message


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("../one.pdf", b"", "give it as --earlier"),
        ("one.txt", b"words", "neither a PDF nor a lock"),
        ("one.pdf", b"words", "one.pdf"),
        ("one.lock", b'format = 1\nlanguage = "en"', "no puzzle can be read"),
    ],
)
def test_what_is_no_volume_of_the_book_is_refused(tmp_path, name, content, said):
    folder = write_book(tmp_path / "two", 1, f'earlier = ["{name}"]', files={name: content})
    with pytest.raises(InputError, match=said):
        prepared(folder)
