"""`gridpress convert`, as its users run it."""

import json

import pytest

from support.crosswords import (
    ROWS,
    XD,
    decorated,
    ipuz,
    layers,
    letters,
    nyt,
    overlay,
    png,
    puz_file,
    read,
)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.xd"


@pytest.fixture
def convert(gridpress, tmp_path, out):
    def run(source, *options, after=None):
        source = json.dumps(source) if isinstance(source, dict) else source
        (path := tmp_path / "in").write_bytes(
            source.encode() if isinstance(source, str) else source
        )
        if after:
            (tmp_path / "art.png").write_bytes(png(overlay(after)))
            options = (*options, "--overlay-after", tmp_path / "art.png")
        return gridpress("convert", path, "-o", out, *options)

    return run


def add_lines(path, *lines):
    path.write_text(path.read_text("utf-8") + "\n".join(lines) + "\n", "utf-8")


@pytest.mark.parametrize("source", [XD, puz_file().tobytes(), ipuz(), nyt()], ids=range(4))
def test_every_format_converts_and_records_the_version(convert, out, source):
    run = convert(source)
    assert (run.status, run.err) == (0, "")
    assert run.out == f"Wrote {out}: 3×3, 4 clues, 0 decorated cells.\n"
    assert letters(read(out.read_bytes())) == ROWS
    assert "\nConverter: gridpress 1\n" in out.read_text("utf-8")


def test_converting_again_gives_the_same_bytes(convert, out):
    art = {(0, 0): "red", (1, 1): "white"}
    convert(nyt(), after=art)
    first = out.read_bytes()
    assert "changed" not in convert(nyt(), after=art).text
    assert out.read_bytes() == first
    out.unlink()
    convert(first)
    assert out.read_bytes() == first


def test_both_overlay_options(convert, out, tmp_path):
    (before := tmp_path / "before.png").write_bytes(png(overlay({(0, 0): "red"})))
    source = nyt(["a.png", "b.png"], overlays={"beforeStart": 1, "afterSolve": 2})
    run = convert(source, "--overlay-before", before, after={(1, 1): "white"})
    phases = {at: stack[0][2] for at, stack in layers(read(out.read_bytes())).items()}
    assert phases == {(0, 0): "before", (1, 1): "after"}
    assert "art that is missing" not in run.err and run.err.count("has no alt= text") == 2


def test_losses_are_listed(convert):
    assert "art that is missing" in convert(nyt(["a.png"], overlays={"afterSolve": 1})).err
    assert "in:19: not carried over: a comment" in convert(XD + "<!-- mine -->").err


def test_a_locked_puz_writes_nothing_without_its_key(convert, out):
    source = puz_file(
        width=4, height=4, solution="ABCDEFGHIJKLMNOP", fill="-" * 16, clues=["x"] * 8
    )
    source.lock_solution(1234)
    for options in ((), ("--key", "1235"), ("--key", "12")):
        run = convert(source.tobytes(), *options)
        assert run.status == 2 and "--key" in run.err and not out.exists()
    assert convert(source.tobytes(), "--key", "1234").status == 0
    assert letters(read(out.read_bytes()))[0] == "ABCD"


@pytest.mark.parametrize(
    ("source", "change"),
    [
        (XD.replace("CAT", "CUT"), "its solution at row 1, column 2"),
        (XD.replace("O#O", "O_O"), "its geometry at row 2, column 2"),
        (XD + "## Bars\n...\n..|\n...", "its geometry at row 2, column 3"),
        ("## Grid\nCAT", "its geometry from 3×3 to 3×1"),
    ],
    ids=range(4),
)
def test_another_geometry_or_solution_is_refused_unless_forced(convert, out, source, change):
    convert(XD)
    before = out.read_bytes()
    run = convert(source)
    assert (run.status, out.read_bytes()) == (1, before)
    assert f"converting would change {change}" in run.err
    assert convert(source, "--force").status == 0
    assert read(out.read_bytes()).grid == read(source).grid


def test_the_authors_lines_follow_their_cells_and_each_changed_decoration_is_listed(convert, out):
    convert(nyt(), after={(1, 1): "white", (2, 0): "red", (2, 2): "green"})
    add_lines(out, "A. alt=A moon after", "A. text=O after", "## Mine", "kept")
    run = convert(nyt(), after={(0, 0): "blue", (1, 1): "yellow", (2, 2): "green"})
    puzzle = read(out.read_bytes())
    assert layers(puzzle)[1, 1][1:] == [("alt", "A moon", "after"), ("text", "O", "after")]
    assert puzzle.sections[0].lines == ("kept",)
    changes = [line.split(": ", 2)[1:] for line in run.out.splitlines()[:-1]]
    assert [(where, what.count("removed"), what.count("added")) for where, what in changes] == [
        ("decoration at row 1, column 1", 0, 1),
        ("decoration at row 2, column 2", 1, 1),
        ("decoration at row 3, column 1", 1, 0),
    ]


def test_the_authors_lines_survive_on_a_cell_that_the_source_leaves_plain(convert, out):
    convert(XD)
    out.write_text(decorated("S. text=★", "S. alt=A star"), "utf-8")
    run = convert(XD)
    assert run.status == 0 and "decoration at" not in run.out
    assert layers(read(out.read_bytes())) == {
        (0, 0): [("text", "★", "before"), ("alt", "A star", "before")]
    }


def test_a_change_of_phase_or_order_is_listed(convert):
    convert(decorated("S. mark=circle", "S. bg=#FF0000"))
    assert "reordered" in convert(decorated("S. bg=#FF0000", "S. mark=circle")).out
    assert (
        'added "bg=#FF0000 after"'
        in convert(decorated("S. bg=#FF0000 after", "S. mark=circle")).out
    )


def test_text_that_the_source_has_reworded_is_not_stacked_in_silence(convert, out):
    convert(decorated("S. text=Old"))
    run = convert(decorated("S. text=New"))
    assert {value for _, value, _ in layers(read(out.read_bytes()))[0, 0]} == {"Old", "New"}
    assert 'row 1, column 1 keeps "text=Old" beside the source\'s "text=New"' in run.err


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("Route", "My own clue", "clue 3-Across"),
        ("Ring", "My title", 'the header "Title"'),
        ("Title: Ring\n", "", 'the header "Title"'),
        ("## Grid", "<!-- mine -->\n## Grid", "the comment on line"),
        ("mark=circle", "bg=#FF0000", "a decoration at row 1, column 1"),
    ],
)
def test_an_edit_is_lost_only_by_force(convert, out, old, new, named):
    source = decorated("S. mark=circle")
    convert(source)
    first = out.read_text("utf-8")
    out.write_text(edited := first.replace(old, new), "utf-8")
    run = convert(source)
    assert run.status == 2 and named in run.err and "--force" in run.err
    assert out.read_text("utf-8") == edited
    assert convert(source, "--force").status == 0 and out.read_text("utf-8") == first


def test_what_the_source_has_changed_is_listed_with_its_old_wording(convert, out):
    convert(XD)
    add_lines(out, "## Mine", "kept")
    listed = convert(XD.replace("Route", "Path").replace("Ring", "Loop")).out
    assert 'clue 3-Across: was "Route"' in listed and '"Title": was "Ring"' in listed
    assert "kept" in out.read_text("utf-8")


def test_a_file_of_the_authors_own_is_not_converted_over(convert, out):
    out.write_text(XD, "utf-8")
    assert "did not write it" in convert(XD).err and out.read_text("utf-8") == XD


def test_without_its_record_a_file_is_converted_over_if_nothing_is_lost(convert, out):
    convert(XD)
    out.with_name(".gridpress.json").unlink()
    assert convert(XD.replace("Route", "Path")).status == 2
    assert convert(XD).status == 0


def test_a_file_that_cannot_be_read_is_not_overwritten(convert, out):
    out.write_text("My shopping list")
    run = convert(XD)
    assert run.status == 2 and "--force" in run.err and out.read_text() == "My shopping list"


def test_without_a_name_the_output_is_never_the_source(gridpress, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.puz").write_bytes(puz_file().tobytes())
    assert gridpress("convert", "p.puz").out.startswith("Wrote p.xd")
    add_lines(tmp_path / "p.xd", "<!-- mine -->")
    assert gridpress("convert", tmp_path / "p.xd").status == 2
    assert "mine" in (tmp_path / "p.xd").read_text("utf-8")


def test_the_output_cannot_be_a_source_of_another_kind(gridpress, tmp_path):
    (path := tmp_path / "p.puz").write_bytes(puz_file().tobytes())
    run = gridpress("convert", path, "-o", path, "--force")
    assert run.status == 2 and path.read_bytes() == puz_file().tobytes()
