"""A finished word search."""

from dataclasses import dataclass
from typing import ClassVar

from gridpress.engine.words.letter_grid import Direction


@dataclass(frozen=True)
class Placement:
    text: str  # in capitals
    letters: str
    row: int  # of its first letter, from 0
    column: int
    direction: Direction
    typed: str = ""  # as its pool spells it

    @property
    def cells(self) -> list[tuple[int, int]]:
        down, across = self.direction
        return [(self.row + down * i, self.column + across * i) for i in range(len(self.letters))]


@dataclass(frozen=True)
class WordSearch:
    kind: ClassVar[str] = "wordsearch"
    title: str
    difficulty: str
    rows: tuple[str, ...]  # a space is a gap in a shaped grid
    placements: tuple[Placement, ...]  # in the order of the list
    message: str = ""  # as typed
    trivia: str = ""

    @property
    def plain_words(self) -> list[str]:
        return [word.letters for word in self.placements if word.text.isalpha()]
