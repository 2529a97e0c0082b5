import pytest

from gridpress.engine.kinds.crossword.lint import lint_crossword, require_complete
from gridpress.engine.problems import InputError
from support.crosswords import XD, decorated, picture, read


def lint(text):
    return [f"{problem.where}: {problem.message}" for problem in lint_crossword(read(text))]


def test_a_sound_puzzle_has_no_warnings():
    assert lint(decorated(f"S. data={picture()} after", "S. alt=Red after")) == []


@pytest.mark.parametrize("alt", [(), ("S. alt=Of the other phase",)])
def test_a_picture_needs_alt_text_in_its_own_phase(alt):
    assert lint(decorated(f"S. data={picture()} after", *alt)) == [
        "p:23: the picture at row 1, column 1 has no alt= text for a screen reader."
    ]


def test_many_pictures_without_alt_text_are_counted():
    signs = "abcdefghijkl"
    lines = [f"{sign}. data={picture()}" for sign in signs]
    warnings = lint(
        "\n".join(["## Grid", signs, "## Clues", "A1. x", "## Decorations", signs, *lines])
    )
    assert warnings[10:] == ["p: alt= text is missing for 2 more pictures."]


def test_a_blank_clue_is_warned_of():
    assert lint(XD.replace("Route ", "")) == ["p:15: the clue for 3-Across is blank."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("## Grid\nAB", "the file has no clues"),
        ("## Grid\nAB\n## Clues\nA1. ~ AB", "every clue is blank"),
        ("## Grid\n??\n## Clues\nA1. x", "the file has no solution"),
        ("## Grid\nA?\n## Clues\nA1. x", "the solution lacks row 1, column 2"),
    ],
)
def test_an_incomplete_puzzle_is_refused_with_what_it_lacks(text, cause):
    with pytest.raises(InputError, match=cause):
        require_complete(read(text))
