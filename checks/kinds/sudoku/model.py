"""A sudoku as it is printed, and as the sources ask for it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gridpress.checks.kinds.sudoku.ruling import Ruling
from gridpress.checks.kinds.sudoku.solver import EMPTY, Solutions
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.expected import ExpectedPuzzle
from gridpress.checks.model.printed import PrintedGrid, turnings

NAME = "sudoku"
EXAMPLE = 4  # rows of the solved one in "How to play"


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
class Sudoku(PrintedGrid):
    ruling: Ruling
    boxes: tuple[int, ...]  # of each cell
    boxes_ruled: bool  # if not, they are the usual ones for its size
    on_page: bool  # all of it
    solutions: Solutions | None = None  # None for an answer
    grade: str = ""  # if it has one solution
    label: str = ""  # the difficulty that is printed with it
    labelled_grade: str = ""  # that label, if it names one of our grades in any language

    lock_check = "sudoku-source"
    repeat_check = "sudoku-repeated"

    def pattern(self, answer: PrintedGrid | None) -> tuple[int, ...]:
        return pattern_of(self.rows)

    @property
    def cells(self) -> str:
        return "".join(self.rows)

    @property
    def name(self) -> str:
        return f"sudoku {self.number}" if self.number else "the sudoku"

    @property
    def details(self) -> Mapping[str, object]:
        count = self.solutions.found if self.solutions else None
        return {"solutions": count, "grade": self.grade or None, "label": self.label or None}

    def places(self, cells: Iterable[int]) -> tuple[tuple[Box, ...], ...]:
        """For a finding's `marks`."""
        return tuple((self.ruling.cell(at),) for at in cells)
