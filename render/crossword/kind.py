"""Crosswords, as the page plan sees them."""

from collections.abc import Iterator, Sequence
from typing import Any

from gridpress.engine.crossword.model import Cell, Crossword, places
from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.problems import Problem, RuleError
from gridpress.render.crossword import wording
from gridpress.render.crossword.arranging import arrange, paragraphs, refusal
from gridpress.render.crossword.art import art_of
from gridpress.render.crossword.clues import NUMBER_GAP
from gridpress.render.crossword.drawing import DARKEST_OPEN, extent, grid_figure
from gridpress.render.crossword.layout import BORDER, Room
from gridpress.render.crossword.layout import LEADING as CLUE_LEADING
from gridpress.render.crossword.writing import write_cells
from gridpress.render.design import LEADING, Design
from gridpress.render.kinds import Answer, HowToPlay, Kind
from gridpress.render.pages.blocks import Block, Frame
from gridpress.render.pages.frames import caption_size
from gridpress.render.pages.key import SMALLEST_LETTER

_LARGEST_ANSWER_CELL = 44
_CENTRED_LINES = 3  # longer notes are ranged left


def _label(puzzle: Crossword, design: Design, solved: bool) -> str:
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


def _losses(puzzle: Crossword, pages: int) -> Iterator[Problem]:
    """What the solver loses on paper, when the puzzle takes this many pages."""
    yield from wording.losses(puzzle)
    grounds = ((at, art_of(cell, False, False)) for at, cell in puzzle.cells() if cell.is_open)
    if dark := [at for at, art in grounds if art.edge < DARKEST_OPEN]:
        message = f"the ground at {places(dark)} is too dark for a pencil."
        yield Problem(puzzle.source, message, "lighten it, or make it `after`.")
    if pages > 2:
        message = f"the puzzle takes {pages} pages, so some clues are overleaf from the grid."
        yield Problem(puzzle.source, message, "a larger trim or shorter clues would take fewer.")


class CrosswordKind(Kind[Crossword]):
    cover_squares = True

    def warnings(self, planned: PlannedPuzzle[Any], frame: Frame) -> list[Problem]:
        return list(_losses(planned.source, len(self.blocks(planned.source, frame))))

    def blocks(self, puzzle: Crossword, frame: Frame) -> list[list[Block]]:
        design, section = frame.design, frame.section
        wording.require_printable(puzzle, design)
        if isinstance(page := arrange(puzzle, frame.number, section, design), Room):
            raise RuleError(refusal(puzzle, section, page))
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
        grid = grid_figure(
            puzzle, page.written, design, _label(puzzle, design, False), solved=False
        )
        columns = [[c for c in layout.columns if c.frame.page == at] for at in range(layout.pages)]
        return [
            [
                Block("heading", "crossword-heading.html", shared),
                Block("grid", "crossword-grid.html", {"grid": None if at else grid}),
                Block("list", "crossword-clues.html", {"columns": own}),
            ]
            for at, own in enumerate(columns)
        ]

    def answer(self, puzzle: Crossword, design: Design, width: float, height: float) -> Answer:
        rows, columns = extent(puzzle)
        size, legend = caption_size(design), ""
        while True:
            texts = paragraphs([*wording.captions(puzzle), legend], design, size, width)
            caption = tuple(line for lines in texts for line in lines)
            tall = height - len(caption) * size * LEADING - 2 * BORDER
            cell = min((width - 2 * BORDER) / len(columns), tall / len(rows), _LARGEST_ANSWER_CELL)
            written = write_cells(puzzle, design, max(cell, 4), solved=True)
            if len(written.legend) <= len(legend):
                break
            legend = written.legend
        figure = grid_figure(puzzle, written, design, _label(puzzle, design, True), solved=True)
        # Signs are a last resort: while a larger tile is to be had, ask for it.
        largest = width >= design.width and height > design.height / 2
        settled = largest or design.plan.look.answers_per_page
        return Answer(figure, written.size if settled else written.needed, caption)

    def how_to_play(self, puzzles: Sequence[Crossword], design: Design) -> HowToPlay:
        return HowToPlay(design.text("crossword"), (("", design.text("crossword_rules")),))


KIND = CrosswordKind()
