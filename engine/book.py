"""A book whose puzzles are made."""

from dataclasses import dataclass
from typing import Protocol

from gridpress.engine.plan.model import Plan, PuzzleSpec, Section


class Puzzle(Protocol):
    @property
    def kind(self) -> str:
        """The name of its subpackage in engine/, render/ and checks/."""

    @property
    def title(self) -> str: ...

    @property
    def plain_words(self) -> list[str]:
        """Its answers that are single words, in capitals, for the cover to show."""


@dataclass(frozen=True)
class Chapter:
    section: Section
    puzzles: tuple[Puzzle, ...]
    specs: tuple[PuzzleSpec, ...]  # what each was made from


@dataclass(frozen=True)
class Book:
    plan: Plan
    chapters: tuple[Chapter, ...]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]

    @property
    def kinds(self) -> list[str]:
        """The book's kinds of puzzle, in the order in which they first appear."""
        return list(dict.fromkeys(puzzle.kind for puzzle in self.puzzles))
