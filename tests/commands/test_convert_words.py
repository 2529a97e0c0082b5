import pytest

from gridpress.importers.crosswords.formats import load_crossword
from support.crisscrosses import OCEAN, RHYMES, pool_text
from support.crosswords import XD


@pytest.fixture
def words(tmp_path):
    (path := tmp_path / "ocean.csv").write_text(pool_text(OCEAN), "utf-8")
    return path


def test_words_and_clues_become_a_file_that_is_decorated_built_and_played(words, gridpress):
    xd = words.with_suffix(".xd")
    assert gridpress("convert", words, "-o", xd).status == 0
    puzzle, first = load_crossword(xd).puzzle, xd.read_text("utf-8")
    clues = dict(zip(puzzle.plain_words, (clue.text for clue in puzzle.clues), strict=True))
    assert clues == {word.upper().replace(" ", ""): clue for word, clue in OCEAN.items()}
    assert {cell.kind for _, cell in puzzle.cells()} == {"open", "omitted"}
    assert gridpress("convert", words, "-o", xd).status == 0 and xd.read_text("utf-8") == first
    rows = ("".join(".o"[cell.solution == "A"] for cell in row) for row in puzzle.grid)
    xd.write_text("\n".join([first, "## Decorations\n", *rows, "\no. mark=circle\n"]), "utf-8")
    assert gridpress("convert", words, "-o", xd).status == 0
    assert any(cell.decorations for _, cell in load_crossword(xd).puzzle.cells())
    assert "no findings" in gridpress("build", xd, "-o", words.with_name("out")).out
    assert gridpress("play", xd, "-o", words.with_suffix(".html")).status == 0
    again = gridpress("convert", words, "-o", xd, "--words", 6)
    assert again.status == 1 and "--force" in again.err


def test_words_alone_become_a_fill_in(tmp_path, gridpress):
    (source := tmp_path / "rhymes.txt").write_text("\n".join(RHYMES), "utf-8")
    assert gridpress("convert", source, "-o", tmp_path / "a.xd").status == 0
    puzzle = load_crossword(tmp_path / "a.xd").puzzle
    assert "6 letters – BATTER, LATTER, MATTER" in puzzle.notes[0]
    assert any(cell.given for _, cell in puzzle.cells())


def test_a_crossword_in_a_txt_file_is_still_a_crossword(tmp_path, gridpress):
    (source := tmp_path / "a.txt").write_text(XD, "utf-8")
    assert "3×3" in gridpress("convert", source, "-o", tmp_path / "a.xd").out
    assert "--seed: is for a word list" in gridpress("convert", source, "--seed", 2).err


def test_several_lists_and_a_crossword_s_flags_are_refused(words, gridpress):
    assert "--key: is for a crossword" in gridpress("convert", words, "--key", "1234").err
    words.write_text("theme,word\nPets,cat\nPets,rat\nTrees,oak\nTrees,ash\n", "utf-8")
    assert "holds 2 lists" in gridpress("convert", words, "-o", words.with_suffix(".xd")).err


def test_the_file_names_the_language_of_its_words(gridpress, tmp_path):
    words, xd = tmp_path / "w.csv", tmp_path / "w.xd"
    words.write_text("word,clue\nKATZE,Sie schnurrt\nTIGER,Gestreift\nZEBRA,Wildpferd\n", "utf-8")
    assert gridpress("convert", words, "-o", xd, "--language", "de").status == 0
    assert load_crossword(xd).puzzle.header("Language") == "de"


def test_clues_that_were_written_into_the_file_stay(gridpress, tmp_path):
    (words := tmp_path / "sea.txt").write_text("shark\nwhale\ncrab\nseal\n")
    out = tmp_path / "sea.xd"
    assert gridpress("convert", words, "-o", out).status == 0
    out.write_text(clued := out.read_text("utf-8").replace("5 letters", "A big one"), "utf-8")
    run = gridpress("convert", words, "-o", out)
    assert run.status == 2 and "clue" in run.err and "--force" in run.err
    assert "A big one" in clued and out.read_text("utf-8") == clued


@pytest.mark.parametrize(
    ("name", "text", "flags"),
    [
        ("a.csv", "x,y\nrojo,red\nverde,green\n", ["--columns", "x=clue,y=word"]),
        (
            "a.json",
            '[{"x": "rojo", "y": "red"}, {"x": "verde", "y": "green"}]',
            ["--columns", "x=clue,y=word"],
        ),
        ("a.txt", "#separator:tab\nrojo\tred\nverde\tgreen\n", ["--column", "2"]),
        ("a.jsonl", '{"word": "red", "clue": "rojo"}\n{"word": "green", "clue": "verde"}', []),
        ("a.md", "red\n: rojo\n\ngreen\n: verde\n", ["--layout", "list", "--kind", "crisscross"]),
    ],
)
def test_any_word_file_is_converted_with_the_flags_of_build(gridpress, tmp_path, name, text, flags):
    (tmp_path / name).write_text(text)
    run = gridpress("convert", tmp_path / name, "-o", tmp_path / "a.xd", *flags)
    assert run.status == 0, run.err
    written = (tmp_path / "a.xd").read_text()
    assert "rojo ~ RED" in written and "verde ~ GREEN" in written


def test_a_word_list_becomes_no_other_kind(gridpress, tmp_path):
    (tmp_path / "a.txt").write_text("red\ngreen\n")
    run = gridpress("convert", tmp_path / "a.txt", "-o", tmp_path / "a.xd", "--kind", "scramble")
    assert '--kind: cannot be "scramble"' in run.err


def test_what_the_word_file_leaves_out_is_said(gridpress, tmp_path):
    (tmp_path / "a.md").write_text("- red\n- ~~blue~~\n- green\n")
    run = gridpress("convert", tmp_path / "a.md", "-o", tmp_path / "a.xd")
    assert run.err.count('"blue" is struck out') == 1
