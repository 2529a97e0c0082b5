"""A criss-cross as a crossword file, and how a word list is told from one."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from gridpress.engine.files import read_bytes
from gridpress.engine.kinds.crisscross.puzzle import CrissCross
from gridpress.engine.kinds.crossword.model import Crossword
from gridpress.importers.wordfiles.names import WORD_FILE_SUFFIXES

_CROSSWORD = re.compile(
    rb"(?im)^##\s*(grid|clues)|^[AD]\d+\. |ACROSS[& ](DOWN|PUZZLE)|\A\s*(<(?!!--)|ipuz\s*\()"
)
_CROSSWORD_JSON = re.compile(rb'ipuz\.org|"(cells|dimensions|gridnums)"\s*:|"body"\s*:\s*\[')


def is_word_list(path: Path) -> bool:
    """A crossword is known by its content, and may be kept in a .txt, .md or .json file."""
    suffix = path.suffix.lower()
    if suffix in (".txt", ".md", ".json"):
        data = read_bytes(path).replace(b"\0", b"")
        return not (_CROSSWORD.search(data) or _CROSSWORD_JSON.search(data))
    return suffix in WORD_FILE_SUFFIXES or path.is_dir()


def crossword_from(puzzle: CrissCross, length: Callable[[int], str]) -> Crossword:
    """Each entry of a file needs a clue. A fill-in's is its `length`, and its words are a note."""
    if not puzzle.is_fill_in:
        return puzzle.as_crossword()
    entries = sorted(puzzle.entries, key=lambda entry: (len(entry.letters), entry.letters))
    clued = tuple(replace(entry, clue=length(len(entry.letters))) for entry in entries)
    groups = groupby(clued, lambda entry: entry.clue)
    note = " · ".join(f"{clue} – {', '.join(e.text for e in group)}" for clue, group in groups)
    crossword = replace(puzzle, entries=clued).as_crossword()
    return replace(crossword, metadata=(*crossword.metadata, ("Notes", note)))


def in_language(crossword: Crossword, code: str) -> Crossword:
    """The play page follows the Language header, and is in English without one."""
    header = () if code == "en" else (("Language", code),)
    return replace(crossword, metadata=(*crossword.metadata, *header))
