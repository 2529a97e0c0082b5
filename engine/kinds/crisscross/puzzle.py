"""A criss-cross as the plan asks for it, and as it is made."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from gridpress.engine.kinds.crisscross.board import Laid
from gridpress.engine.kinds.crossword.markup import Span, write_markup
from gridpress.engine.kinds.crossword.model import (
    Cell,
    Crossword,
    CrosswordClue,
    Position,
    find_entries,
)
from gridpress.engine.language import Language
from gridpress.engine.plan.model import Theme
from gridpress.engine.words.entries import Entry
from gridpress.engine.words.lengths import enumeration, with_enumeration

GAP = "."


@dataclass(frozen=True)
class CrissCrossSpec(Theme):
    difficulty: str = ""
    word_bank: bool = False  # the answers are listed under the clues
    fill_in: bool = False  # even if its words have clues
    kind: str = field(default="crisscross", kw_only=True)

    @property
    def hides_words(self) -> bool:
        lacks_clues = self.rows is not None and not any(row.clue for row in self.rows)
        return not (self.word_bank or self.fill_in or lacks_clues)

    @property
    def prints_clues(self) -> bool:
        return not self.fill_in


@dataclass(frozen=True)
class CrissCross:
    kind: ClassVar[str] = "crisscross"
    spec: CrissCrossSpec
    rows: tuple[str, ...]
    entries: tuple[Entry, ...]  # all have clues, or none has
    starters: tuple[Position, ...] = ()  # the letters that a fill-in gives

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def plain_words(self) -> list[str]:
        return [entry.letters for entry in self.entries if entry.text.isalpha()]

    @property
    def is_fill_in(self) -> bool:
        return not any(entry.clue for entry in self.entries)

    def with_enumerations(self, language: Language) -> "CrissCross":
        """The puzzle as it is printed: the clue to SEA HORSE ends in (3,5)."""
        entries = (
            replace(entry, clue=with_enumeration(entry.clue, enumeration(entry.text, language)))
            for entry in self.entries
        )
        return replace(self, entries=tuple(entries))

    def as_crossword(self, written: Callable[[str], str] = str) -> Crossword:
        """A crossword with open space for blocks. `written` gives each letter its case."""

        def cell(at: Position, letter: str) -> Cell:
            if letter == GAP:
                return Cell("omitted")
            return Cell("open", (written(letter),), written(letter) if at in self.starters else "")

        grid = tuple(
            tuple(cell((row, column), letter) for column, letter in enumerate(letters))
            for row, letters in enumerate(self.rows)
        )
        texts, clues = {entry.letters: entry.clue for entry in self.entries}, []
        for slot in find_entries(grid):
            word = "".join(self.rows[row][column] for row, column in slot.cells)
            markup = write_markup([Span(texts[word])])
            clues.append(CrosswordClue(slot.direction, slot.number, markup, (word,)))
        metadata = ("Title", self.title), ("Subtitle", self.spec.trivia)
        given = tuple(pair for pair in metadata if pair[1])
        return Crossword(grid, tuple(clues), given, source=self.spec.where)


def rows_of(words: Sequence[Laid]) -> tuple[str, ...]:
    letters = {
        at: letter for laid in words for at, letter in zip(laid.cells, laid.word, strict=True)
    }
    bottom, right = map(max, zip(*letters, strict=True))
    return tuple(
        "".join(letters.get((row, column), GAP) for column in range(right + 1))
        for row in range(bottom + 1)
    )


def words_in(rows: Sequence[str]) -> Iterator[Laid]:
    """Every run of two letters or more."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for down, lines in ((False, rows), (True, columns)):
        for at, line in enumerate(lines):
            for run in re.finditer(f"[^{GAP}]{{2,}}", line):
                row, column = (run.start(), at) if down else (at, run.start())
                yield Laid(run[0], row, column, down)
