"""What the checks are told of a toy: its title and the texts round it, and none of its digits."""

from gridpress.checks.model.expected import ExpectedPuzzle
from gridpress.engine.words.pools import PoolFiles
from gridpress.expect.kinds import Planned, SourceKind
from gridpress.expect.puzzles import puzzle_texts
from gridpress.render.design import Design


class ToyKind(SourceKind):
    def expected(
        self, planned: Planned, section: int, design: Design, pools: PoolFiles
    ) -> ExpectedPuzzle:
        title, labels = planned.spec.title, [planned.section.title]
        texts = puzzle_texts(design.plan, "toy.html", title, labels, page=(), answer=())
        return ExpectedPuzzle("toy", title, section, texts=texts)


KIND = ToyKind()
