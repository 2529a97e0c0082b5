import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import save, themes_of

DAY = datetime.date(1969, 7, 20)
SHOWN = [
    (0.5, "0%", "50%"),
    (0.125, "0.0%", "12.5%"),
    (1 / 3, "# ?/?", "1/3"),
    (1.5, "# ??/??", "1 1/2"),
    (0.25, '"$"0.00', "$0.25"),
    (1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$1,234.50"),
    (3.5, "#,##0.00\\ [$€-407]", "3.50 €"),
    (7, "000", "007"),
    (1000000, "#,##0", "1,000,000"),
    (5, '0" cm"', "5 cm"),
    (0.1 + 0.2, "General", "0.3"),
    (9780306406157, "General", "9780306406157"),
    (True, "General", "TRUE"),
    (DAY, "d mmmm yyyy", "20 July 1969"),
    (DAY, "DD.MM.YYYY", "20.07.1969"),
    (DAY, "yyyy-mm-dd", "1969-07-20"),
    (datetime.time(15, 30), "h:mm AM/PM", "3:30 PM"),
    (1.5, "[h]:mm", "36:00"),
    ("007", "0.00", "007"),
]
BIRDS = ["robin", "heron", "finch", "eagle", "wren", "stork"]


def new_sheet(rows):
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def read_sheet(sheet, tmp_path):
    sheet.parent.save(tmp_path / "a.xlsx")
    return read_word_file(tmp_path / "a.xlsx")


def words(read):
    return [row.text for one in read.lists for row in one.rows]


def clues(read):
    return [row.clue for one in read.lists for row in one.rows]


def left_out(read):
    return [one.subject for one in read.warnings if one.check == "cell-unused"]


@pytest.mark.parametrize("from_1904", [False, True])
def test_a_cell_is_read_as_it_is_shown(tmp_path, from_1904):
    sheet = new_sheet([["word", "clue"], *(["cat", value] for value, _, _ in SHOWN)])
    if from_1904:
        sheet.parent.epoch = CALENDAR_MAC_1904
    for row, (_, code, _) in enumerate(SHOWN, 2):
        sheet.cell(row, 2).number_format = code
    read = read_sheet(sheet, tmp_path)
    assert clues(read) == [text for _, _, text in SHOWN]
    assert not read.warnings


@pytest.mark.parametrize(
    ("code", "text"), [("mm-dd-yy", "7/20/1969"), ("[$-40C]d mmmm", "20 July")]
)
def test_a_date_that_may_be_shown_otherwise_is_warned_of(tmp_path, code, text):
    sheet = new_sheet([["word", "clue"], ["moon", DAY]])
    sheet["B2"].number_format = code
    read = read_sheet(sheet, tmp_path)
    assert clues(read) == [text] == [one.subject for one in read.warnings]


def test_what_is_hidden_or_struck_out_is_left_out_and_named(tmp_path):
    sheet = new_sheet([["word", "clue"], *([bird, "secret"] for bird in BIRDS)])
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
    sheet["A4"].font, sheet["A5"].number_format = Font(strike=True), ";;;"
    sheet["A6"].font = Font(strike=False, bold=True)
    read = read_sheet(sheet, tmp_path)
    assert (words(read), any(clues(read))) == (["robin", "wren", "stork"], False)
    assert left_out(read) == ["heron, secret", "B", "finch", "eagle"]
    assert read.warnings[0].where.endswith("a.xlsx:Sheet!A3")


def test_the_sample_workbooks():
    cases = Path(__file__).with_name("cases")
    assert clues(read_word_file(cases / "maths.xlsx")) == ["50%", "$0.25", "1/3", "10%", "$1.00"]
    read = read_word_file(cases / "hidden-rows.xlsx")
    assert words(read) == ["robin", "sparrow", "eagle", "falcon", "vulture"]
    assert left_out(read) == ["heron", "finch", "Old"]


def test_a_hidden_row_parts_no_lists_and_many_are_counted(tmp_path):
    sheet = new_sheet([bird] for bird in BIRDS * 20)
    sheet.row_dimensions.group(6, 115, hidden=True)
    read = read_sheet(sheet, tmp_path)
    assert [len(one.rows) for one in read.lists] == [10]
    assert (len(read.warnings), read.warnings[-1].subject) == (51, "60 more hidden rows")


def test_a_struck_word_takes_its_clue_along(tmp_path):
    sheet = new_sheet([bird, f"It is bird number {n}"] for n, bird in enumerate(BIRDS))
    sheet["A2"].font = Font(strike=True)
    read = read_sheet(sheet, tmp_path)
    assert (words(read)[1], clues(read)[1]) == ("finch", "It is bird number 2")
    assert ['with it "It is bird number 1"' in one.message for one in read.warnings] == [True]


def test_part_of_a_cell_may_be_struck_out_or_raised(tmp_path):
    word = CellRichText(TextBlock(InlineFont(strike=True), "million "), "thousand")
    clue = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    read = read_sheet(new_sheet([["word", "clue"], [word, clue]]), tmp_path)
    assert (words(read), clues(read), left_out(read)) == (["thousand"], ["10³"], ["million"])


def test_tags_from_a_web_page_are_taken_out_unless_they_are_the_subject(tmp_path):
    read = read_sheet(new_sheet([["word", "clue"], ["<i>bold</i>", "The <b> tag"]]), tmp_path)
    assert (words(read), clues(read)) == (["bold"], ["The <b> tag"])
    assert [one.check for one in read.warnings] == ["text-mended"]


def test_a_merged_theme_outlives_its_hidden_first_row(tmp_path):
    rows = [["theme", "word"], ["Sea", "crab"], ["Birds", "robin"], [None, "wren"]]
    sheet = new_sheet(rows)
    sheet.merge_cells("A3:A4")
    sheet.row_dimensions[3].hidden = True
    assert [one.title for one in read_sheet(sheet, tmp_path).lists] == ["Sea", "Birds"]


def test_a_rule_that_strikes_out_is_warned_of(tmp_path):
    sheet = new_sheet([bird] for bird in BIRDS)
    sheet.conditional_formatting.add("A1:A6", FormulaRule(["B1"], font=Font(strike=True)))
    assert [one.check for one in read_sheet(sheet, tmp_path).warnings] == ["layout-doubted"]


def test_an_old_workbook(tmp_path):
    book, struck = xlwt.Workbook(), xlwt.easyfont("struck_out on")
    sheet = book.add_sheet("Birds")
    for row, word in enumerate(["word", "robin", "heron"]):
        sheet.write(row, 0, word)
    sheet.write(3, 0, "finch", xlwt.easyxf("font: struck_out on"))
    sheet.write_rich_text(4, 0, [("bald ", struck), "eagle"])
    sheet.write(0, 1, "clue")
    sheet.write(1, 1, 0.5, xlwt.easyxf(num_format_str="0%"))
    sheet.write(4, 1, DAY, xlwt.easyxf(num_format_str="d mmm yyyy"))
    sheet.row(2).hidden = True
    book.add_sheet("Old").visibility = 1
    book.save(data := io.BytesIO())
    read = read_word_file(save(tmp_path / "a.xls", data.getvalue()))
    assert (words(read), clues(read)) == (["robin", "eagle"], ["50%", "20 Jul 1969"])
    assert left_out(read) == ["heron", "finch", "bald", "Old"]
    with pytest.raises(InputError, match="cannot be read"):
        read_word_file(save(tmp_path / "cut.xls", data.getvalue()[:1500]))


def save_ods(path, body):
    names = ("office", "style", "table", "text")
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in names)
    styles = """<style:style style:name="struck">
        <style:text-properties style:text-line-through-style="solid"/></style:style>
        <style:style style:name="part">
        <style:text-properties style:text-line-through-type="single"/></style:style>
        <style:style style:name="off">
        <style:table-properties table:display="false"/></style:style>"""
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<office:content {spaces}>{styles}{body}</office:content>")
    return path


def ods_row(*texts, row="", cell=""):
    cells = (f"<table:table-cell {cell}><text:p>{t}</text:p></table:table-cell>" for t in texts)
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f"<table:table-row {row}>{''.join(cells)}{rest}</table:table-row>"


def test_a_libreoffice_workbook(tmp_path):
    rows = [
        ods_row("word", "clue"),
        ods_row("robin", "50%"),
        ods_row("heron", row='table:visibility="filter"'),
        ods_row("finch", cell='table:style-name="struck"'),
        ods_row('<text:span text:style-name="part">bald</text:span>sea<text:s/>eagle', "1/3"),
        ods_row(row='table:number-rows-repeated="1048000"'),
    ]
    old = f'<table:table table:name="Old" table:style-name="off">{ods_row("x")}</table:table>'
    birds = f'<table:table table:name="Birds">{"".join(rows)}</table:table>'
    read = read_word_file(path := save_ods(tmp_path / "a.ods", birds + old))
    assert themes_of(path) == {"Birds": ["robin", "sea eagle"]}
    assert (clues(read), left_out(read)) == (["50%", "1/3"], ["heron", "finch", "bald", "Old"])


def test_a_repeated_cell_is_counted_before_it_is_repeated(tmp_path):
    repeats = 'table:number-rows-repeated="9000"', 'table:number-columns-repeated="9000"'
    body = f"<table:table>{ods_row('x', row=repeats[0], cell=repeats[1])}</table:table>"
    with pytest.raises(InputError, match="cells; the limit is"):
        read_word_file(save_ods(tmp_path / "a.ods", body))
