"""Which cells make up a sudoku's boxes, and the rules that follow."""

from collections.abc import Iterator

from gridpress.checks.board.constraints import Different, first_breach, lines_differ
from gridpress.checks.board.model import Board

# By the grid's size: the rows and columns that a box may have, the usual first.
SHAPES = {4: ((2, 2),), 6: ((2, 3), (3, 2)), 8: ((2, 4), (4, 2)), 9: ((3, 3),)}

Boxes = list[tuple[int, ...]]  # the cells of each


def usual_boxes(size: int) -> Iterator[Boxes]:
    for down, across in SHAPES[size]:
        corners = (r * size + c for r in range(0, size, down) for c in range(0, size, across))
        steps = [row * size + column for row in range(down) for column in range(across)]
        yield [tuple(corner + step for step in steps) for corner in corners]


def ruled_boxes(board: Board) -> Boxes | None:
    """What the heavy rules enclose, in any shape, if each has as many cells as a row."""
    regions = board.regions()
    return regions if all(len(region) == board.width for region in regions) else None


def _boxes_differ(boxes: Boxes) -> list[Different]:
    return [Different(f"box {number}", cells) for number, cells in enumerate(boxes, 1)]


def boxes_of(board: Board) -> Boxes:
    """The boxes where no heavy lines show them: the usual shape, unless only the other fits."""

    def clashes(boxes: Boxes) -> bool:
        return bool(first_breach(board.cells, "123456789", _boxes_differ(boxes)))

    return ruled_boxes(board) or min(usual_boxes(board.width), key=clashes)


def constraints(board: Board) -> list[Different]:
    return [*lines_differ(board), *_boxes_differ(boxes_of(board))]
