"""Drawing the nine squares."""

from collections.abc import Sequence

from markupsafe import Markup

from gridpress.engine.kinds.toy.kind import Toy, ToySpec
from gridpress.engine.plan.model import PuzzleSpec
from gridpress.render.design import Design
from gridpress.render.kinds import Answer, HowToPlay, RenderKind
from gridpress.render.parts.blocks import Block, Figure, Frame, grid_block, heading_block

_LARGEST_SQUARE = 72  # points
_DIGIT = 0.6  # of a square


def _figure(puzzle: Toy, width: float, height: float, solved: bool) -> Figure:
    square = min((min(width, height) - 4) // 3, _LARGEST_SQUARE)
    side = 3 * square + 2
    corners = [(1 + at % 3 * square, 1 + at // 3 * square) for at in range(9)]
    outlines = "".join(f"M{x} {y}h{square}v{square}h-{square}z" for x, y in corners)
    digits = "".join(
        f'<text x="{x + square / 2}" y="{y + 0.7 * square}">{puzzle.digits[at]}</text>'
        for at, (x, y) in enumerate(corners)
        if solved or at != puzzle.empty
    )
    svg = (
        f'<svg class="toy" width="{side}pt" height="{side}pt" viewBox="0 0 {side} {side}" '
        f'font-size="{_DIGIT * square}"><path d="{outlines}"/>{digits}</svg>'
    )
    return Figure(Markup(svg), side, side)


class ToyKind(RenderKind[Toy]):
    def per_page(self, spec: PuzzleSpec, design: Design) -> int:
        assert isinstance(spec, ToySpec)
        return spec.per_page

    def blocks(self, puzzle: Toy, frame: Frame) -> list[list[Block]]:
        head, room = frame.heading(puzzle.title), frame.design
        grid = _figure(puzzle, room.width, room.height - head.height, solved=False)
        return [[heading_block(head), grid_block(grid)]]

    def answer(self, puzzle: Toy, design: Design, width: float, height: float) -> Answer:
        figure = _figure(puzzle, width, height, solved=True)
        return Answer(figure, _DIGIT * (figure.width - 2) / 3)

    def how_to_play(self, puzzles: Sequence[Toy], design: Design) -> HowToPlay:
        return HowToPlay(design.text("toy"), (("", design.text("toy_rules")),))


KIND = ToyKind()
