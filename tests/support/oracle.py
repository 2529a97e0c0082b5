"""The slowest, plainest way to solve a word search."""

from itertools import product

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


def brute_force(rows, word):
    """The sets of cells in which `word` can be read."""
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    found = set()
    for (r, c), (dr, dc) in product(letters, DIRECTIONS):
        cells = [(r + dr * i, c + dc * i) for i in range(len(word))]
        if all(letters.get(cell) == letter for cell, letter in zip(cells, word, strict=True)):
            found.add(frozenset(cells))
    return found
