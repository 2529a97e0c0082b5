"""What the checks are told of a sudoku: its size and grade, and its digits only from the lock."""

from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.sudoku.model import ExpectedSudoku
from gridpress.checks.model.expected import Frozen
from gridpress.engine.kinds.boards import BoardPuzzle
from gridpress.engine.kinds.sudoku.kind import SMALLEST
from gridpress.engine.kinds.sudoku.puzzle import GRADES
from gridpress.expect.kinds import Planned
from gridpress.expect.kinds.boards import BoardKind
from gridpress.expect.puzzles import fixed, labelled, puzzle_texts
from gridpress.expect.sources import BookSources


class SudokuKind(BoardKind):
    def expected(self, planned: Planned, sources: BookSources) -> ExpectedSudoku:
        spec, texts = planned.spec, puzzle_texts(sources, planned)
        return ExpectedSudoku(size=spec.size, difficulty=spec.difficulty, texts=texts)

    def instructions(self, puzzles: Sequence[Planned], sources: BookSources) -> Iterator[str]:
        yield fixed(sources, "sudoku_rules")
        example = [SMALLEST] if sources.plan.explains_fully("sudoku") else []
        for size in sorted({*example, *(planned.spec.size for planned in puzzles)}):
            yield fixed(sources, "sudoku_digits", size=size)
        ranks = {GRADES.index(planned.spec.difficulty) for planned in puzzles}
        for rank, grade in enumerate(GRADES):
            if rank in ranks:
                yield labelled(sources, grade, f"sudoku_{grade}")
            elif rank < max(ranks) and sources.plan.explains_fully("sudoku"):
                yield fixed(sources, f"sudoku_{grade}")

    def frozen(self, puzzle: BoardPuzzle) -> Frozen:
        return Frozen(puzzle.rows)  # `sudoku-rules` looks at the walls


KIND = SudokuKind()
