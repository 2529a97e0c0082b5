"""What is known of a lock without its puzzles: the keys at its head, and how to speak of it."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gridpress.engine.files.text import read_text
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.engine.plan.table import Table, parse_table
from gridpress.engine.problems import InputError, Problem, command_line

LOCK_NAME = "book.lock"


def lock_head(folder: Path | None, problems: list[Problem]) -> Table | None:
    """The keys above the lock's puzzles, which cannot be read until there is a plan."""
    if folder is None or not (path := folder / LOCK_NAME).is_file():
        return None
    head = re.split(r"(?m)^\s*\[", read_text(path), maxsplit=1)[0]
    with suppress(InputError):  # the lock's own reader says what is wrong
        return parse_table(head, path, problems)
    return parse_table("", path, problems)


def frozen_seed(folder: Path | None) -> int | None:
    """The seed in the book's lock; None if the book is not frozen."""
    head = lock_head(folder, [])
    return head.get("seed", 1) if head else None


def frozen_fault(problem: Problem) -> Problem:
    """A problem that would stop a new book. A frozen book is printed, and fails unless waived."""
    return replace(problem, check="frozen-outdated", severity="error")


def reroll_command(plan: Plan, section: str, spec: PuzzleSpec) -> str:
    shared = any(other.name == spec.name and other.kind != spec.kind for other in plan.puzzles)
    name = "/".join([section, spec.name, spec.kind] if shared else [section, spec.name])
    return command_line(["freeze", str(plan.folder), "--reroll", name])
