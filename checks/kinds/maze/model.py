"""A maze as it is printed, and as the sources ask for it."""

from dataclasses import dataclass

from gridpress.checks.book.themes import with_answers_of
from gridpress.checks.kinds.maze.lattices import Cell, MazeLattice, Side
from gridpress.checks.kinds.maze.solver import Gate, Survey
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.expected import ExpectedPuzzle
from gridpress.checks.model.expected_texts import ExpectedPicture
from gridpress.checks.model.printed import PrintedBook, PrintedGrid

NAME = "maze"
GROUP = "Mazes"


@dataclass(frozen=True, kw_only=True)
class ExpectedMaze(ExpectedPuzzle):
    difficulty: str
    is_round: bool = False
    size: int = 0  # cells across; 0: any
    silhouette: tuple[str, ...] = ()  # of its shape, as rows of "#" and "."
    start: ExpectedPicture | None = None
    finish: ExpectedPicture | None = None

    def picture_at(self, is_start: bool) -> ExpectedPicture | None:
        return self.start if is_start else self.finish


@dataclass(frozen=True, kw_only=True)
class PrintedMaze(PrintedGrid):
    """A cell of `rows` is 1 if it opens to the one before it, 2 to the row before, or both: 3."""

    lattice: MazeLattice
    walls: frozenset[Side]
    corridor: float  # the narrowest, between the walls' ink
    astray: tuple[Box, ...]  # pieces of wall that stand in a corridor or in a doorway
    starts: tuple[Gate, ...]  # where arrows point in
    finishes: tuple[Gate, ...]
    survey: Survey | None  # None unless the maze has one start and one finish
    lines: tuple[tuple[Cell, ...], ...]  # the cells through which each of a key's lines runs
    difficulty: str  # as its heading says
    mislabelled: tuple[Box, ...]  # "Start" and "Finish", where they are not beside their arrows

    noun = "maze"
    lock_check = "maze-lock"
    repeat_check = "maze-repeated"

    def pattern(self, answer: PrintedGrid | None) -> frozenset[Side]:
        return self.walls

    @property
    def worked(self) -> tuple[tuple[Cell, ...], ...]:
        return self.lines

    def spot(self, cell: Cell) -> Box:
        x, y = self.lattice.middle(cell)
        return Box(x, y, x, y).grown(self.lattice.pitch / 2)


def mazes(book: PrintedBook) -> list[PrintedMaze]:
    return [maze for maze, _ in with_answers_of(book, PrintedMaze, PrintedMaze)]


def answered(book: PrintedBook) -> list[tuple[PrintedMaze, PrintedMaze]]:
    pairs = with_answers_of(book, PrintedMaze, PrintedMaze)
    return [(maze, answer) for maze, answer in pairs if answer]
