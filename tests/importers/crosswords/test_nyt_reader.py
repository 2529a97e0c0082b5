import json

import pytest

from support.crosswords import XD, clues, layers, letters, nyt, read, refusal, warnings_of


def with_cell(at=1, **fields):
    source = nyt()
    source["body"][0]["cells"][at] = fields
    return source


def test_gives_the_same_grid_and_clues_as_xd():
    puzzle = read(nyt())
    assert (puzzle.grid, puzzle.clues) == (read(XD).grid, read(XD).clues)
    assert not warnings_of(nyt())


def test_whole_numbers_may_be_written_with_a_point():
    source = json.dumps(with_cell(type=2, answer="A"))
    assert read(json.loads(source, parse_int=float)) == read(source)


def test_metadata():
    extra = {"constructors": ["A", "B", "C"], "title": "R&amp;B", "notes": [{"text": "Note"}] * 2}
    assert dict(read(nyt() | extra).metadata) == {
        "Title": "R&B",
        "Author": "A, B and C",
        "Copyright": "© 2026",
        "Date": "2026-01-02",
        "Notes": "Note",
    }


def test_cell_types():
    assert layers(read(with_cell(type=2, answer="A"))) == {(0, 1): [("mark", "circle", "before")]}
    assert layers(read(with_cell(type=3, answer="A"))) == {(0, 1): [("mark", "shaded", "before")]}
    assert letters(read(with_cell(4, type=4)))[1] == "O_O"


@pytest.mark.parametrize(
    ("answer", "more", "readings"),
    [
        ("AR", ["A"], ("AR",)),
        ("A", ["U"], ("A", "U")),
        ("A/U", ["A", "U", "AU", "UA"], ("A", "U")),
        ("20/20", ["2", "20", "2020"], ("20/20",)),
        (None, ["A"], ("A",)),
        (None, [], ()),
    ],
)
def test_more_answers_are_readings_unless_they_are_shorthand(answer, more, readings):
    source = with_cell(type=1, answer=answer, moreAnswers={"valid": more})
    assert read(source).cell((0, 1)).readings == readings


def test_formatted_text_is_preferred_and_plain_text_stays_plain():
    source = nyt()
    first, second, *_ = source["body"][0]["clues"]
    first["text"] = [{"plain": "Q&A", "formatted": "<i>Q&A</i>"}]
    second["text"] = [{"plain": "<i> &amp;"}]
    del second["label"]
    found = clues(read(source))
    assert (found["A1"], found["A3"]) == ("{/Q&A/}", "<i> &amp;")


def test_a_list_beyond_across_and_down_is_kept_aside():
    source = nyt(clueLists=[{"name": "Around", "clues": [4]}])
    ring = {"cells": [0, 1, 2, 5, 8], "direction": "Across", "text": [{"plain": "Corner"}]}
    source["body"][0]["clues"].append(ring)
    assert read(source).clues == read(XD).clues
    assert 'not carried over: the clue "Around", "Corner"' in warnings_of(source)


def test_art_that_was_not_given_is_missing_and_its_address_is_counted_from_1():
    source = nyt(["first.png", "second.png"], overlays={"afterSolve": 2})
    warnings = warnings_of(source)
    assert "has art that is missing" in warnings and "--overlay-after FILE" in warnings
    assert "second.png" in warnings and "first.png" not in warnings


@pytest.mark.parametrize(
    ("source", "lost"),
    [
        (with_cell(type=9, answer="A"), 'the cell type "9"'),
        (nyt(overlays={"midway": 1}), 'the overlay "midway"'),
        (nyt(sound="chime"), 'the field "sound"'),
    ],
)
def test_what_is_not_carried_over_is_listed(source, lost):
    assert f"not carried over: {lost}" in warnings_of(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"body": []}, "holds 0 items"),
        (nyt(cells=[{}]), "has 1 cell for a grid of 3×3"),
        (nyt(clues=[{"cells": ["x"]}]), "a clue's cell should be a whole number"),
    ],
)
def test_a_malformed_file_is_refused_by_its_field(source, cause):
    assert cause in str(refusal(source))
