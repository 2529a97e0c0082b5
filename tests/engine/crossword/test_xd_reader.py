import codecs

import pytest

from gridpress.engine.kinds.crossword.xd_writer import write_xd
from support.crosswords import (
    CLUES,
    ROWS,
    XD,
    clues,
    layers,
    letters,
    load,
    read,
    refusal,
    warnings_of,
)

UNHEADED = XD.replace("## Metadata\n\n", "").replace("## Grid\n", "").replace("## Clues\n", "")
CIRCLE, SHADE = ("mark", "circle", "before"), ("mark", "shaded", "before")


def with_header(line, top_row="CAT"):
    return XD.replace("Author: Gridpress", line).replace("\nCAT\n", f"\n{top_row}\n")


def test_reads_grid_clues_and_metadata():
    puzzle = read(XD)
    assert (puzzle.title, puzzle.author, letters(puzzle)) == ("Ring", "Gridpress", ROWS)
    assert clues(puzzle) == {label: text for label, (text, _) in CLUES.items()}
    assert puzzle.numbers == {(0, 0): 1, (0, 2): 2, (2, 0): 3}
    assert not warnings_of(XD)


@pytest.mark.parametrize(
    "spelling",
    [
        UNHEADED,
        UNHEADED.replace("\nD1", "\n\n\nD1"),
        XD.replace("## Metadata", ""),
        XD.replace("Grid\n", "GRID\n"),
        XD[XD.index("## Clues") :] + XD[: XD.index("## Clues")],
        XD.replace("Author", "## Metadata\nAuthor"),
        XD.replace("\n", "\r\n"),
        XD.replace("\n", "\r"),
        XD.replace("\n", "  \n  "),
        XD.replace("## ", "##\xa0").replace(" ~ ", "\xa0~\xa0"),
        XD.replace("O#O", "O■O"),
        XD.replace("O#O", "O.O"),
        XD.replace("CAT\nO#O\nWAY", "cat\no#o\nway"),
        XD.replace("CAT\nO#O\nWAY", "...\n.#.\n..."),
        XD.replace("CAT\nO#O\nWAY", "???\n?.?\n???"),
        XD.replace("\nA1.", "\n1.").replace("\nA3.", "\n3.").replace("\nD", "\n"),
        XD.replace(" ~ CAT", ""),
        XD.replace("\nA3", "\n<!-- A3. Old\n## Grid\n-->\nA3"),
        codecs.BOM_UTF8 + XD.encode(),
        XD.encode("utf-16"),
    ],
    ids=range(20),
)
def test_other_spellings_give_the_same_puzzle(spelling):
    assert read(spelling) == read(XD)


def test_windows_1252_is_read_with_a_warning():
    data = XD.replace("Route", "Café’s route").encode("cp1252")
    assert clues(read(data))["A3"] == "Café’s route"
    assert "p:15: the file is not UTF-8" in warnings_of(data)


def test_a_dot_is_an_unknown_letter_when_the_clues_need_it():
    puzzle = read("## Grid\nA.\nCD\n## Clues\nA1. a\nA3. b\nD1. c\nD2. d\n")
    assert letters(puzzle) == ("A?", "CD")
    assert not puzzle.has_solution


def test_a_dot_is_a_block_when_the_clues_need_it():
    assert letters(read("## Grid\nA.\nCD\n## Clues\nA2. b\nD1. c\n")) == ("A#", "CD")


@pytest.mark.parametrize(
    ("rows", "meant"),
    [("A.\nCD", ("A#", "CD")), ("A.\nC#", ("A?", "C#")), ("..\n..", ("??", "??"))],
)
def test_without_clues_the_other_signs_decide_what_a_dot_is(rows, meant):
    assert letters(read(f"## Grid\n{rows}\n")) == meant


def test_two_blocks_are_not_a_heading():
    assert letters(read("Title: x\n\n\n##CAT\n_＿DOG\n")) == ("##CAT", "__DOG")


@pytest.mark.parametrize(
    ("header", "readings"),
    [
        ("1=SUN 2=MOON", ("SUN",)),
        ("2=MOON,1=sun", ("SUN",)),
        ("1=I 1=O", ("I", "O")),
        ("1=I|O", ("I", "O")),
        ("1=AB/CD", ("AB", "CD")),
        ("1=/", ("/",)),
        ("2=MOON", ("1",)),
    ],
)
def test_rebus_headers(header, readings):
    assert read(f"Rebus: {header}\n\n\nA1\n").cell((0, 1)).readings == readings


@pytest.mark.parametrize(("figure", "short"), [("20/20", "20"), ("1/1/99", "99"), ("1/2", "2")])
def test_a_figure_keeps_every_part(figure, short):
    text = with_header(f"Rebus: 1={figure}", "C1T")
    puzzle = read(text.replace("~ CAT", f"~ C{figure}T"))
    assert letters(puzzle)[0] == letters(read(write_xd(puzzle)))[0] == f"C{figure}T"
    assert read(text.replace("~ CAT", f"~ C{short}T")).grid == puzzle.grid


def test_a_clue_may_give_an_answer_for_each_reading():
    text = with_header("Rebus: ❶=A ❶=U", "C❶T").replace("~ CAT", "~ CAT ~ CUT // note")
    assert read(text).clues[0].answers == ("CAT", "CUT // note")
    assert "CIT" in str(refusal(text.replace("CUT // note", "CIT")))


def test_a_tilde_in_a_clue_is_not_an_answer():
    assert read(XD.replace("Route", "Means ~ path")).clues[1].text == "Means ~ path"


@pytest.mark.parametrize("ending", ["~WAY", " ~WAY", "~ WAY"])
def test_an_answer_that_would_be_printed_with_its_clue_is_refused(ending):
    assert "p:15: the clue for 3-Across ends in its answer" in str(
        refusal(XD.replace(" ~ WAY", ending))
    )
    assert read(XD.replace(" ~ WAY", " of ~100")).clues[1].text == "Route of ~100"


def test_the_split_character_is_not_a_letter():
    text = with_header("SplitCharacter: |").replace("~ CAT", "~ C|AT")
    assert read(text).clues[0].answers == ("C|AT",)


def test_clue_metadata_stays_with_its_clue():
    puzzle = read(XD.replace("\nA3", "\nA1 ^Hint: Pet: small\nA3"))
    assert puzzle.clues[0].metadata == (("Hint", "Pet: small"),)


@pytest.mark.parametrize("key", ["Special", "Specials", "special"])
@pytest.mark.parametrize("mark", [CIRCLE, SHADE])
def test_special_marks_lower_case_cells_and_is_never_written(key, mark):
    puzzle = read(with_header(f"{key}: {mark[1]}", "CaT"))
    assert (letters(puzzle), layers(puzzle)) == (ROWS, {(0, 1): [mark]})
    assert "special" not in write_xd(puzzle).lower()
    assert f"A. mark={mark[1]}" in write_xd(puzzle)


@pytest.mark.parametrize("key", ["Special", "Specials"])
def test_a_special_symbol_takes_its_letter_from_the_answers(key):
    puzzle = read(with_header(f"{key}: @=circle *=shaded", "@*@"))
    assert letters(puzzle) == ROWS
    assert layers(puzzle) == {(0, 0): [CIRCLE], (0, 1): [SHADE], (0, 2): [CIRCLE]}


def test_a_lower_case_cell_may_also_be_a_rebus():
    puzzle = read(with_header("Special: circle\nRebus: z=AR", "CzT").replace("~ CAT", "~ CART"))
    assert (puzzle.cell((0, 1)).solution, layers(puzzle)) == ("AR", {(0, 1): [CIRCLE]})


def test_lower_case_without_special_is_warned_of():
    assert "p:8: the grid's lower-case letters" in warnings_of(with_header("Editor: x", "CaT"))


def test_bars_end_entries():
    puzzle = read("## Grid\nABCD\nEFGH\n## Bars\n..|.\n-..+\n")
    assert [entry.name for entry in puzzle.entries] == [
        *("1-Across", "3-Across", "4-Across", "2-Down", "3-Down")
    ]
    assert puzzle.entries[2].cells == ((1, 0), (1, 1), (1, 2))


def test_start_gives_letters():
    puzzle = read(XD + "## Start\n.A.\n.#.\n...\n")
    assert [at for at, cell in puzzle.cells() if cell.given] == [(0, 1)]


def test_notes_come_from_headers_and_sections():
    assert read(UNHEADED + "\nOne\nline\n\nTwo\n").notes == ("One\nline", "Two")
    assert read(with_header("Notes: One\nDescription: N/A") + "## Notes\nTwo").notes == (
        "One",
        "Two",
    )


def test_labels_like_the_first_crosswords_are_matched_by_answer():
    text = XD
    for old, new in {"A1": "1-2", "A3": "3-4", "D1": "1-3", "D2": "2-4"}.items():
        text = text.replace(f"\n{old}.", f"\n{new}.")
    assert read(text) == read(XD)
    assert "not the usual numbering" in warnings_of(text)


def test_a_comment_that_would_be_lost_is_noted():
    assert load(XD + "<!-- lost -->\n## Notes\n<!-- kept -->\n").comments == (19,)


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        (XD + "A9. Extra ~ ZOO", "p:19", 'the clue "A9" has no entry'),
        (XD + "D3. Extra", "p:19", 'the clue "D3" has no entry'),
        (XD + "A3. Again ~ WAY", "p:19", "3-Across already has a clue, on line 15"),
        (XD.replace("A3. Route ~ WAY\n", ""), "p:10", "3-Across, at row 3, column 1, has no clue"),
        (XD.replace("~ WAY", "~ WAX"), "p:15", 'is "WAX"; the grid has "WAY"'),
        (XD.replace("~ WAY", "~ WAYS"), "p:15", 'is "WAYS"; the grid has "WAY"'),
        (XD + "## Start\nX..\n...\n...", "p:20", "starts as X; the grid has C"),
        ("## Grid\nABC\n## Bars\n.|.\n## Clues\nA1. x ~ ABC", "p:6", "bar at row 1, column 2"),
        ("## Grid\nABC\n## Bars\n..|\n## Clues\nA1. x ~ ABC", "p:6", "bar at row 1, column 3"),
    ],
)
def test_a_puzzle_that_contradicts_itself_is_refused_with_the_line(text, where, cause):
    error = refusal(text)
    (problem,) = error.problems
    assert (error.status, problem.where) == (1, where)
    assert cause in problem.message and problem.hint


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        (XD.replace("O#O", "O#"), "p:9", "this row has 2 cells; the others have 3"),
        (XD.replace("O#O", "O # O"), "p:9", "it has a space"),
        (XD + "and so on", "p:19", "is not a clue"),
        (with_header("no colon"), "p:4", "is not a line of metadata"),
        (with_header("Rebus: SUN"), "p:4", "is not a rebus"),
        (with_header("Special: square"), "p:4", "is not a kind of special cell"),
        (XD + "## Bars\n...\n...", "p:21", "## Bars has 2 rows"),
        (XD + "## Bars\n...\n...\n..x", "p:22", '"x" is not a bar'),
        (XD + "## Start\n...\n.X.\n...", "p:21", "cannot be filled in"),
        ("## Metadata\nTitle: x\n", "p", "has no crossword grid"),
    ],
)
def test_a_file_that_cannot_be_understood_is_refused_with_the_line(text, where, cause):
    error = refusal(text)
    (problem,) = error.problems
    assert (error.status, problem.where) == (2, where)
    assert cause in problem.message and problem.hint


def test_every_problem_is_reported_in_one_run():
    error = refusal(XD.replace("~ WAY", "~ WAX").replace("D2.", "D7."))
    assert sorted(problem.where for problem in error.problems) == ["p:15", "p:17", "p:8"]
