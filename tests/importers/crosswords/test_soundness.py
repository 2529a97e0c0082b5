"""Crosswords that could be printed wrongly without anyone's noticing."""

from pathlib import Path

import pytest

from gridpress.engine.kinds.crossword.lint import lint_crossword, require_complete
from gridpress.engine.kinds.crossword.xd_writer import write_xd
from gridpress.engine.problems import InputError
from support.crosswords import (
    XD,
    clues,
    decorated,
    ipuz,
    letters,
    nyt,
    picture,
    puz_file,
    read,
    warnings_of,
)

CASES = Path(__file__).with_name("cases")


def case(name):
    return (CASES / name).read_bytes()


def answers(puzzle):
    return {f"{c.direction[0].upper()}{c.number}": c.answers for c in puzzle.clues}


def refused(source, cause):
    """Both the file and its conversion."""
    for puzzle in (read(source), read(write_xd(read(source)))):
        with pytest.raises(InputError, match=cause):
            require_complete(puzzle)


def nyt_with(letters):
    source = nyt()
    for cell, letter in zip(source["body"][0]["cells"], letters, strict=True):
        cell.update({"answer": letter} if cell else {})
    return source


@pytest.mark.parametrize("kind", [b"crossword/diagramless#1", b"crossword#1"])
def test_labels_that_are_not_clue_numbers_give_way_to_the_usual_numbers(kind):
    puzzle = read(case("labelled-diagramless.ipuz").replace(b"crossword/diagramless#1", kind))
    assert {clue.text: clue.answers[0] for clue in puzzle.clues} == {
        "Located in": "AT",
        "In the past": "AGO",
        "That man": "HE",
        "Years lived": "AGE",
        "Toward": "TO",
        "Sigh of relief": "AH",
    }


def test_stated_answers_choose_between_two_numberings_that_both_fit():
    lists = {"Across": [{"number": 1, "clue": "Pet", "answer": "cat"}, [3, "Route"]]}
    assert clues(read(ipuz(puzzle=[[3, 0, 2], [0, "#", 0], [1, 0, 0]], clues=lists)))["A1"] == "Pet"


def test_a_stated_answer_that_the_grid_lacks_is_reported():
    lists = {"Across": [{"number": 1, "clue": "Pet", "answer": "DOG"}]}
    assert 'the answer to 1-Across is "DOG"; the grid has "CAT"' in warnings_of(ipuz(clues=lists))


def test_an_entry_without_a_clue_is_an_error_until_it_is_left_blank_by_hand():
    source = nyt()
    del source["body"][0]["clues"][1]
    refused(source, "3-Across has no clue")
    lines = write_xd(read(source)).splitlines()
    require_complete(read("\n".join(line for line in lines if "^Missing" not in line)))
    require_complete(read("\n".join(lines).replace("A3. ", "A3. Route ")))


def test_an_entry_without_a_clue_is_an_error_under_a_files_own_labels():
    refused("## Grid\nCAT\nO#O\nWAY\n## Clues\n1-2. Pet ~ CAT", "3-Across has no clue")


def test_a_clue_that_the_source_leaves_blank_prints():
    require_complete(read(puz_file(clues=["Pet", "", "Top", "Route"]).tobytes()))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (ipuz(clues={"Across": ["Pet", "Route", "Spare"]}), "3 clues, and none can be tied"),
        (ipuz(clues={"Across": [[1, "Pet"], [7, "Route"]]}), "clues can be tied to 3-Across"),
        (XD.replace("## Clues", "## Across"), 'clues under "Across" are tied to no entry'),
    ],
)
def test_clues_that_find_no_entry_are_not_called_absent(source, cause):
    refused(source, cause)


@pytest.mark.parametrize(
    "source",
    [
        case("unknown-solution.puz"),
        ipuz(solution=[list("???"), list("?#?"), list("???")]),
        ipuz(solution=[list("---"), list("-#-"), list("---")]),
        nyt_with("?" * 9),
        "## Grid\n..\n## Clues\nA1. x ~ ??",
        "Rebus: 1=?\n## Grid\n11\n## Clues\nA1. x ~ ??",
    ],
)
def test_question_marks_are_no_solution(source):
    refused(source, "the file has no solution")


@pytest.mark.parametrize(
    "source",
    [
        puz_file(solution="C?TO.OWAY").tobytes(),
        ipuz(solution=[list("C?T"), list("O#O"), list("WAY")]),
        nyt_with("C?TO#OWAY"),
        XD.replace("CAT", "C?T"),
        XD.replace("CAT", "C.T"),
    ],
)
def test_one_question_mark_is_an_unknown_letter(source):
    refused(source, "the solution lacks row 1, column 2")


def test_a_declared_question_mark_is_itself():
    require_complete(read("Rebus: 1=?\n## Grid\nEH1\n## Clues\nA1. Pardon ~ EH?"))


@pytest.mark.parametrize(
    "source",
    [
        case("two-way-rebus.ipuz"),
        case("two-way-rebus.ipuz").replace(b'"answer"', b'"tags"'),
        case("two-way-rebus.ipuz").replace(b'{"Across": "CH", "Down": "C"}', b'"CH/C"'),
        ipuz(solution=[[{"value": "CH", "Down": "C"}, "A", "T"], list("O#O"), list("WAY")]),
    ],
)
def test_a_two_way_rebus_gives_each_direction_one_answer(source):
    for puzzle in (read(source), read(write_xd(read(source)))):
        assert (answers(puzzle)["A1"], answers(puzzle)["D1"]) == (("CHAT",), ("COW",))
        assert puzzle.cell((0, 0)).solution == "CH/C"


@pytest.mark.parametrize(
    "source",
    [
        case("picture-cell.ipuz"),
        decorated(f"S. data={picture()} after", rows=(".S.", "...", "...")).replace("CAT", "C.T"),
    ],
)
def test_a_picture_may_stand_for_a_letter(source):
    require_complete(puzzle := read(write_xd(read(source))))
    assert "a picture stands for the letter at row 1, column 2" in str(lint_crossword(puzzle))


def test_pictures_do_not_stand_for_a_whole_answer():
    source = decorated(f"S. data={picture()}", rows=("SSS", "...", "..."))
    unknown = source.replace("CAT", "???").replace("COW", "?OW").replace("TOY", "?OY")
    refused(unknown, "the solution lacks row 1, column 1")


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("## Grid\nC?T\n?#O", "\nC.T\n.#O\n"),
        ("## Grid\n??", "\n..\n"),
        ("## Grid\nC?T\n## Clues\nA1. x", "\nC.T\n"),
        ("## Grid\nAT?\n## Clues\nA1. x", "\nAT?\n"),
        ("## Grid\nR2&É", "Rebus: 2=2 &=& É=É\n\n## Grid\n\nR2&É\n"),
        ("Rebus: z=SUN\n## Grid\nz1", "Rebus: 2=SUN 1=1\n"),
    ],
)
def test_unknown_cells_digits_and_symbols_are_written_as_the_format_says(source, written):
    assert written in write_xd(read(source))
    assert letters(read(write_xd(read(source)))) == letters(read(source))
