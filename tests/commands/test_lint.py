import re

from gridpress.render.text.faces import packaged_face
from support.books import POOLS, prepared, write_book
from support.crosswords import decorated, picture

GARDEN = POOLS["Garden"]


def test_it_needs_no_browser_and_accounts_for_each_entry(gridpress, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_BROWSER", "no-such-program")
    pools = {"Garden": [*GARDEN, "wasp,flag", "ant", "Rose-bush"]}
    book = write_book(tmp_path, 1, contract='unusable = "skip"', pools=pools)
    run = gridpress("lint", book, "--entries")
    assert run.status == 0
    assert re.search(r"Garden +20 +4 +1 +1 +1 +\+4\n", run.out)
    assert re.search(r"unusable .*garden.csv:27: ANT .*3 letters", run.out)
    assert len(re.findall(r"garden.csv:\d+: [A-Z]", run.out.split("\n\n")[0])) == 27


def test_it_shows_shared_words_and_a_shared_root(gridpress, tmp_path):
    surf = ["surf shop", "windsurf", "body surf", "surfer", *POOLS["Seaside"][:16]]
    book = write_book(tmp_path, 2, pools={"Seaside": surf, "Garden": [*GARDEN, "pebble"]})
    run = gridpress("lint", book)
    assert run.status == 0 and 'shared by "Garden" and "Seaside": PEBBLE' in run.out
    assert "share SURF; that is allowed" in run.out


def test_a_missing_pool_names_the_near_miss_and_a_stray_file_is_reported(gridpress, tmp_path):
    files = {
        f"pools/part-one/{name}.csv": "\n".join(GARDEN) for name in ("roller-skating-70s", "x")
    }
    run = gridpress("lint", write_book(tmp_path, ["Roller Skating"], files=files))
    assert run.status == 2 and re.search(r"did you mean \S+roller-skating-70s.csv", run.err)
    assert re.search(r"x.csv: no theme uses this file", run.out)


def test_every_fault_comes_in_one_run(gridpress, tmp_path):
    pools = {
        "Garden": [*GARDEN, "slug,maybe"],
        "Seaside": [*POOLS["Seaside"], "pier 39", "mmmmmmmmmmmmm"],
        "Kitchen": POOLS["Kitchen"][:18],
    }
    run = gridpress("lint", write_book(tmp_path, pools=pools))
    assert run.status == 2
    for said in ('garden.csv:26: .*"maybe"', "seaside.csv:26: .*digit", "seaside.csv:27: .*wide"):
        assert re.search(said, run.err)
    assert "2 more" in run.err


def test_a_picture_without_alt_text_is_a_warning(gridpress, tmp_path):
    (tmp_path / "ring.xd").write_text(decorated(f"S. data={picture()}"))
    run = gridpress("lint", tmp_path / "ring.xd")
    assert run.status == 0 and "alt=" in run.out


def test_an_open_cell_too_dark_to_write_in_is_a_warning(gridpress, tmp_path):
    for phase, warned in (("before", True), ("after", False)):
        (tmp_path / "ring.xd").write_text(decorated(f"S. bg=#101060 {phase}"))
        assert ("too dark for a pencil" in gridpress("lint", tmp_path / "ring.xd").out) == warned


def test_a_font_with_no_bold_or_italic_is_a_warning(gridpress, tmp_path):
    files = {"own.ttf": packaged_face("Nunito", 400).path.read_bytes()}
    book = write_book(tmp_path, 1, 'font = "own.ttf"', files=files)
    assert "give bold_font and italic_font" in gridpress("lint", book).out
    write_book(book, 1, 'font = "own.ttf"\nbold_font = "own.ttf"\nitalic_font = "own.ttf"')
    assert gridpress("lint", book).out.endswith("The sources are sound.\n")
    fonts = prepared(book).draft.design.fonts
    assert {fonts[role].face.path.name for role in ("text", "bold", "italic")} == {"own.ttf"}


def test_a_flag_for_word_searches_is_refused_where_there_are_none(gridpress):
    run = gridpress("lint", "--kind", "sudoku", "--list", "side")
    assert (run.status, "--list: is for word searches" in run.err) == (2, True)


def test_many_flagged_entries_take_one_line_with_a_command_that_lists_them(gridpress, tmp_path):
    pools = {"Garden": [*POOLS["Garden"], *(f"{word},flag" for word in POOLS["Farm"])]}
    book = write_book(tmp_path, 1, pools=pools)
    said, command = gridpress("lint", book).out.split("24 flagged entries held back. To list them:")
    assert "garden.csv:" not in said + command
    assert "24 flagged entries to review" in gridpress(*command.splitlines()[0].split()[1:]).out


def test_it_says_when_it_has_made_only_some_of_the_puzzles(gridpress):
    def linted(count):
        return gridpress("lint", "--kind", "sudoku", "--size", "6", "--count", count).out

    assert "Only 1 of the 41 puzzles was made" in linted(41)
    assert linted(40).endswith("The sources are sound.\n")
