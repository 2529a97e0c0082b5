"""The rules that an edition is set by. A lock records its own, so that no page of it moves.

1: the first release, whose locks have no `rules`.
2: American wording, and a child's instructions; lines to write on and a YAML header in Markdown.
   A wrong ISBN, a sign in a message, a spoilt entry and a crossword's missing clue are refused.
3: one line of the contents for a run of sudokus or mazes; a heading stays with its text; a book
   of passages has instructions of its own, a backslash ends a passage's line, and a clue from a
   word list loses its Markdown; no answer faces its puzzle.
4: the instructions show a solved sudoku and maze, with every step that the sudokus need; the line
   above a title leaves out a section that the title repeats, or that is named for one kind and
   holds another; pages without a word search have their own kind's ornament.
"""

import re
from contextlib import suppress
from pathlib import Path

from gridpress.engine.files.text import read_text
from gridpress.engine.plan.table import Table, parse_table
from gridpress.engine.problems import InputError, Problem

LOCK_NAME = "book.lock"
FIRST_RULES, THIRD_RULES, FOURTH_RULES, RULES = 1, 3, 4, 4


def lock_head(folder: Path | None, problems: list[Problem]) -> Table | None:
    """The keys above the lock's puzzles, which cannot be read until there is a plan."""
    if folder is None or not (path := folder / LOCK_NAME).is_file():
        return None
    head = re.split(r"(?m)^\s*\[", read_text(path), maxsplit=1)[0]
    with suppress(InputError):  # the lock's own reader says what is wrong
        return parse_table(head, path, problems)
    return parse_table("", path, problems)


def rules_of(folder: Path | None) -> int:
    head = lock_head(folder, [])
    return head.get("rules", FIRST_RULES) if head else RULES


def frozen_seed(folder: Path | None) -> int | None:
    """The seed in the book's lock; None if the book is not frozen."""
    head = lock_head(folder, [])
    return head.get("seed", 1) if head else None
