"""Words that lie side by side, and answers whose marks run together."""

from dataclasses import replace

from gallery.harness import ANSWERS, Defect
from gallery.wordsearches import PUZZLE, TWELVE
from gridpress.engine.kinds.wordsearch.puzzle import Placement
from support.retouch import filled, first_remade


def stacked(step):
    """Six words across and six down, `step` cells from one to the next."""

    def change(puzzle):
        side, cells, placements = 24, {}, []
        for index, word in enumerate(puzzle.placements):
            at = index // 2 * step
            start, way = ((12, at + 8), (1, 0)) if index % 2 else ((at, 8), (0, 1))
            placements.append(Placement(word.text, word.letters, *start, way, word.typed))
            cells |= dict(zip(placements[-1].cells, word.letters, strict=True))
        rows = ["".join(cells.get((r, c), ".") for c in range(side)) for r in range(side)]
        return replace(puzzle, rows=filled(rows), placements=tuple(placements))

    return lambda s: first_remade(s, change)


DEFECTS = [
    Defect(
        "word-bundles",
        "two stacks of words",
        stacked(1),
        (PUZZLE,),
        near_miss=stacked(2),
        says="12 of 12 words",
        book=TWELVE,
        severity="warning",
        excused=("word-spread",),
    ),
    Defect(
        "key-tangled",
        "outlines without their tint",
        lambda s: s.css(".tint { display: none }"),
        (ANSWERS,),
        near_miss=lambda s: s.css(".tint:not(.dark) { display: none }"),
        severity="warning",
    ),
]
