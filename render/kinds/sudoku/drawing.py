"""A sudoku's rules and digits, as a figure."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from gridpress.engine.kinds.sudoku.puzzle import BOXES, EMPTY, Sudoku
from gridpress.render.design import Design
from gridpress.render.parts.blocks import Figure

MARGIN = 1.5  # points round the grid, for half of its heaviest rule
_THIN = 0.76  # KDP's thinnest line, and a little for the browser's rounding
_HEAVY = 1.9, 2 * MARGIN  # the least and the most
_DIGIT_HEIGHT = 0.71  # ems


def _rules(across: Iterable[int], down: Iterable[int], cell: float, side: float) -> str:
    level = (f"M{MARGIN} {MARGIN + at * cell:.2f}h{side:.2f}" for at in across)
    upright = (f"M{MARGIN + at * cell:.2f} {MARGIN}v{side:.2f}" for at in down)
    return "".join((*level, *upright))


def _digits(puzzle: Sudoku, cell: float, size: float, solved: bool) -> Iterator[str]:
    for row, (givens, digits) in enumerate(zip(puzzle.rows, puzzle.solution, strict=True)):
        y = MARGIN + (row + 0.5) * cell + size * _DIGIT_HEIGHT / 2
        for role, signs in (("given", givens), ("found", digits))[: 1 + solved]:
            columns = [at for at, sign in enumerate(givens) if (sign == EMPTY) == (role == "found")]
            xs = " ".join(f"{MARGIN + (column + 0.5) * cell:.2f}" for column in columns)
            if text := "".join(signs[column] for column in columns):
                yield f'<text class="{role}" x="{xs}" y="{y:.2f}">{text}</text>'


def grid_figure(puzzle: Sudoku, design: Design, cell: float, size: float, solved: bool) -> Figure:
    """`size` is that of the digits. In an answer the givens are bold."""
    count, (down, across) = puzzle.size, BOXES[puzzle.size]
    side, heavy = count * cell, min(max(_HEAVY[0], cell / 12), _HEAVY[1])
    level, upright = ([at for at in range(count) if at % step] for step in (down, across))
    boxes = _rules(range(0, count + 1, down), range(0, count + 1, across), cell, side)
    parts = (
        f'<path class="cells" stroke-width="{_THIN}" d="{_rules(level, upright, cell, side)}"/>',
        f'<path class="boxes" stroke-width="{heavy:.2f}" d="{boxes}"/>',
        *_digits(puzzle, cell, size, solved),
    )
    rows = ", ".join(map(" ".join, puzzle.solution if solved else puzzle.rows))
    label = f"{design.text('answers' if solved else 'sudoku')}, {puzzle.title}: {rows}"
    opening = Markup(
        '<svg class="{0}" role="img" aria-label="{1}" width="{2:.2f}pt" height="{2:.2f}pt" '
        'viewBox="0 0 {2:.2f} {2:.2f}" font-size="{3:.2f}">'
    ).format("sudoku solved" if solved else "sudoku", label, whole := side + 2 * MARGIN, size)
    return Figure(opening + Markup("".join(parts) + "</svg>"), whole, whole)
