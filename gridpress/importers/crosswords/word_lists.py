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
    """Whether `path` holds words. A .txt, .md or .json file may hold a crossword instead."""
    suffix = path.suffix.lower()
    if suffix in (".txt", ".md", ".json"):
        data = read_bytes(path).replace(b"\0", b"")
        return not (_CROSSWORD.search(data) or _CROSSWORD_JSON.search(data))
    return suffix in WORD_FILE_SUFFIXES or path.is_dir()


def crossword_from(puzzle: CrissCross, length: Callable[[int], str]) -> Crossword:
    """The criss-cross as a crossword.

    A crossword file needs a clue for each entry, so a fill-in gets `length` as each clue, and its
    words as a note.
    """
    if not puzzle.is_fill_in:
        return puzzle.as_crossword()
    entries = sorted(puzzle.entries, key=lambda entry: (len(entry.letters), entry.letters))
    clued = tuple(replace(entry, clue=length(len(entry.letters))) for entry in entries)
    groups = groupby(clued, lambda entry: entry.clue)
    note = " · ".join(f"{clue} – {', '.join(e.text for e in group)}" for clue, group in groups)
    crossword = replace(puzzle, entries=clued).as_crossword()
    return replace(crossword, metadata=(*crossword.metadata, ("Notes", note)))


def in_language(crossword: Crossword, code: str) -> Crossword:
    """Adds the Language header, without which the play page is in English."""
    header = () if code == "en" else (("Language", code),)
    return replace(crossword, metadata=(*crossword.metadata, *header))
