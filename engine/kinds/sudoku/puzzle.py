"""A sudoku's grades, and the rows, columns and boxes of its grid."""

from functools import cache

from gridpress.engine.board import Side, walls_between

GRADES = ("easy", "medium", "hard", "expert")
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}  # by the grid's size: a box's rows and columns


@cache
def box_walls(size: int) -> frozenset[Side]:
    down, across = BOXES[size]
    return walls_between(size, size, lambda cell: (cell[0] // down, cell[1] // across))


class Units:
    """Sets of cells as the bits of a number. Cells count from 0, row by row."""

    def __init__(self, size: int) -> None:
        down, across = BOXES[size]
        self.size, self.cells = size, (1 << size * size) - 1
        self.rows, self.columns, self.boxes = [0] * size, [0] * size, [0] * size
        for cell in range(size * size):
            row, column = divmod(cell, size)
            self.rows[row] |= 1 << cell
            self.columns[column] |= 1 << cell
            self.boxes[row // down * down + column // across] |= 1 << cell
        self.lines = self.rows + self.columns
        self.all = self.boxes + self.lines
        self.crossings = [(box, line) for box in self.boxes for line in self.lines if box & line]
        self.peers: dict[int, int] = {}  # by a cell's bit: the others that share a unit with it
        for unit in self.all:
            for bit in bits(unit):
                self.peers[bit] = self.peers.get(bit, 0) | unit ^ bit


def bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


units_of = cache(Units)
