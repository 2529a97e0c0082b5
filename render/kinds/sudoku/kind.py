"""Sudokus, as the page plan sees them."""

from collections.abc import Sequence

from gridpress.engine.board import Board
from gridpress.engine.kinds.boards import BoardPuzzle
from gridpress.engine.kinds.sudoku.puzzle import GRADES, box_walls
from gridpress.render.design import Design
from gridpress.render.kinds import HowToPlay
from gridpress.render.kinds.boards import BoardKind

_EXAMPLE = Board(("12..", "3.1.", ".1.3", "..21"), ("1234", "3412", "2143", "4321"), box_walls(4))


class SudokuKind(BoardKind):
    example = _EXAMPLE

    def how_to_play(self, puzzles: Sequence[BoardPuzzle], design: Design) -> HowToPlay:
        sizes, grades = {p.board.height for p in puzzles}, {p.difficulty for p in puzzles}
        parts = list(super().how_to_play(puzzles, design).parts)
        if full := design.plan.explains_fully("sudoku"):
            sizes.add(_EXAMPLE.height)  # the line after the example is then about it
        parts += [("", design.text("sudoku_digits", size=size)) for size in sorted(sizes)]
        # Each grade's steps build on those before it.
        for grade in GRADES[: 1 + max(map(GRADES.index, grades))]:
            if full or grade in grades:
                label = design.text(grade) if grade in grades else ""
                parts.append((label, design.text(f"sudoku_{grade}")))
        return HowToPlay(design.text("sudoku"), tuple(parts))


KIND = SudokuKind()
