import io

import pytest
from PIL import Image

from gridpress.engine.kinds.crossword.xd_writer import write_xd
from support.crosswords import board, layers, load, nyt, overlay, png, read, refusal

SUNDAY = [(0, 0), (0, 20), (3, 7), (10, 10), (10, 11), (17, 2), (20, 0), (20, 20)]


@pytest.fixture
def art(tmp_path):
    """The options that give pictures as overlays: `art(after=image)`."""

    def options(**images):
        for phase, image in images.items():
            (tmp_path / phase).write_bytes(image if isinstance(image, bytes) else png(image))
        return {"overlays": {phase: tmp_path / phase for phase in images}}

    return options


def blank(columns, rows, **body):
    cells = [{"type": 1, "answer": "A"}] * (columns * rows)
    return nyt(dimensions={"width": columns, "height": rows}, cells=cells, clues=[], **body)


def flat(colour, at=(0, 1)):
    image = overlay({}, scale=1)
    x, y = 3 + 10 * at[1], 3 + 10 * at[0]
    image.paste(colour, (x, y, x + 10, y + 10))
    return image


def tile(puzzle, at):
    return Image.open(io.BytesIO(puzzle.cell(at).decorations[-1].picture.data))


def test_a_sunday_board_gives_exactly_its_own_cells(art):
    image = overlay(dict.fromkeys(SUNDAY, "red"), 21, 21, side=23, scale=1)
    puzzle = read(blank(21, 21, board=board(21, 21, 23)), **art(after=image))
    found = {at: [(kind, phase) for kind, _, phase in each] for at, each in layers(puzzle).items()}
    assert found == {at: [("data", "after")] for at in SUNDAY}
    assert write_xd(puzzle).count("data=") == 1


def test_each_axis_is_scaled_by_itself(art):
    image = overlay({(4, 2): "red"}, 3, 5, side=55, scale=1).resize((350, 561), Image.NEAREST)
    puzzle = read(blank(3, 5, board=board(3, 5, 55)), **art(before=image))
    assert list(layers(puzzle)) == [(4, 2)]


def test_the_geometry_may_come_from_the_drawing_as_a_tree(art):
    def node(name, *children, **attributes):
        pairs = [{"name": k.replace("_", "-"), "value": v} for k, v in attributes.items()]
        return {"name": name, "attributes": pairs, "children": children}

    cell = node("g", node("rect", x="3.00", y="3.00", width="10.00", height="10.00"))
    tree = node(
        "svg", node("defs", node("rect")), node("g", cell, data_group="cells"), viewBox="0 0 36 36"
    )
    loaded = load(nyt(board=None, SVG=tree), **art(before=flat("red")))
    assert (layers(loaded.puzzle), loaded.warnings) == ({(0, 1): [("bg", "#FF0000", "before")]}, ())


def test_without_a_drawing_the_usual_board_is_assumed_aloud(art):
    loaded = load(blank(5, 5, board=None), **art(before=overlay({(4, 4): "red"}, 5, 5, 100, 1)))
    assert list(layers(loaded.puzzle)) == [(4, 4)]
    assert "does not draw its board" in str(loaded.warnings[0])


@pytest.mark.parametrize(
    ("at", "colour", "seen"),
    [
        ((0, 1), (255, 233, 168, 255), "#FFE9A8"),
        ((0, 1), (255, 0, 0, 51), "#FFCCCC"),
        ((1, 1), (255, 0, 0, 51), "#330000"),
    ],
)
def test_a_flat_tile_is_a_ground_as_it_looks_over_its_cell(art, at, colour, seen):
    assert layers(read(nyt(), **art(after=flat(colour, at)))) == {at: [("bg", seen, "after")]}


def test_a_flat_tile_goes_under_a_circle(art):
    source = nyt()
    source["body"][0]["cells"][1]["type"] = 2
    assert [kind for kind, *_ in layers(read(source, **art(before=flat("red"))))[0, 1]] == [
        "bg",
        "mark",
    ]


@pytest.mark.parametrize(("alpha", "kind"), [(255, "bg"), (100, "data")])
def test_a_flat_tile_over_a_picture_is_a_ground_only_if_it_hides_it(art, alpha, kind):
    puzzle = read(nyt(), **art(before=overlay({(0, 1): "red"}), after=flat((0, 0, 255, alpha))))
    assert [(k, phase) for k, _, phase in layers(puzzle)[0, 1]] == [
        ("data", "before"),
        (kind, "after"),
    ]


def test_white_art_on_a_block_stays_a_picture_and_is_never_read_as_text(art):
    puzzle = read(nyt(), **art(after=overlay({(1, 1): "white"})))
    assert [kind for kind, *_ in layers(puzzle)[1, 1]] == ["data"]
    image = tile(puzzle, (1, 1))
    assert (image.getpixel((10, 10)), image.getpixel((0, 0))[3]) == ((255, 255, 255, 255), 0)


def test_an_opaque_tile_keeps_its_colours(art):
    image = flat("white")
    image.putpixel((15, 5), (0, 128, 0))
    colours = tile(read(nyt(), **art(after=image)), (0, 1)).getcolors()
    assert sorted(colours) == [(1, (0, 128, 0, 255)), (99, (255, 255, 255, 255))]


def test_the_tiles_of_a_straddling_bar_reassemble_the_overlay(art):
    image = overlay({}, scale=1)
    image.paste("blue", (12, 3, 14, 14))
    puzzle, rebuilt = read(nyt(), **art(before=image)), Image.new("RGBA", image.size)
    for row, column in layers(puzzle):
        rebuilt.paste(tile(puzzle, (row, column)), (3 + 10 * column, 3 + 10 * row))
    assert len(layers(puzzle)) == 4
    assert rebuilt.tobytes() == image.tobytes()


def test_a_palette_picture_keeps_its_transparency(art):
    assert list(layers(read(nyt(), **art(after=overlay({(2, 0): "red"}).quantize())))) == [(2, 0)]


@pytest.mark.parametrize(
    ("image", "doubt"),
    [
        (overlay({}), "shows nothing in any cell"),
        (overlay({(0, 0): "red"}).resize((72, 36)), "is stretched"),
        (Image.new("RGBA", (36, 36), "red"), "lies on the board's outer border"),
    ],
)
def test_a_doubtful_overlay_is_warned_of(art, image, doubt):
    assert doubt in str(load(nyt(), **art(after=image)).warnings)


@pytest.mark.parametrize(
    ("source", "image", "cause"),
    [
        (nyt(), b"<html>", "not a whole PNG"),
        (nyt(), Image.new("RGBA", (2, 2)), "fewer pixels than the board has cells"),
        (nyt(board=board(2, 2, 10)), overlay({}), "do not fit its viewBox"),
    ],
)
def test_an_unusable_overlay_is_refused(art, source, image, cause):
    assert cause in str(refusal(source, **art(after=image)))
