"""What people call their sheets and files, in the languages that we print."""

import re

from gridpress.engine.words.pool_files.names import name_key, role_of

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
DOCUMENT_SUFFIXES = (".md", ".markdown", ".docx")
# These always hold words. A document or a .json file may be a crossword, or notes on one.
LIST_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES, *JSON_LINES_SUFFIXES)
WORD_FILE_SUFFIXES = (*LIST_SUFFIXES, *DOCUMENT_SUFFIXES, ".json")

_GENERIC_SHEET = re.compile(
    r"(sheet|table|data|hoja|feuille?|tabelle|foglio|planilha|folha|blad|arkusz|sayfa|лист"
    r"|φύλλο) ?\d*",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"read ?me|licen[cs]e|copying|notice|instructions?|notes?|about|info|sources?|credits",
    re.IGNORECASE,
)


def same_name(first: str, second: str) -> bool:
    return name_key(first) == name_key(second) != ""


def is_generic_sheet(name: str) -> bool:
    return bool(_GENERIC_SHEET.fullmatch(name)) or role_of(name) == "word"


def is_aside(name: str) -> bool:
    """Whether a sheet or file of this name usually holds remarks."""
    return bool(_ASIDE.fullmatch(name))
