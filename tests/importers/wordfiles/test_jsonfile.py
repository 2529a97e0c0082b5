import json

import pytest

from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import PAIRS, SAVES, THEMES, save, themes_of

PUZZLES = [{"title": title, "words": words, "size": 16} for title, words in THEMES.items()]
BOOK = {"version": 1.0, "title": "Mix, Match, Play", "tags": ["fun"], "puzzles": PUZZLES}


@pytest.mark.parametrize(
    "value",
    [
        BOOK,
        PUZZLES,
        THEMES,
        PAIRS,
        {"themes": THEMES},
        {"title": "Mix", "categories": THEMES},
        {"title": "Mix", **THEMES},
        {"sections": [{"title": "One", "themes": PUZZLES}]},
        {title: ", ".join(words) for title, words in THEMES.items()},
        {title: {"words": words, "size": 9} for title, words in THEMES.items()},
        [{title: words} for title, words in THEMES.items()],
        [{"Words": words, "name": title, "tags": ["a"]} for title, words in THEMES.items()],
        [{"theme": t, "words": [{"word": w, "clue": "c"} for w in ws]} for t, ws in THEMES.items()],
        [{"category": theme, "word": word} for theme, word in PAIRS],
    ],
)
def test_shapes(tmp_path, value):
    assert themes_of(save(tmp_path / "a.json", json.dumps(value))) == THEMES


@pytest.mark.parametrize(
    "value",
    [
        ["Spain", None, "Peru"],
        {"words": ["Spain", "Peru"]},
        {"ES": "Spain", "PE": "Peru"},
        {"Spain": "It is next to France", "Peru": "Lima is its capital"},
        [{"code": "ES", "name": "Spain"}, {"code": "PE", "name": "Peru"}],
        ["Spain", {"word": "Peru", "confidence": "medium"}],
    ],
)
def test_one_list(tmp_path, value):
    assert themes_of(save(tmp_path / "a.json", json.dumps(value))) == {"A": ["Spain", "Peru"]}


def test_json_as_people_save_and_edit_it(tmp_path):
    text = json.dumps(BOOK, indent=1, ensure_ascii=False)
    edited = [f"```json\n{text}\n```", f"// mine\n{text}", text.replace("16", "16, /* big */")]
    edited += [text.replace('"', "”"), *(encode(text) for encode in SAVES.values())]
    for content in edited:
        assert themes_of(save(tmp_path / "a.json", content)) == THEMES


def test_lines_title_and_unread_keys_are_given(tmp_path):
    read = read_word_file(path := save(tmp_path / "a.json", json.dumps(BOOK, indent=1)))
    assert (read.title, read.lists[0].rows[0].where) == ("Mix, Match, Play", f"{path}:11")
    assert [one.subject for one in read.warnings] == ["version", "tags", "size"]


def test_a_repeated_key_loses_nothing(tmp_path):
    path = save(tmp_path / "a.json", '{"Pets": ["dog"], "Pets": ["cat", 7]}')
    assert themes_of(path) == {"Pets": ["dog"], "Pets 2": ["cat", "7"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": ["x"\n "y"]}', "a.json:2: is not valid JSON"),
        ("[" * 100_000, "nested over 50"),
        ("[" * 60 + "]" * 60, "nested over 50"),
        ("{}", "holds no words"),
        ("[{}]", "holds no words"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_word_file(save(tmp_path / "a.json", text))
