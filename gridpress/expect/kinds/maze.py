"""What the checks are told of a maze: its grade and its shape."""

from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.maze.model import ExpectedMaze
from gridpress.checks.model.expected_texts import Text
from gridpress.engine.kinds.maze.layouts import ROUND
from gridpress.engine.plan.model import Plan
from gridpress.engine.shapes import mask_of
from gridpress.engine.words.pools import PoolFiles
from gridpress.expect.kinds import Planned, SourceKind
from gridpress.expect.pictures import ordered_pictures
from gridpress.expect.puzzles import fixed, puzzle_texts
from gridpress.render.design import Design

_SILHOUETTE = 60  # cells across


class MazeKind(SourceKind):
    def expected(
        self, planned: Planned, section: int, design: Design, pools: PoolFiles
    ) -> ExpectedMaze:
        plan, spec, shape = design.plan, planned.spec, planned.source
        labels = planned.section.title, fixed(plan, spec.difficulty)
        ends = [Text(fixed(plan, f"maze_{end}"), f"the {end}") for end in ("start", "finish")]
        size = spec.size or (shape.columns if shape else 0)
        return ExpectedMaze(
            kind="maze",
            title=spec.title,
            section=section,
            difficulty=spec.difficulty,
            is_round=spec.shape.lower() in ROUND,
            size=size,
            silhouette=mask_of(shape, size or _SILHOUETTE) if shape else (),
            start=next(iter(ordered_pictures(spec.start, plan)), None),
            finish=next(iter(ordered_pictures(spec.finish, plan)), None),
            texts=puzzle_texts(plan, "maze.html", spec.title, labels, ends, answer=()),
        )

    def instructions(self, puzzles: Sequence[Planned], plan: Plan) -> Iterator[str]:
        yield fixed(plan, "maze_rules")
        if plan.explains_fully("maze"):
            yield fixed(plan, "maze_hint")


KIND = MazeKind()
