"""The blocks of an arranged crossword, page by page."""

from gridpress.engine.kinds.crossword.model import Cell, Crossword
from gridpress.render.design import Design
from gridpress.render.kinds.crossword import wording
from gridpress.render.kinds.crossword.arranging import Arranged
from gridpress.render.kinds.crossword.clues import NUMBER_GAP
from gridpress.render.kinds.crossword.drawing import grid_figure
from gridpress.render.kinds.crossword.flow import LEADING as CLUE_LEADING
from gridpress.render.parts.blocks import Block
from gridpress.render.parts.measures import SMALLEST_LETTER

_CENTRED_LINES = 3  # longer notes are ranged left


def spoken(puzzle: Crossword, design: Design, solved: bool) -> str:
    """For a screen reader: the rows, and what the author says of the art."""

    def sign(cell: Cell) -> str:
        shown = cell.solution if solved else cell.given
        return shown or {"open": "_", "block": "#", "omitted": "-"}[cell.kind]

    rows = ", ".join(" ".join(map(sign, row)) for row in puzzle.grid)
    layers = (layer for _, cell in puzzle.cells() for layer in cell.layers(solved=solved))
    texts = " ".join(layer.value for layer in layers if layer.kind == "text")
    name = design.text("answers" if solved else "crossword")
    alts = (*puzzle.alts("before"), *(puzzle.alts("after") if solved else ()))
    opening = f"{name}, {puzzle.title}, {puzzle.width} × {puzzle.height}"
    return wording.one_line(
        ". ".join(part.rstrip(".") for part in (opening, *alts, texts, rows) if part)
    )


def page_blocks(puzzle: Crossword, page: Arranged, design: Design) -> list[list[Block]]:
    layout = page.layout
    least = layout.size if design.plan.large_print else SMALLEST_LETTER
    shared = {
        "heading": page.heading,
        "running_head": page.running_head,
        "notes": page.notes,
        "note_size": page.note_size,
        "long_notes": sum(map(len, page.notes)) > _CENTRED_LINES,
        "grid_left": layout.grid_left,
        "grid_top": page.top,
        "clue_size": layout.size,
        "script_size": max(least, 0.78 * layout.size),
        "clue_leading": CLUE_LEADING,
        "column_width": layout.column_width,
        "number_width": layout.number_width,
        "number_gap": NUMBER_GAP,
    }
    grid = grid_figure(puzzle, page.written, design, spoken(puzzle, design, False), solved=False)
    columns = [[c for c in layout.columns if c.frame.page == at] for at in range(layout.pages)]
    return [
        [
            Block("heading", "crossword-heading.html", shared),
            Block("grid", "crossword-grid.html", {"grid": None if at else grid}),
            Block("list", "crossword-clues.html", {"columns": own}),
        ]
        for at, own in enumerate(columns)
    ]
