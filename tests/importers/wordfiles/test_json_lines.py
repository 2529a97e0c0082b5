import json

import pytest

from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import PAIRS, THEMES, save, themes_of

CLUES = {"flag": "red, white, blue", "cat": "It purrs", "dog": "It barks at night"}


def lines(values):
    return "".join(f"{json.dumps(value)}\n" for value in values)


def clues_of(path):
    return {row.text: row.clue for one in read_word_file(path).lists for row in one.rows}


@pytest.mark.parametrize("name", ["a.jsonl", "a.ndjson", "a.json", "a.txt"])
def test_a_word_or_a_theme_on_each_line(tmp_path, name):
    words = lines({"theme": theme, "word": word} for theme, word in PAIRS)
    themes = lines({"title": theme, "words": words} for theme, words in THEMES.items())
    for text in (words, themes):
        assert themes_of(save(tmp_path / name, text)) == THEMES


@pytest.mark.parametrize("keys", [("word", "clue"), ("answer", "question"), ("term", "definition")])
@pytest.mark.parametrize("count", [1, 3])
def test_a_clue_with_commas_is_no_list(tmp_path, keys, count):
    pairs = list(CLUES.items())[:count]
    text = lines(dict(zip(keys, pair, strict=True)) for pair in pairs)
    assert clues_of(save(tmp_path / "a.jsonl", text)) == dict(pairs)


@pytest.mark.parametrize("pairs", [CLUES, {"dog": "chien", "cat": "chat", "cow": "vache"}])
def test_an_object_of_words_and_clues(tmp_path, pairs):
    assert clues_of(save(tmp_path / "a.json", json.dumps(pairs))) == pairs


def test_a_list_beside_each_word_is_named(tmp_path):
    text = lines({"word": word, "clue": clue, "rhymes": ["x", "y"]} for word, clue in CLUES.items())
    read = read_word_file(save(tmp_path / "a.jsonl", text))
    assert ["rhymes" in one.message for one in read.warnings] == [True]


def test_tags_from_a_web_page_are_taken_out(tmp_path):
    path = save(tmp_path / "a.jsonl", lines([{"word": "<b>cat</b>", "clue": "It purrs<br>a lot"}]))
    assert clues_of(path) == {"cat": "It purrs a lot"}
    assert [one.check for one in read_word_file(path).warnings] == ["text-mended"]


def test_a_broken_line_is_named(tmp_path):
    with pytest.raises(InputError, match=r"a\.jsonl:2: is not valid JSON"):
        read_word_file(save(tmp_path / "a.jsonl", '{"word": "cat"}\n{"word" "dog"}\n'))
