import io

import pytest
from PIL import Image

from gridpress.engine.kinds.crossword.pictures import as_png
from gridpress.engine.kinds.crossword.xd_writer import write_xd
from support.crosswords import XD, decorated, layers, read, refusal, warnings_of


def designed(rules, rows="K..\n.#.\n..."):
    return f"{XD}## Design\n\n{rules}\n\n{rows}\n"


@pytest.mark.parametrize(
    ("rules", "layer"),
    [
        ("<style>K { background: circle }</style>", ("mark", "circle")),
        ("<style>\nJ,\nK {\n  background: circle;\n}\n</style>", ("mark", "circle")),
        ("K { background: shaded }", ("mark", "shaded")),
        ("K { background-light: #fa0; background-dark: #001122 }", ("bg", "#FFAA00;#001122")),
    ],
)
def test_both_dialects_are_drawn(rules, layer):
    assert layers(read(designed(rules))) == {(0, 0): [(*layer, "before")]}


def test_puzzmos_bars_end_entries_and_version_4s_borders_do_not():
    text = "## Grid\nABCD\n## Design\nK {{ {} }}\n..K.\n"
    assert len(read(text.format("bar-left: true")).entries) == 2
    bordered = read(text.format("border-left: 2px"))
    assert len(bordered.entries) == 1
    assert [layer.kind for layer in bordered.cell((0, 2)).layers(solved=False)] == ["data"]


def test_a_picture_is_cut_over_the_cells_that_it_spans():
    image = Image.new("RGBA", (8, 4), "red")
    image.paste("blue", (4, 0, 8, 4))
    rule = f"K {{ background-image: url('{as_png(image).uri}'); background-size: 2 1 }}"
    puzzle = read(designed(rule))
    tiles = [puzzle.cell(at).design[0].picture.data for at in layers(puzzle)]
    assert list(layers(puzzle)) == [(0, 0), (0, 1)]
    colours = [Image.open(io.BytesIO(tile)).getpixel((2, 2))[:3] for tile in tiles]
    assert colours == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("K { glow: 'a;}b' }", "p:21: the design property \"glow: 'a;}b'\" is not drawn"),
        ("K { background-image: url(art.png) }", 'p:21: the picture "art.png" is not drawn'),
        ("J { background: circle }", 'p:23: ## Design has no rule for "K"'),
    ],
)
def test_what_is_not_drawn_is_warned_of(rules, cause):
    assert cause in warnings_of(designed(rules))


def test_a_fault_is_an_error_with_its_line():
    assert "never closed" in str(refusal(designed("K { background: circle")))
    assert "p:23: this row" in str(refusal(designed("K { background: circle }", "K.\n...\n...")))


def test_design_is_carried_through_beside_decorations():
    section = "## Design\n\nK { background: circle }\n\nK..\n...\n...\n"
    puzzle = read(decorated("S. bg=#FFEEDD") + section)
    assert [layer.kind for layer in puzzle.cell((0, 0)).layers(solved=False)] == ["mark", "bg"]
    assert write_xd(puzzle).endswith(f"A..\n...\n...\n\nA. bg=#FFEEDD\n\n{section}")
