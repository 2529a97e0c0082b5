"""Any sound book verifies clean, and any single edit to a grid or a list is caught."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gallery.harness import ANSWERS, PUZZLES, SOUND
from gallery.specimen import Specimen
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from gridpress.engine.language import LANGUAGES, load_language
from support.books import POOLS, prepared, print_book, write_book
from support.retouch import cell_glyphs

THEMES = st.lists(
    st.fixed_dictionaries(
        {"title": st.sampled_from(list(POOLS))},
        optional={
            "shape": st.sampled_from(["circle", "heart", "hexagon", "16x12"]),
            "message": st.just("Well done!"),
            "trivia": st.just("Tulip, beach, kettle and piano."),
        },
    ),
    min_size=1,
    max_size=2,
    unique_by=lambda theme: theme["title"],
)
LOOKS = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 9999),
        "style": st.sampled_from(['"classic"', '"modern"', '"children"']),
        "trim": st.sampled_from(['"8.5x11"', '"7x10"', '"a4"']),
        "answers": st.sampled_from(['"outline"', '"band"', '"fade"']),
        **dict.fromkeys(
            ("lower_case", "tick_boxes", "openers"), st.sampled_from(["true", "false"])
        ),
    }
)


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def assert_clean(folder):
    """With its sources and without, and what was read is what was made."""
    pdf, made = print_book(folder), prepared(folder).book.puzzles
    for job in (make_job(folder), make_job(None)):
        report = verify_pdf(pdf, job)
        assert [f"{finding.check}: {finding.message}" for finding in report.errors] == []
        assert [(read.title, read.grid, len(read.words)) for read in report.puzzles] == [
            (puzzle.title, puzzle.rows, len(puzzle.placements)) for puzzle in made
        ]
        assert all(puzzle.answer_page for puzzle in report.puzzles)


@settings(max_examples=6)
@given(THEMES, LOOKS, st.sampled_from(["easy", "medium", "hard"]), st.sampled_from([8, 12]))
def test_a_sound_book_verifies_clean(themes, look, difficulty, words):
    top = "\n".join(f"{key} = {value}" for key, value in look.items())
    with scratch() as folder:
        write_book(folder / "book", themes, top, f"words = {words}", difficulty=difficulty)
        assert_clean(folder / "book")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_letter_of_a_language_is_read_back_from_lower_case(code, tmp_path):
    alphabet = load_language(code).alphabet
    words = [(alphabet * 2)[at : at + 5] for at in range(0, len(alphabet), 5)]
    top = f'language = "{code}"\nlower_case = true'
    write_book(tmp_path / "book", ["Letters"], top, 'words = "all"', pools={"Letters": words})
    assert_clean(tmp_path / "book")


def caught(specimen, with_sources):
    report = (specimen if with_sources else specimen.asked(expected=None)).verify()
    return {finding.check for finding in report.errors}


@settings(max_examples=12)
@given(st.sampled_from([*PUZZLES, ANSWERS]), st.booleans(), st.booleans(), st.randoms())
def test_any_letter_changed_or_lost_in_a_grid_is_caught(page, lost, with_sources, random):
    with scratch() as folder:
        specimen = Specimen(SOUND, folder)
        glyphs = list(cell_glyphs(specimen, page).values())
        glyph = random.choice(glyphs)
        other = random.choice(sorted({each.text for each in glyphs} - {glyph.text}))
        specimen.erase(page, [glyph]) if lost else specimen.retype(page, [glyph], other)
        assert "answer-key" in caught(specimen, with_sources)


@settings(max_examples=12)
@given(st.integers(0, 2), st.sampled_from(["letter", "end", "entry"]), st.booleans(), st.randoms())
def test_any_entry_changed_cut_or_lost_in_a_list_is_caught(index, edit, with_sources, random):
    with scratch() as folder:
        specimen, puzzle = Specimen(SOUND, folder), SOUND.report.puzzles[index]
        line = specimen.line(puzzle.page, random.choice(puzzle.words))
        if edit == "letter":
            glyph = random.choice([glyph for glyph in line.glyphs if glyph.text != " "])
            other = random.choice(sorted(set("".join(puzzle.words)) - {glyph.text, " "}))
            specimen.retype(puzzle.page, [glyph], other)
        else:
            specimen.erase(puzzle.page, line.glyphs[-1:] if edit == "end" else line.glyphs)
        due = "list-ragged" if edit == "entry" else "answer-key"
        assert {due, "answer-key"} <= caught(specimen, with_sources)
