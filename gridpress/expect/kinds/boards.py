"""What the checks are told of a puzzle on a board. They get its parts only from the lock."""

from gridpress.checks.board.model import Board, Clue, Label
from gridpress.checks.model.expected import Frozen
from gridpress.engine.board import Cell
from gridpress.engine.kinds.boards import BoardPuzzle
from gridpress.expect.kinds import Planned, SourceKind
from gridpress.expect.puzzles import fixed
from gridpress.expect.sources import BookSources


class BoardKind(SourceKind):
    def frozen(self, puzzle: BoardPuzzle) -> Frozen:
        board = puzzle.board

        def index(cell: Cell) -> int:
            return cell[0] * board.width + cell[1]

        return Board(
            board.rows,
            frozenset((index(one), index(other)) for one, other in board.walls),
            frozenset(tuple(sorted(map(index, cage))) for cage in board.cages),
            frozenset(Label(index(cell), text, corner) for cell, text, corner in board.labels),
            frozenset(Clue(*clue) for clue in board.clues),
        ).as_frozen()

    def task(self, planned: Planned, sources: BookSources) -> str:
        key = f"{planned.spec.kind}_task"
        if key in sources.texts:
            return fixed(sources, key, size=planned.spec.size)
        return super().task(planned, sources)

    def describe(self, planned: Planned) -> str:
        spec = planned.spec
        return f"{spec.name}, {spec.size}x{spec.size}, {spec.difficulty}"
