import pytest

from support.crosswords import CLUES, clues, ipuz, read, warnings_of

RUNS = {
    "A1": [(0, 0), (1, 0), (2, 0)],
    "A3": [(0, 2), (1, 2), (2, 2)],
    "D2": [(2, 0), (2, 1), (2, 2)],
}


def unplaced(puzzle):
    return [
        line for each in puzzle.sections if each.name == "Unplaced Clues" for line in each.lines
    ]


@pytest.mark.parametrize("first", [0, 1])
def test_cells_pin_a_clue_whether_counted_from_0_or_1(first):
    lists = {"Across": [], "Down": []}
    for label, run in RUNS.items():
        item = {"clue": CLUES[label][0], "cells": [[x + first, y + first] for x, y in run]}
        lists["Across" if label[0] == "A" else "Down"].insert(0, item)
    assert clues(read(ipuz(clues=lists))) == {"D1": ""} | {key: CLUES[key][0] for key in RUNS}


@pytest.mark.parametrize(
    ("lists", "kept"),
    [
        ({"Across": ["Only one"]}, ["Across: Only one"]),
        ({"Across": [[2, "Only down"]]}, ["2 Across: Only down"]),
        ({"Across": [[1, "One"], [1, "Other"]]}, ["1 Across: One", "1 Across: Other"]),
        ({"Diagonal": [[1, "Aslant"]]}, ["1 Diagonal: Aslant"]),
        (
            {"Across": [{"number": 1, "clue": "Part", "cells": [[1, 1], [2, 1]]}]},
            ["1 Across: Part"],
        ),
    ],
)
def test_a_clue_without_evidence_is_kept_aside_and_listed(lists, kept):
    source = ipuz(clues=lists | {"Down": [[1, "Moo"]]})
    assert clues(read(source)) == {"A1": "", "A3": "", "D1": "Moo", "D2": ""}
    assert unplaced(read(source)) == kept
    assert warnings_of(source).count("not carried over: the clue") == len(kept)


def test_linked_entries_point_at_each_other():
    item = {"number": 1, "clue": "Both", "continued": [{"direction": "Down", "number": 2}]}
    found = clues(read(ipuz(clues={"Across": [item]})))
    assert (found["A1"], found["D2"]) == ("With 2-Down: Both", "See 1-Across")


def test_clues_and_references_follow_the_files_own_numbers_to_the_usual_ones():
    source = ipuz(
        puzzle=[[3, 0, 1], [0, "#", 0], [2, 0, 0]],
        clues={"Across": [[2, "Low"], [3, "Meets 1-Down"]], "Down": [[1, "Right"], [3, "Left"]]},
    )
    assert clues(read(source)) == {"A1": "Meets 2-Down", "A3": "Low", "D1": "Left", "D2": "Right"}
    assert "the file's own cell numbers" in warnings_of(source)


def test_two_clues_in_one_run_imply_a_bar():
    items = [{"clue": text, "cells": [[x, 1], [x + 1, 1]]} for x, text in ((1, "a"), (3, "b"))]
    source = ipuz(
        dimensions={"width": 4, "height": 1},
        puzzle=[[1, 0, 2, 0]],
        solution=[list("GOON")],
        clues={"Across": items},
    )
    assert clues(read(source)) == {"A1": "a", "A2": "b"}
    assert "bars were added" in warnings_of(source)
