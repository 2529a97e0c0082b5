"""Small word files for tests, and the ways in which people save them."""

import csv
import io
import unicodedata
from itertools import zip_longest

import openpyxl

from gridpress.importers.wordfiles.model import ReadOptions
from gridpress.importers.wordfiles.reader import read_word_file

THEMES = {
    "Dessert": ["Ice Cream", "Crème Brûlée", "Trifle", "Sorbet", "Fudge", "Éclair", "Waffle"],
    "Museum": ["T-Rex", "Fossil", "Mummy", "Statue", "Gift Shop", "Ticket"],
    "Time": ["O'Clock", "Minute", "Sundial", "Decade", "Noon", "Calendar", "Alarm", "Dawn"],
}
PAIRS = [[theme, word] for theme, words in THEMES.items() for word in words]
ROWS = [[theme, *words] for theme, words in THEMES.items()]
COLUMNS = [list(cells) for cells in zip_longest(*ROWS, fillvalue="")]

SAVES = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.replace("\n", "\r\n").replace("'", "’").encode("cp1252"),
    "old-mac": lambda text: text.replace("\n", "\r").encode("mac-roman"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-last-line-end": lambda text: text.rstrip("\n").encode(),
    "blank-ends": lambda text: f"\n{text}\n \n".encode(),
}


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def save_workbook(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(path)
    return path


def themes_of(path, **options):
    lists = read_word_file(path, **options).lists
    return {found.title: [row.text for row in found.rows] for found in lists}


def book_of(read):
    return {one.title: [(row.text, row.clue) for row in one.rows] for one in read.lists}


def answered(path, answer):
    """The file as it is read with the flag that a question has named."""
    return read_word_file(path, *answer.given(ReadOptions(None, None, {})))
