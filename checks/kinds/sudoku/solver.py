"""Counting a sudoku's solutions by exact cover, which knows nothing of a person's steps."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

EMPTY = "."
MOST = 1000  # solutions that are counted
_EFFORT = 100_000  # choices tried for one puzzle; the hardest sound ones need a few thousand

Boxes = Sequence[int]  # the box of each cell, row by row
Choice = tuple[int, str]  # a cell and a digit


class Solutions(NamedTuple):
    found: int | None  # `MOST` stands for any more; None if the search was given up
    first: str = ""
    loose: tuple[int, ...] = ()  # the cells that differ from one solution to another


class _GivenUp(Exception):
    pass


def digits_of(size: int) -> str:
    return "123456789"[:size]


def regular_boxes(size: int, down: int, across: int) -> tuple[int, ...]:
    """Boxes of `down` rows and `across` columns."""
    return tuple(r // down * down + c // across for r in range(size) for c in range(size))


def houses(boxes: Boxes) -> dict[str, list[int]]:
    """The cells of each row, column and box, by its name."""
    size, named = max(boxes) + 1, dict[str, list[int]]()
    for cell, box in enumerate(boxes):
        for name in (f"row {cell // size + 1}", f"column {cell % size + 1}", f"box {box + 1}"):
            named.setdefault(name, []).append(cell)
    return named


def clash(cells: str, boxes: Boxes) -> tuple[str, list[int]] | None:
    """The first plain breach of the rules, in words, and its cells."""
    size = max(boxes) + 1
    if odd := [at for at, sign in enumerate(cells) if sign not in digits_of(size) + EMPTY]:
        return f"a cell holds something other than a digit from 1 to {size}", odd
    for name, house in houses(boxes).items():
        for digit in digits_of(size):
            if len(same := [cell for cell in house if cells[cell] == digit]) > 1:
                return f"{name} has {digit} more than once", same
    return None


class _Cover:
    """Each cell needs one digit, and each house each digit: choices meet those needs once each."""

    def __init__(self, cells: str, boxes: Boxes) -> None:
        size = max(boxes) + 1
        self._cells, self._effort = list(cells), _EFFORT
        self._meets = {
            (cell, digit): (cell, *((kind, at, digit) for kind, at in enumerate(places)))
            for cell, box in enumerate(boxes)
            for places in [(cell // size, cell % size, box)]
            for digit in digits_of(size)
        }
        met = {n for given in enumerate(cells) if given[1] != EMPTY for n in self._meets[given]}
        self._needs: dict[object, set[Choice]] = {}
        for choice, needs in self._meets.items():
            self._needs.update((n, set()) for n in needs if n not in met and n not in self._needs)
            for need in needs if met.isdisjoint(needs) else ():
                self._needs[need].add(choice)

    def _take(self, choice: Choice) -> list[tuple[object, set[Choice]]]:
        taken = []
        for need in self._meets[choice]:
            taken.append((need, rivals := self._needs.pop(need)))
            for rival in rivals:
                for other in self._meets[rival]:
                    if other != need:
                        self._needs[other].remove(rival)
        return taken

    def _put_back(self, taken: list[tuple[object, set[Choice]]]) -> None:
        for need, rivals in reversed(taken):
            self._needs[need] = rivals
            for rival in rivals:
                for other in self._meets[rival]:
                    self._needs[other].add(rival)

    def _try(self, choices: Iterable[Choice], found: list[str], most: int) -> None:
        for choice in sorted(choices):
            self._effort -= 1
            if self._effort < 0:
                raise _GivenUp
            self._cells[choice[0]] = choice[1]
            taken = self._take(choice)
            self.search(found, most)
            self._put_back(taken)
            if len(found) == most:
                return

    def search(self, found: list[str], most: int) -> None:
        """Adds solutions to `found` until it has `most`."""
        if self._needs:
            scarcest = min(self._needs.values(), key=len)
            self._try(scarcest, found, most)
        else:
            found.append("".join(self._cells))

    def without(self, cell: int, digit: str) -> str:
        """A solution that has another digit there, if there is one."""
        found: list[str] = []
        self._try(self._needs.get(cell, set()) - {(cell, digit)}, found, 1)
        return "".join(found)


def solve(cells: str, boxes: Boxes) -> Solutions:
    if clash(cells, boxes):
        return Solutions(0)
    cover, found, loose = _Cover(cells, boxes), list[str](), set[int]()

    def note(solution: str) -> None:
        loose.update(at for at, digit in enumerate(solution) if digit != found[0][at])

    try:
        cover.search(found, MOST)
        for solution in found:
            note(solution)
        for cell in range(len(cells)) if len(found) == MOST else ():
            if cell not in loose:
                note(cover.without(cell, found[0][cell]))
    except _GivenUp:
        if len(found) < MOST:
            return Solutions(None)
    return Solutions(len(found), found[0] if found else "", tuple(sorted(loose)))
