"""Latin squares are printed as any board is, with an example in "How to play"."""

from gridpress.engine.board import Board
from gridpress.render.kinds.boards import BoardKind


class ToyKind(BoardKind):
    example = Board(("12.", "..1", "3.."), ("123", "231", "312"))


KIND = ToyKind()
