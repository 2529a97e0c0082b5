"""What a document is made of, whichever program wrote it."""

import re
from dataclasses import dataclass, field

from gridpress.engine.problems import Problem
from gridpress.engine.words.pool_files.table import Record
from gridpress.importers.wordfiles.rich_text import along_with

_OPENS_WITH_SEPARATOR = re.compile(r"\s*[-–—:=,;|(→\t]")


@dataclass(frozen=True)
class DocumentLine:
    number: int
    text: str  # without its marks; empty where all of it was left out
    level: int | None = None  # of a heading, from 0 for a title
    depth: int = 0  # of a list's item, from 1
    is_bold: bool = False
    clue: str = ""  # where the document's structure shows it to define `text`


@dataclass(frozen=True)
class DocumentTable:
    records: tuple[Record, ...]
    has_header: bool = False  # its first row is marked as one


@dataclass
class Document:
    source: str
    blocks: list[DocumentLine | DocumentTable] = field(default_factory=list)
    title: str = ""
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def drop_with_struck_word(self, beside: str) -> None:
        """Adds a struck-out word's number and clue to the warning about it, the last one."""
        self.warnings[-1] = along_with(self.warnings[-1], beside)


def term_and_rest(bold: str, rest: str) -> str:
    """Joins a bold opening to the rest, with a colon if only the bold sets the word off."""
    is_parted = bold.rstrip()[-1:] in ":-–—=?\t" or _OPENS_WITH_SEPARATOR.match(rest)
    is_whole_word = bold[-1:].isspace() or rest[:1].isspace()
    if is_whole_word and not is_parted and len(rest.split()) > 1 and any(map(str.isalpha, bold)):
        return f"{bold.rstrip()}: {rest.lstrip()}"
    return bold + rest
