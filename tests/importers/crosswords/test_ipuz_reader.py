import json

import pytest

from support.crosswords import (
    ROWS,
    XD,
    clues,
    ipuz,
    layers,
    letters,
    picture,
    read,
    refusal,
    warnings_of,
)


def styled(style, **fields):
    return ipuz(puzzle=[[1, {"cell": 0, "style": style}, 2], [0, "#", 0], [3, 0, 0]], **fields)


def solved_with(value):
    return ipuz(solution=[["C", value, "T"], list("O#O"), list("WAY")])


def with_first_clue(item, **fields):
    source = ipuz(**fields)
    source["clues"]["Across"][0] = item
    return source


def test_gives_the_same_puzzle_as_xd_with_or_without_its_wrapper():
    source = ipuz(author="Gridpress")
    assert read(source) == read(f"ipuz({json.dumps(source)})\n") == read(XD)
    assert not warnings_of(source)


def test_block_and_empty_can_be_renamed_and_null_is_omitted():
    source = ipuz(
        block="*",
        empty=":",
        puzzle=[["1", ":", "2"], [":", "*", None]],
        solution=[list("CAT"), ["O", "*", None]],
        dimensions={"width": 3, "height": 2},
        clues={},
    )
    assert letters(read(source)) == ("CAT", "O#_")


@pytest.mark.parametrize(
    ("value", "readings"),
    [
        ("ar", ("AR",)),
        (["A", "U"], ("A", "U")),
        ({"value": "A", "other": 1}, ("A",)),
        ({"Across": "A", "Down": "U"}, ("A", "U")),
        (0, ()),
    ],
)
def test_solution_values(value, readings):
    assert read(solved_with(value)).cell((0, 1)).readings == readings


def test_a_solution_is_optional():
    assert letters(read(ipuz(solution=None))) == ("???", "?#?", "???")


def test_a_value_in_the_puzzle_is_a_given_letter():
    source = ipuz(puzzle=[[1, {"cell": 0, "value": "a"}, 2], [0, "#", 0], [3, 0, 0]])
    assert read(source).cell((0, 1)).given == "A"


@pytest.mark.parametrize(
    ("style", "layer"),
    [
        ({"shapebg": "circle"}, ("mark", "circle")),
        ({"shapebg": "Circle"}, ("mark", "circle")),
        ({"highlight": True}, ("mark", "shaded")),
        ({"color": "ffe9a8"}, ("bg", "#FFE9A8")),
        ({"color": "#000011"}, ("bg", "#000011")),
        ({"color": "000011"}, ("bg", "#000011")),
        ({"colortext": "AA0000"}, ("fg", "#AA0000")),
        ({"label": "★"}, ("text", "★")),
        ({"imagebg": f"data:{picture()}"}, ("data", picture())),
    ],
)
def test_styles_become_decorations_and_the_solutions_show_after(style, layer):
    assert layers(read(styled(style))) == {(0, 1): [(*layer, "before")]}
    assert layers(read(styled("s", styles={"s": style}))) == {(0, 1): [(*layer, "before")]}
    assert layers(read(solved_with({"value": "A", "style": style}))) == {
        (0, 1): [(*layer, "after")]
    }


def test_numbered_colours_differ():
    assert len({layers(read(styled({"color": n})))[0, 1][0] for n in range(1, 9)}) == 8


def test_a_block_can_be_styled():
    block = {"cell": "#", "style": {"color": "FF0000"}}
    puzzle = read(ipuz(puzzle=[[1, 0, 2], [0, block, 0], [3, 0, 0]]))
    assert (letters(puzzle), layers(puzzle)) == (ROWS, {(1, 1): [("bg", "#FF0000", "before")]})


def test_bars_on_the_right_and_below_belong_to_the_neighbour():
    puzzle = read(styled({"barred": "LRB"}, clues={}))
    assert [at for at, cell in puzzle.cells() if cell.bar_left] == [(0, 1), (0, 2)]
    assert [at for at, cell in puzzle.cells() if cell.bar_top] == [(1, 1)]


@pytest.mark.parametrize(
    ("html", "markup"),
    [
        ("<b>a <EM>b</EM></b>", "{*a *}{/{*b*}/}"),
        ("H<sub>2</sub>O<br/>x", "H{~2~}O{\\\\}x"),
        ("R&amp;B, rock&reggae, &#233;", "R&B, rock&reggae, é"),
        ("1 < 2 <sigh>", "1 < 2 <sigh>"),
    ],
)
def test_html_becomes_markup(html, markup):
    assert clues(read(with_first_clue([1, html])))["A1"] == markup


def test_enumerations_and_hints():
    item = {"number": "1", "clue": "Pet", "enumeration": "1 2", "hints": ["Purrs"]}
    clue = read(with_first_clue(item)).clues[0]
    assert (clue.text, clue.metadata) == ("Pet (1,2)", (("Hints", "Purrs"),))
    assert read(with_first_clue(item, showenumerations=False)).clues[0].text == "Pet"


def test_metadata():
    puzzle = read(ipuz(date="1/2/2026", intro="First", notes="Second", explanation="Later"))
    assert (puzzle.header("Date"), puzzle.header("Explanation")) == ("2026-01-02", "Later")
    assert puzzle.notes == ("First", "Second")


@pytest.mark.parametrize(
    ("source", "lost"),
    [
        (styled({"shapebg": "star"}), 'the shape "star" (row 1, column 2)'),
        (styled({"imagebg": "art.png"}), 'the picture at "art.png"'),
        (styled({"imagebg": "data:image/png;base64,AAAA"}), "a picture, because"),
        (styled({"mark": {"TR": "a"}}), "the small labels"),
        (styled({"color": "teal"}), 'the colour "teal"'),
        (styled({"dotted": "T"}), 'the style "dotted"'),
        (styled("missing"), 'the style "missing"'),
        (ipuz(zones=[[1]]), 'the field "zones"'),
        (ipuz(title="<i>Ring</i>"), "the styles, links and pictures in title"),
        (ipuz(kind=["http://ipuz.org/crossword/diagramless#1"]), "the diagramless form"),
        (ipuz(clues={"Across:Waagerecht": [[1, "x"]]}), 'the heading "Waagerecht"'),
        (with_first_clue({"number": 1, "clue": "x", "image": "a.png"}), 'the "image" of clues'),
    ],
)
def test_what_is_not_carried_over_is_listed(source, lost):
    assert f"not carried over: {lost}" in warnings_of(source)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": ["http://ipuz.org/sudoku#1"]}, "not a crossword"),
        ({"dimensions": {"width": 4, "height": 3}}, "puzzle is not 3 rows of 4 cells"),
        ({"dimensions": {"width": "wide", "height": 3}}, "dimensions.width should be a whole"),
        ({"solution": ["CAT", "O#O", "WAY"]}, "a row of solution should be a list"),
        ({"clues": [1]}, "clues should be a JSON object"),
    ],
)
def test_a_malformed_file_is_refused_by_its_field(fields, cause):
    assert cause in str(refusal(ipuz(**fields)))
