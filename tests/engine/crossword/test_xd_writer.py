from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.engine.kinds.crossword.letters import answers_of, entry_cells, readings_of
from gridpress.engine.kinds.crossword.markup import Span, write_markup
from gridpress.engine.kinds.crossword.model import (
    MARKS,
    PHASES,
    Cell,
    Crossword,
    CrosswordClue,
    FileSection,
    Layer,
)
from gridpress.engine.kinds.crossword.xd_writer import write_xd
from support.crosswords import XD, ipuz, picture, puz_file, read, refusal

# Each of these means something to the format.
TRAPS = ["before", "after", "~", "##", "#", "-->", "=", ":", ".", "^a:", "{*", "\\", "é", "A", "★"]
texts = st.lists(st.sampled_from(TRAPS), min_size=1, max_size=3).map(" ".join)
readings = st.lists(st.text("AB1ßÉ#_.?<~=,/★한", min_size=1, max_size=2), max_size=2).map(
    readings_of
)
phases = st.sampled_from(PHASES)
layers = st.one_of(
    st.builds(Layer, st.just("mark"), st.sampled_from(MARKS), phases),
    st.builds(Layer, st.sampled_from(["bg", "fg"]), st.just("#FFE9A8;#5a4a10"), phases),
    st.builds(Layer, st.sampled_from(["text", "alt", "glow"]), texts, phases),
    st.builds(Layer, st.just("data"), st.just(picture()), phases),
)


@st.composite
def cells(draw):
    kind = draw(st.sampled_from(["open", "open", "open", "open", "block", "omitted"]))
    held = draw(readings) if kind == "open" else ()
    given, left, top = (draw(st.integers(0, 5)) == 5 for _ in range(3))
    stack = tuple(draw(st.lists(layers, max_size=2)))
    return Cell(kind, held, "/".join(held) * given, left, top, stack)


@st.composite
def crosswords(draw):
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 3))
    grid = tuple(tuple(draw(cells()) for _ in range(width)) for _ in range(height))
    pairs = st.lists(st.tuples(st.sampled_from(["Title", "My key"]), texts), max_size=2).map(tuple)
    names = st.sampled_from(["Notes", "My Section"])
    lines = st.sampled_from([(), ("A1. x ~ Y",), ("  indented", "", "", "<!-- kept -->")])
    sections = tuple(draw(st.lists(st.builds(FileSection, names, lines), max_size=2)))
    puzzle = Crossword(grid, (), draw(pairs), sections)
    clues = tuple(
        CrosswordClue(
            entry.direction,
            entry.number,
            write_markup([Span(draw(texts | st.just("")))]),
            answers_of(entry_cells(grid, entry)),
            draw(pairs),
        )
        for entry in puzzle.entries
    )
    return replace(puzzle, clues=clues) if draw(st.integers(0, 4)) < 4 else puzzle


@pytest.mark.slow
@given(crosswords())
def test_what_is_written_reads_back_the_same_and_is_stable(puzzle):
    text = write_xd(puzzle)
    assert read(text) == puzzle
    assert write_xd(read(text)) == text


def test_the_sections_and_signs_that_are_written():
    source = "Title: x\nRebus: z=SUN\n\n\nzD.\n＿OG\n\n\nA1. a\nD2. b\nA3. c\n\n\nA note\n"
    assert write_xd(read(source + "## Bars\n...\n..-\n## Mine\n  as it was\n")) == (
        "## Metadata\n\nTitle: x\nRebus: 1=SUN\n\n"
        "## Grid\n\n1D#\n_OG\n\n"
        "## Clues\n\nA1. a ~ SUND\nA3. c ~ OG\n\nD2. b ~ DO\n\n"
        "## Bars\n\n...\n..-\n\n"
        "## Notes\n\nA note\n\n"
        "## Mine\n\n  as it was\n"
    )


def test_a_plain_puzzle_has_no_empty_sections():
    assert write_xd(read(XD)) == XD.replace("\nD1", "\n\nD1")[:-1]


def test_a_sunday_grid_can_have_a_different_rebus_and_decoration_in_every_cell():
    grid = tuple(
        tuple(
            Cell(readings=(f"N{n}",), decorations=(Layer("text", str(n)),))
            for n in range(at, at + 21)
        )
        for at in range(0, 441, 21)
    )
    assert read(write_xd(Crossword(grid))).grid == grid


def test_a_rebus_that_ends_in_a_comma_keeps_it():
    grid = ((Cell(readings=("NO,",)), Cell(readings=("SIR",))),)
    assert read(write_xd(Crossword(grid))).grid == grid


@pytest.mark.parametrize("clue", ["Pet\t~", "Pet \N{NO-BREAK SPACE}~ or not"])
def test_a_tilde_beside_any_kind_of_space_stays_in_its_clue(clue):
    puzzle = read(puz_file(clues=[clue, "Moo", "Top", "Route"]).tobytes())
    assert "~" in read(write_xd(puzzle)).clues[0].text
    assert read(write_xd(puzzle)) == puzzle


def test_a_rebus_that_would_read_back_as_two_is_refused():
    solution = [["C,1=A", "A", "T"], list("O#O"), list("WAY")]
    assert "cannot express" in str(refusal(ipuz(solution=solution)))


def test_a_clue_may_start_with_a_tilde():
    puzzle = read(XD.replace("D2. ", "D2.~ "))
    assert puzzle.clues[-1].text == "~ Plaything" and read(write_xd(puzzle)) == puzzle
