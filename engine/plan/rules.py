"""The rules that an edition is set by. A lock records its own, so that no page of it moves.

1: the first release, whose locks have no `rules`.
2: American wording, and a child's instructions; lines to write on and a YAML header in Markdown.
   A wrong ISBN, a sign in a message, a spoilt entry and a crossword's missing clue are refused.
3: one line of the contents for a run of sudokus or mazes; a heading stays with its text; a book
   of passages has instructions of its own, a backslash ends a passage's line, and a clue from a
   word list loses its Markdown; no answer faces its puzzle.
"""

import re
from pathlib import Path

from gridpress.engine.files.text import read_text

LOCK_NAME = "book.lock"
FIRST_RULES, THIRD_RULES, RULES = 1, 3, 3


def rules_of(folder: Path | None) -> int:
    """Known before book.toml is read, and so without the rest of the lock, which needs the plan."""
    if folder is None or not (path := folder / LOCK_NAME).is_file():
        return RULES
    head = read_text(path).partition("[[")[0]
    given = re.search(r"^\s*rules\s*=\s*([0-9]{1,9})", head, re.MULTILINE)
    return int(given[1]) if given else FIRST_RULES
