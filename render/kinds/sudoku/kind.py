"""Sudokus, as the page plan sees them."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.kinds.sudoku.puzzle import GRADES, Sudoku, SudokuSpec
from gridpress.engine.messages import LARGER_PAGE, Message
from gridpress.engine.plan.model import PuzzleSpec
from gridpress.engine.problems import InputError, Problem
from gridpress.render.design import Design
from gridpress.render.kinds import Answer, HowToPlay, RenderKind
from gridpress.render.kinds.sudoku.cover import sudoku_field
from gridpress.render.kinds.sudoku.drawing import MARGIN, grid_figure
from gridpress.render.parts.blocks import Block, Figure, Frame, grid_block, heading_block
from gridpress.render.parts.cover_stage import Stage
from gridpress.render.parts.headings import Heading
from gridpress.render.parts.measures import LARGE_PRINT_LETTER, SMALLEST_LETTER
from gridpress.render.parts.ornaments import Ornament

_LARGEST_CELL = {4: 100, 6: 78, 9: 58}  # points, by the grid's size
_LARGEST_ANSWER_CELL = 40
_SMALLEST_CELL = 12  # that a pencil can write in
_DIGIT, _FULLEST_DIGIT = 0.62, 0.74  # of a cell
_EXAMPLE = Sudoku("", "easy", ("12..", "3.1.", ".1.3", "..21"), ("1234", "3412", "2143", "4321"))
_EXAMPLE_CELL = 2.4  # ems of the text


def _least_digit(design: Design) -> float:
    return LARGE_PRINT_LETTER + 0.05 if design.plan.large_print else SMALLEST_LETTER


def _digit(design: Design, cell: float) -> float:
    return min(max(_DIGIT * cell, _least_digit(design)), _FULLEST_DIGIT * cell)


def _cell(size: int, width: float, height: float) -> float:
    return min((min(width, height) - 2 * MARGIN) / size, _LARGEST_CELL[size])


def _layout(puzzle: Sudoku | SudokuSpec, frame: Frame, where: str = "") -> tuple[Heading, float]:
    """The heading, and the side of a cell."""
    design = frame.design
    head = frame.heading(puzzle.title, design.text(puzzle.difficulty), where=where)
    return head, _cell(puzzle.size, design.width, design.height - head.height)


class SudokuKind(RenderKind[Sudoku]):
    ornament = Ornament(((0, 0), (3, 0), (6, 0)), side=3)

    def task(self, spec: PuzzleSpec, design: Design) -> str:
        assert isinstance(spec, SudokuSpec)
        return design.text("sudoku_task", size=spec.size)

    def room(self, planned: PlannedPuzzle[SudokuSpec], frame: Frame) -> None:
        spec = planned.spec
        cell = _layout(spec, frame, spec.where)[1]
        least = max(_SMALLEST_CELL, _least_digit(frame.design) / _FULLEST_DIGIT)
        if cell < least:
            message = (
                f"at {spec.per_page} to a page, a {spec.size}x{spec.size} sudoku's cells would be "
                f"{max(cell, 0):.1f} pt wide; this book needs {least:.1f} pt."
            )
            fewer = "put fewer on a page, or " if spec.per_page > 1 else ""
            hint = Message(fewer, "choose ", LARGER_PAGE, ".")
            raise InputError(Problem(spec.where, message, hint, "per_page", by_hand=""))

    def blocks(self, puzzle: Sudoku, frame: Frame) -> list[list[Block]]:
        head, cell = _layout(puzzle, frame)
        grid = grid_figure(puzzle, frame.design, cell, _digit(frame.design, cell), solved=False)
        return [[heading_block(head), grid_block(grid)]]

    def answer(self, puzzle: Sudoku, design: Design, width: float, height: float) -> Answer:
        cell = min(max(1, _cell(puzzle.size, width, height)), _LARGEST_ANSWER_CELL)
        size = _digit(design, cell)
        return Answer(grid_figure(puzzle, design, cell, size, solved=True), size)

    def how_to_play(self, puzzles: Sequence[Sudoku], design: Design) -> HowToPlay:
        sizes, grades = {p.size for p in puzzles}, {p.difficulty for p in puzzles}
        parts: list[tuple[str, str] | Figure] = [("", design.text("sudoku_rules"))]
        if full := design.plan.explains_fully(Sudoku.kind):
            cell = max(_EXAMPLE_CELL * design.sizes["text"], _least_digit(design) / _DIGIT)
            example = replace(_EXAMPLE, title=design.text("sudoku"))
            parts.append(grid_figure(example, design, cell, _digit(design, cell), solved=True))
            sizes.add(example.size)  # the line after it is then about it
        parts += [("", design.text("sudoku_digits", size=size)) for size in sorted(sizes)]
        # Each grade's steps build on those before it.
        for grade in GRADES[: 1 + max(map(GRADES.index, grades))]:
            if full or grade in grades:
                label = design.text(grade) if grade in grades else ""
                parts.append((label, design.text(f"sudoku_{grade}")))
        return HowToPlay(design.text("sudoku"), tuple(parts))

    def cover_art(self, puzzles: Sequence[Sudoku], stage: Stage) -> Markup:
        return sudoku_field(puzzles[0], stage)


KIND = SudokuKind()
