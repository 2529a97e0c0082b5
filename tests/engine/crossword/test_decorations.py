import base64
import io

import pytest
from PIL import Image

from gridpress.engine.kinds.crossword.lint import lint_crossword
from gridpress.engine.kinds.crossword.xd_writer import write_xd
from support.crosswords import XD, decorated, layers, picture, read, refusal, warnings_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><text>50% é</text></svg>'


def only_layer(*lines):
    (layer,) = read(decorated(*lines)).cell((0, 0)).decorations
    return layer


def written_definitions(puzzle):
    return [
        line for line in write_xd(puzzle).partition("## Decorations")[2].split("\n") if " " in line
    ]


def test_layers_keep_their_order_and_phase_and_blocks_take_them():
    text = decorated(
        "S. bg=#FFE9A8;#5A4A10",
        "o. mark=circle before",
        "S. text=★ after",
        "S. alt=A star appears after",
        "S. fg=#112233",
        rows=("o..", ".S.", "..."),
    )
    puzzle = read(text)
    assert layers(puzzle) == {
        (0, 0): [("mark", "circle", "before")],
        (1, 1): [
            ("bg", "#FFE9A8;#5A4A10", "before"),
            ("text", "★", "after"),
            ("alt", "A star appears", "after"),
            ("fg", "#112233", "before"),
        ],
    }
    block = puzzle.cell((1, 1))
    assert [layer.kind for layer in block.layers(solved=False)] == ["bg", "fg"]
    assert [layer.kind for layer in block.layers(solved=True)] == ["bg", "text", "fg"]
    assert (puzzle.alts("before"), puzzle.alts("after")) == ((), ("A star appears",))


def test_rows_and_definitions_may_be_interleaved():
    mixed = XD + "## Decorations\nS. mark=circle\nS..\n\n...\nS. text=a b\n..S\n"
    assert read(mixed) == read(
        decorated("S. mark=circle", "S. text=a b", rows=("S..", "...", "..S"))
    )


def test_one_colour_serves_light_and_dark():
    one, two = only_layer("S. bg=#aabbcc"), only_layer("S. fg=#000000;#FFFFFF")
    assert (one.light, one.dark, two.light, two.dark) == (
        "#aabbcc",
        "#aabbcc",
        "#000000",
        "#FFFFFF",
    )


@pytest.mark.parametrize(
    ("line", "value", "phase", "written"),
    [
        ("text=after", "after", "before", "text=after before"),
        ("text=the day after", "the day", "after", "text=the day after"),
        ("text=the day after before", "the day after", "before", "text=the day after before"),
        ("text=before after", "before", "after", "text=before after"),
        ("text=a=b; c before", "a=b; c", "before", "text=a=b; c"),
    ],
)
def test_a_last_word_is_the_phase_when_a_value_stands_before_it(line, value, phase, written):
    layer = only_layer(f"S. {line}")
    assert (layer.value, layer.phase) == (value, phase)
    assert written_definitions(read(decorated(f"S. {line}"))) == [f"A. {written}"]


@pytest.mark.parametrize("sign", ["#", "_", "=", "é", "😀", "\u0301", "א"])
def test_a_design_character_is_any_code_point(sign):
    puzzle = read(decorated(f"{sign}. mark=circle", rows=(sign * 2 + ".", "...", "...")))
    assert list(layers(puzzle)) == [(0, 0), (0, 1)]


def test_cells_with_the_same_layers_share_a_character():
    puzzle = read(decorated("S. mark=circle", "T. mark=circle", rows=("S.T", "...", "...")))
    assert write_xd(puzzle).endswith("## Decorations\n\nA.A\n...\n...\n\nA. mark=circle\n")


def test_pictures_are_png_jpeg_or_svg_in_either_encoding():
    Image.new("RGB", (2, 2)).save(jpeg := io.BytesIO(), "JPEG")
    cases = {
        f"image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}": jpeg.getvalue(),
        f"image/svg+xml;base64,{base64.b64encode(SVG.encode()).decode()}": SVG.encode(),
        "image/svg+xml," + SVG.replace("%", "%25").replace("<", "%3C"): SVG.encode(),
        picture(): base64.b64decode(picture().partition(",")[2]),
    }
    for value, data in cases.items():
        assert only_layer(f"S. data={value} after").picture.data == data


def test_an_unknown_kind_is_kept_not_drawn_and_warned_of():
    puzzle = read(decorated("S. txet=Hi after"))
    assert puzzle.cell((0, 0)).layers(solved=True) == ()
    assert written_definitions(puzzle) == ["A. txet=Hi after"]
    (warning,) = lint_crossword(puzzle)
    assert (warning.where, warning.hint) == ("p:23", 'did you mean "text"?')


def test_a_definition_that_no_cell_uses_is_warned_of():
    text = decorated("S. mark=circle", "T. mark=shaded")
    assert 'p:24: no cell has the design character "T"' in warnings_of(text)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (decorated("S. mark=circle", rows=("S..", "....", "...")), 21, "has 4 cells"),
        (decorated("S. mark=circle", rows=("S..", "...")), 21, "has 2 rows"),
        (decorated("S. mark=circle", rows=("S..", "...", "...", "...")), 23, "has 4 rows"),
        (decorated("S. mark=circle", rows=()), 20, "has 0 rows"),
        (decorated("S. mark=circle", rows=("S..", "..x", "...")), 21, '"x" is not defined'),
        (decorated("S. mark=circle", "S.bg=#FFFFFF"), 24, "lacks a space"),
        (decorated("S. mark=circle", "S. circle"), 24, "is not a definition"),
        (decorated("S. mark=square"), 23, "is not a mark"),
        (decorated("S. text="), 23, "has no value"),
        (decorated("S. bg=red"), 23, "is not a colour"),
        (decorated("S. fg=#FFF"), 23, "is not a colour"),
        (decorated("S. bg=#FFFFFF;"), 23, "is not a colour"),
        (decorated("S. data=text/html,<b>"), 23, "is not a PNG, JPEG or SVG"),
        (decorated("S. data=image/png;hex,00"), 23, "encoding"),
        (decorated("S. data=image/png;base64,!!!!"), 23, "not valid base64"),
        (decorated(f"S. data={picture()[:-40]}"), 23, "not a whole PNG"),
        (decorated(f"S. data={picture().replace('png', 'jpeg', 1)}"), 23, "not a whole JPEG"),
        (decorated("S. data=image/svg+xml,<svg"), 23, "not well-formed"),
        (decorated("S. data=image/svg+xml,<svg/>"), 23, "would not draw"),
        (decorated(f"S. data=image/svg+xml,<!DOCTYPE s [<!ENTITY a 'b'>]>{SVG}"), 23, "entities"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_fault_is_an_error_with_its_line(text, line, cause):
    (problem,) = refusal(text).problems
    assert problem.where == f"p:{line}"
    assert cause in problem.message and problem.hint
