"""What a kind of puzzle draws on the field of dots of a title page or a section's opener."""

from typing import NamedTuple


class Ornament(NamedTuple):
    """A drawing on a field of 9 by 3 dots. A dot is its column and its row, from 0."""

    squares: tuple[tuple[int, int], ...] = ()  # by the top left dot of each
    side: int = 1  # of a square, in dots
    trail: tuple[tuple[int, int], ...] = ()  # the corners of one line


def squares_of(*rows: str) -> Ornament:
    """A square around each dot that is drawn as #."""
    marked = ((x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#")
    return Ornament(tuple(marked))
