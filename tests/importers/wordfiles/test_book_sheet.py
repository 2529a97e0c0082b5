"""A sheet that describes a whole book: sections, order, clues, facts, messages and levels."""

import random
from itertools import zip_longest

import pytest

import gridpress as api
from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles.reader import column_notes, read_word_file
from gridpress.importers.wordfiles.roles import heading_role
from gridpress.pipeline.new_book import starting_book, write_book
from support.wordfiles import as_csv, save, save_workbook

HEAD = ["Puzzle #", "Section", "Theme", "Fun Fact", "Hidden Message", "Level", "Checked by"]
PUZZLES = [
    [2, "Outside", "Trees", "Oaks live long, as a rule.", "", "Hard", "Me"],
    [1, "Outside", "Birds", "Owls turn their heads.", "Take wing", "Beginner", "Me"],
    [3, "Inside", "Tools", "", "", "", "You"],
]
WORDS = {
    "Trees": ["Maple", "Birch", "Red Oak", "Willow", "Cedar"],
    "Birds": ["Robin", "Heron", "Finch", "Blue Jay"],
    "Tools": ["Hammer", "Chisel", "Wrench", "Pliers", "Drill"],
}
BOOK = [
    (
        "Outside",
        "Birds",
        {"trivia": "Owls turn their heads.", "message": "Take wing", "difficulty": "easy"},
    ),
    ("Outside", "Trees", {"trivia": "Oaks live long, as a rule.", "difficulty": "hard"}),
    ("Inside", "Tools", {}),
]


def clue(word):
    return f"Starts with {word[:2]}, and has {len(word)} signs"


def cells(row, width=5):
    words = WORDS[row[2]]
    return [*words, *[""] * (width - len(words))]


def clue_cells(row):
    return [word and clue(word) for word in cells(row)]


def turn(rows):
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


NUMBERED = [f"{name} {n}" for name in ("Word", "Clue") for n in range(1, 6)]
ANY_ORDER = {
    "row-per-word": [
        [*HEAD, "Answer", "Clue"],
        *([*row, word, clue(word)] for row in PUZZLES for word in WORDS[row[2]]),
    ],
    "typed-once": [
        [*HEAD, "Word", "Definition"],
        *(
            [*(row if not at else [""] * len(row)), word, clue(word)]
            for row in PUZZLES
            for at, word in enumerate(WORDS[row[2]])
        ),
    ],
    "lists-in-cells": [
        [*HEAD, "Word List (comma separated)", "Clues"],
        *([*r, ", ".join(WORDS[r[2]]), "; ".join(map(clue, WORDS[r[2]]))] for r in PUZZLES),
    ],
    "clues-beside-words": [
        [*HEAD, "Words"],
        *([*r, "\n".join(f"{word}: {clue(word)}" for word in WORDS[r[2]])] for r in PUZZLES),
    ],
}
WIDE = [[*HEAD, *NUMBERED], *([*row, *cells(row), *clue_cells(row)] for row in PUZZLES)]
MERGED = [[*HEAD, "Words", "", "", "", "", "Clues"], *WIDE[1:]]
SHEETS = ANY_ORDER | {
    "word-columns": WIDE,
    "one-heading-over-many": MERGED,
    "column-per-puzzle": turn(WIDE),
    "column-per-puzzle-one-heading": turn(MERGED),
    "column-per-puzzle-lists": turn(ANY_ORDER["lists-in-cells"]),
}


def assert_is_the_book(path):
    read = read_word_file(path)
    assert [(one.section, one.title, one.details) for one in read.lists] == BOOK
    for one in read.lists:
        assert [(row.text, row.clue) for row in one.rows] == [
            (word, clue(word)) for word in WORDS[one.title]
        ]
    assert [use.heading for use in read.columns if use.role == "ignore"] == ["Checked by"]
    assert (
        sum('("Checked by") was not read' in one.message for one in read.warnings)
        == len(read.warnings)
        == 1
    )


def table(tmp_path, text, **options):
    return read_word_file(save(tmp_path / "a.csv", text), **options)


@pytest.mark.parametrize("name", SHEETS)
def test_each_layout_gives_the_same_book(tmp_path, name):
    rows = SHEETS[name]
    assert_is_the_book(save(tmp_path / "a.csv", as_csv(rows)))
    assert_is_the_book(save_workbook(tmp_path / "a.xlsx", {"Plan": [["My book"], [], *rows]}))


@pytest.mark.parametrize("name", ANY_ORDER)
def test_columns_may_come_in_any_order(tmp_path, name):
    columns = turn(ANY_ORDER[name])
    for seed in range(8):
        random.Random(seed).shuffle(columns)
        assert_is_the_book(save(tmp_path / "a.csv", as_csv(turn(columns))))


@pytest.mark.parametrize(
    ("role", "headings"),
    [
        ("number", ["#", "No.", "Puzzle No", "puzzle_number", "PuzzleID", "Order"]),
        ("section", ["Chapter", "Section Title", "Part name"]),
        ("theme", ["Puzzle Title", "Theme / Title", "Topic:"]),
        ("word", ["Words to Find", "List of words", "Word #3", "Word Search Words"]),
        ("trivia", ["Did You Know?", "fun_fact", "Trivia (optional)", "Interesting Fact"]),
        ("message", ["Secret Message", "Bonus word", "Hidden phrase"]),
        ("difficulty", ["Difficulty Level", "Niveau"]),
        ("picture", ["Image File", "Clip art", "Illustration"]),
        (None, ["Word Count", "Number of words", "Status", "Grid size"]),
    ],
)
def test_the_usual_headings(role, headings):
    assert {name: heading_role(name) for name in headings} == dict.fromkeys(headings, role)


def test_the_coarser_of_two_theme_columns_is_the_section(tmp_path):
    text = 'Title,Category,Words\nOwls,Birds,"a,b,c"\nHens,Birds,"d,e,f"\nOaks,Trees,"g,h,i"\n'
    found = [(one.section, one.title) for one in table(tmp_path, text).lists]
    assert found == [("Birds", "Owls"), ("Birds", "Hens"), ("Trees", "Oaks")]


def test_numbers_of_rows_and_levels_of_words_belong_to_no_puzzle(tmp_path):
    text = "no,theme,word,level\n1,Pets,cat,easy\n2,Pets,iguana,hard\n1,Sea,cod,easy\n2,Sea,eel,\n"
    read = table(tmp_path, text)
    assert [(one.title, len(one.rows), one.details) for one in read.lists] == [
        ("Pets", 2, {}),
        ("Sea", 2, {}),
    ]
    assert [use.role for use in read.columns] == ["ignore", "theme", "word", "ignore"]


def test_a_second_fact_and_a_gap_in_the_numbers_are_said(tmp_path):
    text = "puzzle,theme,word,fact\n1,Pets,cat,One\n1,Pets,dog,Two\n5,Sea,cod,\n5,Sea,eel,\n"
    notes = "\n".join(one.message for one in table(tmp_path, text).warnings)
    assert 'the first is used and not "Two"' in notes
    assert "so 5 is puzzle 2" in notes


def test_clues_that_do_not_match_their_words_are_refused(tmp_path):
    text = 'theme,words,clues\nPets,"cat, dog, emu","Purrs; Barks"\n'
    with pytest.raises(InputError, match=r"a.csv:2: these clues cannot be matched to the 3 words"):
        table(tmp_path, text)
    (pets,) = table(tmp_path, text, corrections={"clue": "ignore"}).lists
    assert [row.clue for row in pets.rows] == ["", "", ""]


def test_corrections_go_over_the_headings(tmp_path):
    text = "Theme,Kind,Word,Aside\nx,Pets,cat,Cats purr.\ny,Pets,dog,\n"
    read = table(tmp_path, text, corrections={"B": "theme", "aside": "fun fact"})
    assert [(one.title, one.details) for one in read.lists] == [("Pets", {"trivia": "Cats purr."})]
    assert 'took "Kind" as theme, "Word" as word, "Aside" as trivia' in column_notes(read)[0]
    with pytest.raises(InputError, match='"trivvia" is not a role that a column can have'):
        table(tmp_path, text, corrections={"D": "trivvia"})


def test_a_turned_sheet_names_cells_as_the_user_sees_them(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", {"Plan": turn(WIDE)})
    assert read_word_file(path).lists[0].rows[1].where == f"{path}:Plan!C9"


def test_build_and_new_make_the_same_book(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", {"Plan": WIDE})
    write_book(*starting_book(path, api.Options()), tmp_path / "book")
    for plan in (api.load(path), api.load(tmp_path / "book")):
        assert [
            (section.title, theme.title, theme.trivia, theme.message, theme.difficulty)
            for section in plan.sections
            for theme in section.themes
        ] == [
            ("Outside", "Birds", "Owls turn their heads.", "Take wing", "easy"),
            ("Outside", "Trees", "Oaks live long, as a rule.", "", "hard"),
            ("Inside", "Tools", "", "", "medium"),
        ]
    assert clue("Robin") in (tmp_path / "book/pools/outside/birds.csv").read_text()


def test_a_turned_sheet_may_have_a_theme_named_like_a_heading(tmp_path):
    lists = table(tmp_path, "Art,Theme,Sea\nOne,Fact,Two\nink,Words,cod\noil,,eel\n").lists
    assert [(one.title, one.details["trivia"], len(one.rows)) for one in lists] == [
        ("Art", "One", 2),
        ("Sea", "Two", 2),
    ]


def test_a_puzzle_number_alone_gathers_its_words(tmp_path):
    lists = table(tmp_path, "Puzzle #,Word\n2,ant\n1,bee\n2,cod\n1,doe\n").lists
    assert [(one.title, [row.text for row in one.rows]) for one in lists] == [
        ("Puzzle 1", ["bee", "doe"]),
        ("Puzzle 2", ["ant", "cod"]),
    ]


def test_pictures_are_found_beside_the_sheet_and_copied_into_a_new_book(tmp_path):
    save(tmp_path / "in/art/cat.svg", "<svg/>")
    text = "theme,word,image\nPets,cat,../in/art/cat.svg\nSea,cod,🐟\n"
    path = save(tmp_path / "in/a.csv", text)
    assert api.load(path).themes[1].picture == "🐟"
    write_book(*starting_book(path, api.Options()), tmp_path / "book")
    assert [one.picture for one in api.load(tmp_path / "book").themes] == ["art/cat.svg", "🐟"]
    assert (tmp_path / "book/art/cat.svg").read_text() == "<svg/>"
