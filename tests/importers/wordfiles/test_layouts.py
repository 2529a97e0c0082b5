import csv

import pytest

from gridpress.engine.problems import InputError
from gridpress.engine.words.damage import damage
from gridpress.importers.wordfiles.model import LAYOUTS
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import (
    COLUMNS,
    PAIRS,
    ROWS,
    SAVES,
    THEMES,
    as_csv,
    save,
    save_workbook,
    themes_of,
)

MERGED = [[theme if word == THEMES[theme][0] else "", word] for theme, word in PAIRS]
TABLES = {
    "pairs": ("pairs", PAIRS),
    "header": ("pairs", [["theme", "word"], *PAIRS]),
    "header-typed-loosely": ("pairs", [[" CATEGORY ", "Words: "], *PAIRS]),
    "header-in-spanish": ("pairs", [["Categoría", "Palabra"], *PAIRS]),
    "header-unknown": ("pairs", [["Chapter", "Thing"], *PAIRS]),
    "header-half-known": ("pairs", [["Chapter", "Word"], *PAIRS]),
    "header-other-half": ("pairs", [["Topic", "Thing"], *PAIRS]),
    "word-first": ("pairs", [pair[::-1] for pair in PAIRS]),
    "with-ids": ("pairs", [[n, *pair] for n, pair in enumerate(PAIRS, 1)]),
    "with-clues": ("pairs", [[*p, f"a clue for number {n}"] for n, p in enumerate(PAIRS)]),
    "with-confidences": ("pairs", [[*pair, "high"] for pair in PAIRS]),
    "more-columns": (
        "pairs",
        [["id", "word", "level", "theme"], *([n, w, "easy", t] for n, (t, w) in enumerate(PAIRS))],
    ),
    "merged-cells": ("pairs", MERGED),
    "merged-cells-header": ("pairs", [["Theme", "Word"], *MERGED]),
    "columns": ("columns", COLUMNS),
    "columns-numbered": ("columns", [[n or "#", *row] for n, row in enumerate(COLUMNS)]),
    "columns-numbered-no-name": ("columns", [[n or "", *row] for n, row in enumerate(COLUMNS)]),
    "columns-numbered-inside": (
        "columns",
        [COLUMNS[0], *([c and f"{n}. {c}" for c in row] for n, row in enumerate(COLUMNS[1:], 1))],
    ),
    "columns-spaced": ("columns", [[a, "", b, "", c] for a, b, c in COLUMNS]),
    "columns-remarks": (
        "columns",
        [[*row, "checked" if n else "Remarks"] for n, row in enumerate(COLUMNS)],
    ),
    "rows": ("rows", ROWS),
    "rows-numbered": ("rows", [[n, *row] for n, row in enumerate(ROWS, 1)]),
    "rows-header": ("rows", [["Title", *(f"Word {n}" for n in range(1, 9))], *ROWS]),
    "rows-short-header": ("rows", [["theme", "words"], *ROWS]),
    "rows-in-a-cell": ("rows", [[t, ", ".join(words)] for t, words in THEMES.items()]),
    "rows-in-a-cell-header": (
        "rows",
        [["Title", "Words"], *([t, "\n".join(words)] for t, words in THEMES.items())],
    ),
}
CHANGES = {
    "as-is": lambda rows: rows,
    "title": lambda rows: [["My puzzle book"], *rows],
    "title-and-gap": lambda rows: [["Puzzles", ""], ["", ""], *rows],
    "details": lambda rows: [["# Exported: 2020-12-09"], ["# Source: Me"], *rows],
    "details-in-cells": lambda rows: [["Author:", "Me"], ["Date", "2020-12-09"], [], *rows],
    "empty-rows": lambda rows: [*rows[:2], [], *rows[2:], ["", ""], ["", ""]],
    "trailing-separators": lambda rows: [[*row, "", ""] for row in rows],
    "offset": lambda rows: [[], *(["", *row] for row in rows)],
    "spaces": lambda rows: [[f" {cell} " for cell in row] for row in rows],
}
DIALECTS = {
    "semicolons": {"delimiter": ";"},
    "tabs": {"delimiter": "\t"},
    "bars": {"delimiter": "|"},
    "all-quoted": {"quoting": csv.QUOTE_ALL},
}


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, table):
    layout, rows = TABLES[table]
    files = {name: as_csv(change(rows)) for name, change in CHANGES.items()}
    files |= {name: as_csv(rows, **dialect) for name, dialect in DIALECTS.items()}
    files |= {name: encode(as_csv(rows)) for name, encode in SAVES.items()}
    if table in ("with-clues", "columns-remarks"):  # see the next test
        del files["windows"]
    files["sep-line"] = "sep=;\n" + as_csv(rows, delimiter=";")
    files["fenced"] = f"```csv\n{as_csv(rows)}```\n"
    paths = [save(tmp_path / f"{name}.csv", content) for name, content in files.items()]
    paths += [save(tmp_path / "tabs.txt", files["tabs"]), save(tmp_path / "a.TSV", files["tabs"])]
    paths += [
        save_workbook(tmp_path / f"{name}.xlsx", {"Sheet1": change(rows)})
        for name, change in CHANGES.items()
    ]
    for path in paths:
        assert themes_of(path) == THEMES, path.name
        read = read_word_file(path)
        assert read.layout == LAYOUTS[layout], path.name
        assert not [one for one in read.warnings if "not all of it" in one.message], path.name
        assert themes_of(path, layout=layout) == THEMES, path.name


@pytest.mark.parametrize("table", ["with-clues", "columns-remarks"])
def test_a_code_page_that_chardet_mistakes_is_named_and_its_garbled_entry_refused(tmp_path, table):
    path = save(tmp_path / "windows.csv", SAVES["windows"](as_csv(TABLES[table][1])))
    read = read_word_file(path)
    if themes_of(path) != THEMES:  # chardet 7.8 takes these two for Mac Roman
        assert "read as Mac Roman, which gives" in read.notes[0] and '"CrËme"' in read.notes[0]
        assert any(damage(row.text, False) for one in read.lists for row in one.rows)


def test_a_full_stop_does_not_make_another_theme(tmp_path):
    text = "theme,word\nFarm.,barn\nFarm,goat\nSea,crab\nFarm,tractor\n"
    assert list(themes_of(save(tmp_path / "a.csv", text)).values()) == [
        ["barn", "goat", "tractor"],
        ["crab"],
    ]


def grid(height, width):
    return [[f"W{chr(97 + y)}{chr(97 + x)}" for x in range(width)] for y in range(height)]


def titled(rows):
    """With plurals, which may be titles, both along the top and down the side."""
    return [[c if x and y else f"{c}ers" for x, c in enumerate(row)] for y, row in enumerate(rows)]


@pytest.mark.parametrize(
    ("rows", "layout"),
    [
        ([["Birds", "Trees"], *grid(20, 2)], "columns"),
        (titled(grid(21, 12)), "columns"),
        (titled(grid(3, 21)), "rows"),
        (titled(grid(12, 21)), "rows"),
        (
            [[cell.upper() if y else cell for cell in r] for y, r in enumerate(grid(15, 25))],
            "columns",
        ),
        ([[row[0], *map(str.lower, row[1:])] for row in grid(25, 21)], "rows"),
        ([row[: 18 + y % 3] for y, row in enumerate(titled(grid(25, 21)))], "rows"),
    ],
)
def test_shape_case_and_holes_tell_rows_from_columns(tmp_path, rows, layout):
    assert read_word_file(save(tmp_path / "a.csv", as_csv(rows))).layout == LAYOUTS[layout]


def test_a_table_that_could_run_either_way_names_both_options(tmp_path):
    path = save(tmp_path / "a.csv", as_csv(grid(21, 21)))
    with pytest.raises(InputError, match=r"--layout columns .* --layout rows"):
        read_word_file(path)
    assert list(themes_of(path, layout="columns"))[:2] == ["Waa", "Wab"]
    assert list(themes_of(path, layout="rows"))[:2] == ["Waa", "Wba"]


def test_two_columns_that_could_hold_the_words_name_the_option(tmp_path):
    text = "topic,english,french\npets,dog,chien\npets,cat,chat\nfood,egg,oeuf\nfood,ham,jambon\n"
    path = save(tmp_path / "a.csv", text)
    with pytest.raises(InputError, match='--column 2 for "english", or --column 3 for "french"'):
        read_word_file(path)
    for column in ("3", "C", " FRENCH"):
        assert themes_of(path, column=column) == {
            "pets": ["chien", "chat"],
            "food": ["oeuf", "jambon"],
        }
    with pytest.raises(InputError, match='has no column "german"'):
        read_word_file(path, column="german")


def test_one_column_of_a_column_per_theme_can_be_picked(tmp_path):
    path = save(tmp_path / "a.csv", as_csv(COLUMNS))
    assert themes_of(path, column="museum") == {"Museum": THEMES["Museum"]}
    assert themes_of(path, column="2") == {"Museum": THEMES["Museum"]}


@pytest.mark.parametrize(
    "text",
    [
        'id,value\nFR,France\nNA,Namibia\nKR,"Korea, South"\n',
        'FR,France\nNA,Namibia\nKR,"Korea, South"\n',
        'iso,country\nFRA,France\nNAM,Namibia\nKOR,"Korea, South"\n',
        "1;France\n2;Namibia\n3;Korea, South\n",
        'word,translation\nFrance,Francia\nNamibia,Namibie\n"Korea, South",Corea\n',
        'word,level\nFrance,easy\nNamibia,easy\n"Korea, South",easy\n',
        'France,It has a tall tower\nNamibia,It is very dry\n"Korea, South",Seoul is its capital\n',
        "Word\nFrance\nNamibia\nKorea, South\n",
        'word,\nFrance,\nNamibia,\n"Korea, South",\n',
        "word,note\nFrance,x\nNamibia,y\n“Korea, South”,z\n",
    ],
)
def test_a_list_beside_other_columns(tmp_path, text):
    assert list(themes_of(save(tmp_path / "a.csv", text)).values()) == [
        ["France", "Namibia", "Korea, South"]
    ]


def test_what_is_set_aside_is_said(tmp_path):
    text = "Animal Fun\nid,theme,word\n1,Pets,Dog\n2,Pets,\n3,Farm,\nid,theme,word\n"
    read = read_word_file(path := save(tmp_path / "a.csv", text))
    assert read.title == "Animal Fun"
    assert [note.removeprefix(str(path)) for note in read.notes] == [
        ':1: "Animal Fun" was read as a title, not as words.',
        ':6: "id, theme, word" repeats the header.',
        ': column 1 ("id") was not read as words.',
    ]
    assert [f"{one.where}: {one.message}".removeprefix(str(path)) for one in read.warnings] == [
        ':4: "2, Pets" has no word, so it is left out.',
        ':5: "3, Farm" has no word, so it is left out.',
        ':5: "Farm" has no words under it.',
    ]


def test_rows_keep_their_place_confidence_and_note(tmp_path):
    text = 'theme,word,confidence,note\nPets,Dog,,"two\nlines"\n\npets,Emu, FLAG ,a pet?\n'
    (pets,) = read_word_file(path := save(tmp_path / "a.csv", text)).lists
    assert [(row.text, row.confidence, row.note, row.where) for row in pets.rows] == [
        ("Dog", "high", "two lines", f"{path}:2"),
        ("Emu", "flag", "a pet?", f"{path}:5"),
    ]


def test_themes_may_be_named_like_headers(tmp_path):
    rows = [["Notes", "Names", "Numbers"], *grid(9, 3)]
    assert list(themes_of(save(tmp_path / "a.csv", as_csv(rows)))) == rows[0]
    rows = [[f"Puzzle {n}", *row] for n, row in enumerate(grid(3, 9), 1)]
    assert list(themes_of(save(tmp_path / "a.csv", as_csv(rows)))) == [row[0] for row in rows]
    rows = [["List 1", "List 2"], *grid(9, 2)]
    assert list(themes_of(save(tmp_path / "a.csv", as_csv(rows)))) == rows[0]


def test_a_row_per_puzzle_may_hold_words_that_name_columns(tmp_path):
    rows = [["School", "Word", "Note", "Subject", *grid(3, 17)[2]], *titled(grid(3, 21))[1:]]
    assert themes_of(save(tmp_path / "a.csv", as_csv(rows)))["School"] == rows[0][1:]


def test_words_with_no_theme_above_them_stop_the_reading(tmp_path):
    path = save(tmp_path / "a.csv", as_csv([["Pets", "", "Farm", "Zoo"], *grid(9, 4)]))
    with pytest.raises(InputError, match='column 2, with "Wab", has no theme'):
        read_word_file(path)


def test_an_unknown_layout_gets_a_suggestion(tmp_path):
    with pytest.raises(InputError, match='did you mean "columns"'):
        read_word_file(tmp_path, layout="column")
