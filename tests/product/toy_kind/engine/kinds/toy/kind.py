"""Making a Latin square: shuffle a full one, then empty cells while it can still be solved."""

from itertools import product
from random import Random

from gridpress.engine.board import EMPTY, Board, Cell, Rows
from gridpress.engine.kinds.boards import BoardKind, BoardSpec, board_settings

_EMPTIED = {"easy": 0.3, "medium": 0.45, "hard": 0.6}  # the most, as a share of the cells


def _shuffled(size: int, chance: Random) -> list[int]:
    """`Random.shuffle` may change between versions of Python; `random` may not."""
    return sorted(range(size), key=lambda _: chance.random())


def _is_forced(cell: Cell, givens: dict[Cell, str], size: int) -> bool:
    """Whether its row and its column show every digit but one."""
    seen = {digit for (r, c), digit in givens.items() if (r == cell[0]) != (c == cell[1])}
    return len(seen) == size - 1


def _rows(digits: dict[Cell, str], size: int) -> Rows:
    return tuple("".join(digits.get((r, c), EMPTY) for c in range(size)) for r in range(size))


class ToyKind(BoardKind):
    name = "toy"
    settings = board_settings(sizes=(3, 4, 5, 6), default_size=4, per_page={"default": 2})

    def generate(self, spec: BoardSpec, stream: str) -> Board:
        size, chance = spec.size, Random(stream)
        down, across, digits = (_shuffled(size, chance) for _ in range(3))
        cells = list(product(range(size), repeat=2))
        solution = {(r, c): str(1 + digits[(down[r] + across[c]) % size]) for r, c in cells}
        givens, fewest = dict(solution), (1 - _EMPTIED[spec.difficulty]) * len(cells)
        for index in _shuffled(len(cells), chance):
            if len(givens) > fewest and _is_forced(cells[index], givens, size):
                del givens[cells[index]]
        return Board(_rows(givens, size), _rows(solution, size))


KIND = ToyKind()
