"""The blocked words that a criss-cross spells by chance."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from gridpress.engine.kinds.crisscross.board import Laid
from gridpress.engine.kinds.crossword.model import Position
from gridpress.engine.words.fill import blocked_lexicon
from gridpress.engine.words.scan import GAP, flatten


def on_diagonals(
    words: Iterable[Laid], size: tuple[int, int], blocked: frozenset[str]
) -> list[tuple[str, set[Position]]]:
    """Each blocked word with its squares. What reads across or down is inside a listed word."""
    rows, stride = size[0], size[1] + 2
    cells = [GAP] * (rows * stride)
    for word, row, column, down in words:
        start, step = row * stride + column, stride if down else 1
        cells[start : start + step * len(word) : step] = word
    return [
        (hit.word, {divmod(at, stride) for at in hit.cells})
        for hit in blocked_lexicon(blocked).scan("".join(cells), stride)
        if hit.cells.step not in (1, stride)
    ]


def in_starters(
    rows: Sequence[str], starters: Iterable[Position], blocked: frozenset[str]
) -> Iterator[str]:
    """Blocked words in the given letters of each row, column and diagonal, ignoring gaps."""
    lines: dict[tuple[int, int], str] = defaultdict(str)
    for row, column in sorted(starters):
        for line in enumerate((row, column, row - column, row + column)):
            lines[line] += rows[row][column]
    for letters in lines.values():
        yield from (hit.word for hit in blocked_lexicon(blocked).scan(*flatten([letters])))
