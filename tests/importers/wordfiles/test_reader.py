import zipfile

import openpyxl
import pytest

from gridpress.engine.problems import InputError
from gridpress.engine.words.pool_files import table
from gridpress.importers.wordfiles import archive
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import COLUMNS, THEMES, save, save_workbook, themes_of


@pytest.mark.parametrize("top", [[], [["Word"]], [["word", "clue"]], [["{}"]], [["{}"], []]])
def test_a_sheet_per_theme(tmp_path, top):
    sheets = {
        theme: [[cell.format(theme) for cell in row] for row in top] + [[word] for word in words]
        for theme, words in THEMES.items()
    }
    sheets |= {"Read me": [["Made in 2020"]], "Sheet2": []}
    path = save_workbook(tmp_path / "a.xlsx", sheets)
    assert themes_of(path) == THEMES
    read = read_word_file(path)
    assert read.layout == "a sheet per theme"
    assert read.lists[1].rows[0].where == f"{path}:Museum!A{len(top) + 1}"
    assert (read.warnings[-1].where, read.warnings[-1].check) == (f"{path}:Read me", "cell-unused")


def test_cells_that_are_not_text_and_hidden_sheets(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", {"Quiz": [["Maybe"], [True], [1984]], "Old": [["x"]]})
    book = openpyxl.load_workbook(path)
    book["Old"].sheet_state = "hidden"
    book.save(path)
    assert themes_of(path) == {"Quiz": ["Maybe", "TRUE", "1984"]}
    assert 'the hidden sheet "Old"' in read_word_file(path).warnings[0].message


def test_a_workbook_is_known_by_its_content(tmp_path):
    assert themes_of(save_workbook(tmp_path / "a.csv", {"Sheet1": COLUMNS})) == THEMES


def test_a_stray_far_cell_is_refused_before_it_fills_the_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD100000"] = "cat", "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="1,638,400,000 cells; the limit is"):
        read_word_file(tmp_path / "a.xlsx")


def test_a_far_cell_that_is_only_formatted_is_no_obstacle(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1000000"].number_format = "cat", "0.0"
    book.save(tmp_path / "a.xlsx")
    assert themes_of(tmp_path / "a.xlsx") == {"A": ["cat"]}


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="rows; the limit is 200,000"):
        read_word_file(save(tmp_path / "a.txt", "a\n" * (table.MAX_ROWS + 1)))
    with pytest.raises(InputError, match=r"a.txt:2: has 1,000,001 characters in one line"):
        read_word_file(save(tmp_path / "a.txt", "cat\n" + "a" * (table.MAX_LINE + 1)))
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to"):
        read_word_file(save_workbook(tmp_path / "a.xlsx", {"Sheet1": COLUMNS}))


def test_files_that_are_not_word_files(tmp_path):
    whole = save_workbook(tmp_path / "a.xlsx", {"Sheet1": COLUMNS}).read_bytes()
    with zipfile.ZipFile(tmp_path / "a.docx", "w") as document:
        document.writestr("word/document.xml", "<p/>")
    for name, member in {"a.apkg": "collection.anki2", "a.numbers": "Index/Document.iwa"}.items():
        with zipfile.ZipFile(tmp_path / name, "w") as package:
            package.writestr(member, "")
    for path, message in {
        save(tmp_path / "cut.xlsx", whole[:900]): "not a workbook that can be read",
        tmp_path / "a.docx": "not a document that can be read",
        tmp_path / "a.apkg": "Notes in Plain Text",
        tmp_path / "a.numbers": "not a workbook or a Word document",
        save(tmp_path / "a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1"): "old or password-protected",
        save(tmp_path / "page.csv", "<!DOCTYPE html>\n<p>Sign in"): "web page",
        save(tmp_path / "empty.csv", ""): "holds no words",
        save(tmp_path / "header.csv", "theme,word\n"): "holds no words",
        tmp_path / "missing.csv": "cannot be read",
    }.items():
        with pytest.raises(InputError, match=message):
            read_word_file(path)


def test_a_folder(tmp_path):
    for name, text in {
        "week10.txt": "owl\nbat\n",
        "week2.csv": "word\nant\n",
        "more/3d_printing.TXT": "nozzle\n",
        "empty.txt": "",
        "README.txt": "These are my lists.",
        "photo.png": "x",
        ".DS_Store": "x",
        "~$open.xlsx": "x",
    }.items():
        save(tmp_path / name, text)
    assert list(themes_of(tmp_path).items()) == [
        ("3D Printing", ["nozzle"]),
        ("Week2", ["ant"]),
        ("Week10", ["owl", "bat"]),
    ]
    read = read_word_file(tmp_path)
    assert read.layout == "a file per theme"
    aside = [note.removeprefix(f"{tmp_path}/").partition(":")[0] for note in read.notes]
    assert aside == ["photo.png", "README.txt"]
    assert [one.subject for one in read.warnings] == ["empty.txt"]


def test_a_folder_gives_the_problems_of_all_its_files(tmp_path):
    save(tmp_path / "a.json", "{")
    save(tmp_path / "b.csv", "word,confidence\ncat,sure\n")
    with pytest.raises(InputError) as refused:
        read_word_file(tmp_path)
    assert len(refused.value.problems) == 2


def sections_of(tmp_path, sheets):
    read = read_word_file(save_workbook(tmp_path / "a.xlsx", sheets))
    return [(one.section, one.title, one.details.get("difficulty")) for one in read.lists]


SEA = [["Theme", "Words"], ["Sea", "crab, whale, seal"], ["Time", "noon, dusk, hour"]]


def test_sheets_of_several_puzzles_become_sections(tmp_path):
    sheets = {"Indoors": COLUMNS, "Outdoors": SEA, "Extras": [["quilt"], ["thimble"], ["yarn"]]}
    assert [one[:2] for one in sections_of(tmp_path, sheets)] == [
        *(("Indoors", title) for title in THEMES),
        ("Outdoors", "Sea"),
        ("Outdoors", "Time"),
        ("Extras", "Extras"),
    ]
    assert "each sheet is a section" in read_word_file(tmp_path / "a.xlsx").notes[-1]


@pytest.mark.parametrize("sheets", [{"Indoors": COLUMNS}, {"Indoors": COLUMNS, "Sheet2": SEA}])
def test_a_lone_sheet_or_unnamed_sheets_make_no_sections(tmp_path, sheets):
    assert {section for section, *_ in sections_of(tmp_path, sheets)} == {""}


def test_a_column_of_sections_goes_over_its_sheet_s_name(tmp_path):
    own = [["Chapter", *SEA[0]], *(["Shore", *row] for row in SEA[1:])]
    found = sections_of(tmp_path, {"Indoors": COLUMNS, "Draft": own})
    assert [section for section, *_ in found] == ["Indoors"] * 3 + ["Shore"] * 2


def test_a_section_that_is_named_for_a_level_has_that_level(tmp_path):
    own = [[*row, level] for row, level in zip(SEA, ("Level", "medium", ""), strict=True)]
    found = sections_of(tmp_path, {"Easy": COLUMNS, "Hard": own, "Low": SEA, "2": SEA})
    assert [level for *_, level in found] == ["easy"] * 3 + ["medium", "hard"] + [None] * 4
