"""A plain count of the words that run beside a parallel one."""


def _touching(word, other):
    return sum(any(max(abs(r - y), abs(c - x)) == 1 for y, x in other.cells) for r, c in word.cells)


def bundled(puzzle):
    """How many words touch a parallel word, at a side or a corner, with three cells or more."""
    return sum(
        any(
            other is not word
            and other.direction in (word.direction, tuple(-step for step in word.direction))
            and _touching(word, other) >= 3
            for other in puzzle.placements
        )
        for word in puzzle.placements
    )
