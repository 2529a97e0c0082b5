"""Text that other programs have spoilt is mended aloud, or named as unusable."""

import pytest

import gridpress
from gridpress.checks.words.pools import pool_of
from gridpress.delivery.jobs import job_for
from gridpress.importers.wordfiles.reader import read_word_file
from gridpress.pipeline.prepare import draft_book
from support.wordfiles import as_csv, save, save_workbook, themes_of

WORDS = ["café", "piñata", "voilà", "maíz", "Éclair", "shepherd’s pie", "fish & chips"]
PLAIN = [word.replace("’", "'") for word in WORDS]


def texts(read):
    return [row.text for one in read.lists for row in one.rows]


def unusable(path):
    (planned,) = draft_book(gridpress.load(path, gridpress.Options(words="all"))).puzzles
    return {p.where.removeprefix(f"{path}:"): p.message for p in planned.pool.unusable}


@pytest.mark.parametrize("page", ["cp1252", "latin-1"])
def test_text_that_was_encoded_twice_is_mended(tmp_path, page):
    garbled = [word.encode().decode(page) for word in WORDS]
    read = read_word_file(save(tmp_path / "a.txt", "\n".join(garbled)))
    assert texts(read) == PLAIN
    assert '"cafÃ©" was mended to "café", and so in 5 other places' in read.warnings[0].message


def test_a_workbook_is_mended_too(tmp_path):
    rows = [["word"], ["cafÃ©"], ["fish &amp; chips"]]
    read = read_word_file(save_workbook(tmp_path / "a.xlsx", {"Food": rows}))
    assert (texts(read), len(read.warnings)) == (["café", "fish & chips"], 1)


def test_entities_part_no_cells(tmp_path):
    text = "theme;word\nA;caf&eacute;\nA;salt&#44; pepper\nA;R&amp;amp;B\nA;Q&A;\n"
    assert texts(read_word_file(save(tmp_path / "a.csv", text))) == [
        "café",
        "salt, pepper",
        "R&B",
        "Q&A",
    ]


def test_sound_accents_are_left_alone(tmp_path):
    words = ["MAÇÃ", "IRMÃ MAIS", "coração", "Âge", "GRÖSSE"]
    read = read_word_file(save(tmp_path / "a.txt", "\n".join(words)), "list")
    assert (texts(read), read.warnings) == (words, ())


def test_letters_from_a_wrong_code_page_make_an_entry_unusable(tmp_path):
    text = "piÒata\nch‰teau\nPokŽmon\nMcDonald\nSaint-Étienne\nna hÉireann\nIRMÃ\n"
    found = unusable(save(tmp_path / "a.txt", text))
    assert list(found) == ["1", "2", "3"]
    assert all("has garbled letters" in message for message in found.values())


def test_a_list_in_an_east_asian_encoding_is_not_taken_for_latin_letters(tmp_path):
    assert unusable(save(tmp_path / "a.txt", "ねこ\nいぬ\nうさぎ\nライオン\n".encode("cp932")))


def test_lines_in_two_encodings_are_both_read(tmp_path):
    data = "café\nthé\n".encode() + "crème\ngâteau\n".encode("cp1252")
    read = read_word_file(save(tmp_path / "a.txt", data))
    assert texts(read) == ["café", "thé", "crème", "gâteau"]
    assert "read as Windows-1252" in read.notes[0]


def test_lost_letters_make_an_entry_unusable(tmp_path):
    found = unusable(save(tmp_path / "a.txt", "ksi??ka\nogie?\nkotek\n"))
    assert list(found) == ["1", "2"]
    assert "has lost letters" in found["1"]
    assert unusable(save(tmp_path / "b.txt", "guess who?\nchess\n")) == {}


def test_error_values_are_neither_words_nor_headings(tmp_path):
    found = unusable(save(tmp_path / "a.txt", "#NAME?\napple\n#N/A\nlemon\n#WERT!\nmango\n"))
    assert list(found) == ["1", "3", "5"]
    assert all("a spreadsheet's error" in message for message in found.values())


def test_a_workbook_names_each_cell_without_a_value(tmp_path):
    rows = [["word"], ["apple"], ["#REF!"], ['=LOWER("PEACH")']]
    found = unusable(save_workbook(tmp_path / "a.xlsx", {"Fruit": rows}))
    assert list(found) == ["Fruit!A3", "Fruit!A4"]
    assert "without its result" in found["Fruit!A4"]


def test_the_checks_do_not_ask_for_spoilt_entries(tmp_path):
    path = save(tmp_path / "a.txt", "apple\n#NAME?\nle?on\nmang?\n")
    plan = gridpress.load(path, gridpress.Options(words="all", skip_unusable=True))
    job = job_for(draft_book(plan))
    (theme,) = job.expected.puzzles
    assert list(pool_of(theme, job.expected, job.languages["en"]).usable) == ["APPLE"]


@pytest.mark.parametrize("error", ["#NAME?", "#VALUE!", "#NUM!"])
def test_error_values_down_a_column_do_not_turn_the_table(tmp_path, error):
    rows = [["theme", "word"], *(["Fruit", word] for word in ("apple", error, error, "lemon"))]
    path = save(tmp_path / "a.csv", as_csv(rows))
    assert themes_of(path) == {"Fruit": ["apple", error, error, "lemon"]}


def test_a_scripts_list_in_a_cell_loses_its_brackets(tmp_path):
    rows = [["theme", "words"], ["Pets", str(["cat", "dog's bed", "hen"])]]
    read = read_word_file(save_workbook(tmp_path / "a.xlsx", {"Sheet1": rows}))
    assert texts(read) == ["cat", "dog's bed", "hen"]
