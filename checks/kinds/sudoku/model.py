"""A sudoku as it is printed, and as the sources ask for it."""

from collections.abc import Mapping
from dataclasses import dataclass

from gridpress.checks.board.model import EMPTY, Part, PrintedBoard
from gridpress.checks.model.expected import ExpectedPuzzle, Frozen, LanguageData
from gridpress.checks.model.printed import PrintedGrid, turnings

NAME = "sudoku"
PARTS: tuple[Part, ...] = ("walls",)


def pattern_of(rows: tuple[str, ...]) -> tuple[int, ...]:
    """What a grid has in common with itself turned, mirrored, or with its digits relabelled."""

    def relabelled(turned: tuple[str, ...]) -> tuple[int, ...]:
        labels = {EMPTY: 0}
        return tuple(labels.setdefault(sign, len(labels)) for sign in "".join(turned))

    return min(map(relabelled, turnings(rows)))


@dataclass(frozen=True)
class ExpectedSudoku(ExpectedPuzzle):
    size: int
    difficulty: str


@dataclass(frozen=True, kw_only=True)
class Sudoku(PrintedBoard):
    on_page: bool  # all of it
    grade: str = ""  # if it has one solution
    label: str = ""  # the difficulty that is printed with it
    labelled_grade: str = ""  # that label, if it names one of our grades in any language

    noun = "sudoku"
    lock_check = "sudoku-source"
    repeat_check = "sudoku-repeated"

    def pattern(self, answer: PrintedGrid | None) -> tuple[int, ...]:
        return pattern_of(self.rows)

    def as_frozen(self, answer: PrintedGrid | None, language: LanguageData) -> Frozen:
        return Frozen(self.rows)  # `sudoku-rules` looks at the walls

    @property
    def details(self) -> Mapping[str, object]:
        return {**super().details, "grade": self.grade or None, "label": self.label or None}
