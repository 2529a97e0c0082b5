"""Every kind of puzzle, by every way in, with default settings, gives files that pass."""

import pytest

from gridpress.engine.kinds import KINDS
from gridpress.web.editor.starting import how_read
from support.books import POOLS
from support.crosswords import XD
from support.journeys import WAYS, bare_file, start_for
from support.lists import clued

WORDS = clued({word: f"Number {n} of many" for n, word in enumerate(POOLS["Garden"][:22], 1)})


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", KINDS)
def test_default_settings_give_files_that_pass(gridpress, tmp_path, kind, way):
    start = start_for(kind, tmp_path, WORDS, XD, "Week 3 Spelling")
    (folder := tmp_path / "work").mkdir()
    files = WAYS[way](gridpress, start, folder)
    assert files and all(path.stat().st_size for path in files)


def test_the_editor_takes_a_whole_list_of_short_words_as_the_command_line_does(tmp_path):
    words = "cat dog hen pig cow owl fox bee ant elk emu yak ram bat eel cod jay gnu mole moon"
    start = start_for("scramble", tmp_path, "\n".join(words.split()), "")
    assert how_read(start.file, {"kind": "scramble"})["words"] == "all"


def test_a_hidden_answer_that_the_pointer_spells_is_not_due_in_an_export(gridpress, tmp_path):
    clues = "word,clue\npage,A leaf\ngrape,A fruit\nplate,A dish\neagle,A bird"
    start = start_for("wordsearch", tmp_path, clues, "")._replace(every_word=True)
    assert WAYS["export"](gridpress, start, tmp_path / "out")


@pytest.mark.parametrize(("kind", "name"), [("scramble", "Answers"), ("crisscross", "Solutions")])
def test_a_lone_puzzle_may_be_named_like_the_key(gridpress, tmp_path, kind, name):
    start = start_for(kind, tmp_path, "harvest\nmeadow\ntractor\nscarecrow", "", name)
    assert bare_file(gridpress, start, tmp_path / "out")


@pytest.mark.parametrize("way", ["new_then_build", "editor"])
def test_a_file_that_is_named_for_an_answer_makes_a_sound_book(gridpress, tmp_path, way):
    start = start_for("scramble", tmp_path, "weather\ncloud\nthunder\nrainbow", "", "weather")
    (folder := tmp_path / "work").mkdir()
    assert WAYS[way](gridpress, start, folder)
