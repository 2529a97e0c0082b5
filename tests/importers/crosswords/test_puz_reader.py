import pytest

from support.crosswords import (
    REBUS_AND_CIRCLE,
    ROWS,
    XD,
    clues,
    layers,
    letters,
    puz_file,
    read,
    refusal,
    unsummed,
    warnings_of,
)


def locked():
    source = puz_file(
        width=4, height=4, solution="ABCDEFGHIJKLMNOP", fill="-" * 16, clues=["x"] * 8
    )
    source.lock_solution(1234)
    return source.tobytes()


def test_gives_the_same_puzzle_as_xd_whatever_junk_surrounds_it():
    data = puz_file().tobytes()
    assert read(data) == read(b"junk" + data + b"\r\n") == read(XD)
    assert not warnings_of(data)


def test_rebuses_and_marks():
    marks = bytes([0x08, 0x10, 0, 0, 0, 0, 0, 0, 0x80])  # 0x10 is a solver's old mistake
    puzzle = read(puz_file(extensions=REBUS_AND_CIRCLE | {b"GEXT": marks}).tobytes())
    assert puzzle.clues[0].answers == ("CART",)
    assert layers(puzzle) == {
        (0, 0): [("mark", "shaded", "before")],
        (2, 2): [("mark", "circle", "before")],
    }


def test_a_locked_file_asks_for_its_key():
    assert "--key" in str(refusal(locked()))
    assert "the key 4321 does not open it" in str(refusal(locked(), key=4321))
    assert letters(read(locked(), key=1234)) == ("ABCD", "EFGH", "IJKL", "MNOP")


def test_a_key_that_was_not_needed_is_mentioned():
    assert "--key was not needed" in warnings_of(puz_file().tobytes(), key=1234)
    assert "--key was not needed" in warnings_of(XD, key=1234)


def test_an_absent_solution_is_not_read_as_letters():
    source = puz_file(solution="XXXX.XXXX", solution_state=2)
    assert letters(read(source.tobytes())) == ("???", "?#?", "???")


def test_a_colon_is_a_block_in_a_diagramless_and_otherwise_a_hidden_cell():
    fields = {"solution": "CATO:OWAY", "fill": "----:----"}
    assert letters(read(puz_file(**fields).tobytes()))[1] == "O_O"
    diagramless = puz_file(**fields, puzzletype=0x0401).tobytes()
    assert letters(read(diagramless)) == ROWS
    assert "not carried over: the diagramless form" in warnings_of(diagramless)


def test_text_in_windows_1252_and_in_utf_8():
    assert read(puz_file(title="\x93Café\x94").tobytes()).title == "“Café”"
    modern = puz_file(title="Ω", fileversion=b"2.0\0", version=b"2.0", encoding="UTF-8")
    assert read(modern.tobytes()).title == "Ω"


def test_clues_and_notes_stay_text():
    texts = ["{*a*} ~ B", "back\\slash", "two\r\nlines", ""]
    puzzle = read(puz_file(clues=texts, notes="One\r\n## Grid").tobytes())
    assert [clue.text for clue in puzzle.clues] == ["{*a*} ~ B", "", "back\\slash", "two\nlines"]
    assert puzzle.notes == ("One\n· ## Grid",)


def test_what_is_not_carried_over_is_listed():
    warnings = warnings_of(puz_file(fill="C---.----", extensions={b"MINE": b"x"}).tobytes())
    assert "the letters that a solver has filled in" in warnings
    assert 'the unknown section "MINE"' in warnings


def test_a_wrong_checksum_is_refused_unless_ignored():
    data = puz_file().tobytes().replace(b"Route", b"Rouse")
    assert "--ignore-checksums" in str(refusal(data))
    assert clues(read(data, ignore_checksums=True))["A3"] == "Rouse"
    assert "may be damaged" in warnings_of(data, ignore_checksums=True)


def test_blank_checksums_and_version_are_read_with_a_warning():
    data = unsummed(puz_file()).replace(b"1.3\0", bytes(4))
    assert read(data) == read(XD)
    assert "has no checksums" in warnings_of(data)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"clues": ["a", "b", "c"]}, "has 3 clues for 4 entries"),
        ({"extensions": REBUS_AND_CIRCLE | {b"RTBL": b" 7:AR;"}}, "row 1, column 2 is not in"),
        ({"extensions": {b"GEXT": b"\x80"}}, "GEXT section is incomplete"),
    ],
)
def test_nothing_is_guessed_from_a_damaged_file(fields, cause):
    assert cause in str(refusal(puz_file(**fields).tobytes()))


def test_a_file_cut_anywhere_in_its_grid_or_clues_is_refused():
    data = puz_file().tobytes()
    for end in range(14, data.index(b"Route") + 5):
        assert "cut short" in str(refusal(data[:end]))
