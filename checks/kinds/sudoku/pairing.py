"""Which answer is which puzzle's, in a book that has no pointers."""

from collections.abc import Callable, Sequence

from gridpress.checks.board.model import EMPTY
from gridpress.checks.kinds.sudoku.model import Sudoku

_MOSTLY = 0.6  # of the givens; another puzzle's answer has about one in nine, or one in four


def _fit(puzzle: Sudoku, answer: Sudoku) -> float:
    """The share of the givens that the answer keeps."""
    if len(puzzle.rows) != len(answer.rows):
        return 0
    kept = [a == b for a, b in zip(puzzle.cells, answer.cells, strict=True) if a != EMPTY]
    return sum(kept) / len(kept)


def pair_theirs(
    puzzles: Sequence[Sudoku], answers: Sequence[Sudoku]
) -> list[tuple[Sudoku, Sudoku]]:
    """Pairs another program's puzzles and answers: by digits, then by numbers, then by order."""
    single, waiting, pairs = list(puzzles), list(answers), []
    ways: tuple[Callable[[Sudoku, Sudoku], bool], ...] = (
        lambda puzzle, answer: _fit(puzzle, answer) == 1,
        lambda puzzle, answer: puzzle.number is not None and puzzle.number == answer.number,
        lambda puzzle, answer: _fit(puzzle, answer) >= _MOSTLY,
        lambda puzzle, answer: len(puzzles) == len(answers),
    )
    for belongs in ways:
        trying, single = single, []
        for puzzle in trying:
            at = next((n for n, answer in enumerate(waiting) if belongs(puzzle, answer)), None)
            if at is None:
                single.append(puzzle)
            else:
                pairs.append((puzzle, waiting.pop(at)))
    return pairs
