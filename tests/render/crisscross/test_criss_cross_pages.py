import csv
from dataclasses import replace

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.freeze import freeze_book
from gridpress.delivery.jobs import make_job
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from gridpress.render.text.fixed_texts import fixed_texts
from support.books import prepared, print_book
from support.crisscrosses import CLUED, OCEAN, pool_text, spelt, write_criss_crosses

LONG = {word: f"{clue}. " * 3 for word, clue in OCEAN.items()}


def read(folder, edition="print"):
    """The puzzles of a book that passes, with its sources and without."""
    pdf = print_book(folder, edition)
    job = make_job(folder, edition=edition, pdf=pdf)
    alone = [replace(job, expected=None)] if edition == "print" else []
    reports = [verify_pdf(pdf, each) for each in (job, *alone)]
    assert [finding.message for report in reports for finding in report.findings] == []
    assert reports[0].puzzles == reports[-1].puzzles
    return [(puzzle.kind, len(puzzle.words)) for puzzle in reports[0].puzzles]


@pytest.mark.parametrize(
    ("top", "edition"),
    [
        ('trim = "5x8"\nstyle = "children"\nlower_case = true\nink = "colour"', "print"),
        ('trim = "6x9"\nlarge_print = true\nstyle = "modern"\nlanguage = "tr"', "print"),
        ('language = "pl"', "digital"),
    ],
)
def test_clues_and_words_are_read_wherever_they_run(tmp_path, top, edition):
    folder = write_criss_crosses(tmp_path / "book", top, ocean=LONG)
    assert read(folder, edition) == [("crisscross", 8), ("crisscross", 6)]


def test_a_page_of_words_of_one_length_is_no_word_search(tmp_path):
    words = "letter better setter litter sitter bitter rotter potter hatter tatter teller seller"
    ocean = dict.fromkeys(words.split(), "")
    folder = write_criss_crosses(tmp_path / "book", 'trim = "5x8"\nlarge_print = true', ocean=ocean)
    pages = prepared(folder).pages.puzzle_pages
    assert pages[2] == pages[1] + 2
    assert read(folder) == [("crisscross", 12), ("crisscross", 6)]


def test_every_language_has_its_own_texts():
    for key in ("crisscross", "crisscross_rules", "crisscross_fill_in_rules", "clues_continued"):
        assert len({fixed_texts(load_language(code))[key] for code in LANGUAGES}) == len(LANGUAGES)


def test_a_word_with_no_clue_among_clues_is_named_skipped_or_filled_in(tmp_path):
    (words := tmp_path / "ocean.csv").write_text(pool_text(OCEAN | {"crab": ""}), "utf-8")
    with pytest.raises(GridpressError, match=r'ocean.csv:7: "crab" has no clue'):
        prepared(words, kind="crisscross")
    skipped = prepared(words, kind="crisscross", skip_unusable=True)
    assert "CRAB" not in spelt(skipped.book.puzzles[0].rows)
    assert "crab" in skipped.draft.faults.warnings[0].message
    (puzzle,) = prepared(words, kind="crisscross", fill_in=True).book.puzzles
    assert puzzle.is_fill_in and len(spelt(puzzle.rows)) == len(OCEAN)


def test_a_clue_stays_text(tmp_path):
    clue = r"{*Not*} {/slanted/} <b>bold</b> ~ A\B"
    typed = clue.replace("*", r"\*")  # or the stars are Markdown, which is left out with a warning
    folder = write_criss_crosses(tmp_path / "book", ocean=OCEAN | {"crab": typed})
    assert clue in [each.text for each in prepared(folder).book.puzzles[0].as_crossword().clues]


@pytest.mark.parametrize(
    ("name", "old", "new", "says"),
    [
        (CLUED, "sideways", "backwards", "the clue has changed for CRAB"),
        (CLUED, "crab,,", "crab,flag,", "CRAB is now flagged"),
        ("book.lock", 'text = "TREE"', 'text = "TEAR"', "does not hold just its words"),
    ],
)
def test_a_frozen_puzzle_is_kept_until_its_sources_change(tmp_path, name, old, new, says):
    folder = write_criss_crosses(tmp_path / "book")
    before = [(puzzle.rows, puzzle.starters) for puzzle in prepared(folder).book.puzzles]
    freeze_book(load_source(folder, Options()))
    assert [(p.rows, p.starters) for p in prepared(folder, seed=2).book.puzzles] == before
    (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(GridpressError, match=says):
        prepared(folder)


def test_a_lone_puzzle_whose_title_starts_with_a_number_finds_its_answer(tmp_path, gridpress):
    with (words := tmp_path / "words.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("word", "clue"), *OCEAN.items()])
    run = gridpress(
        "build", words, "--kind", "crisscross", "--title", "7 Seas", "-o", tmp_path / "out"
    )
    assert run.status == 0 and "8 words, 1 answer" in run.out and "no findings" in run.out
