"""What the checks are told of a maze: its grade and its shape."""

from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.maze.model import ExpectedMaze
from gridpress.checks.model.expected_texts import Text
from gridpress.engine.kinds.maze.layouts import ROUND
from gridpress.engine.shapes import mask_of
from gridpress.expect.kinds import Planned, SourceKind
from gridpress.expect.pictures import ordered_pictures
from gridpress.expect.puzzles import fixed, puzzle_texts
from gridpress.expect.sources import BookSources

_SILHOUETTE = 60  # cells across


class MazeKind(SourceKind):
    def expected(self, planned: Planned, sources: BookSources) -> ExpectedMaze:
        spec, shape = planned.spec, planned.source
        ends = [Text(fixed(sources, f"maze_{end}"), f"the {end}") for end in ("start", "finish")]
        size = spec.size or (shape.columns if shape else 0)
        return ExpectedMaze(
            difficulty=spec.difficulty,
            is_round=spec.shape.lower() in ROUND,
            size=size,
            silhouette=mask_of(shape, size or _SILHOUETTE) if shape else (),
            start=next(iter(ordered_pictures(spec.start, sources)), None),
            finish=next(iter(ordered_pictures(spec.finish, sources)), None),
            texts=puzzle_texts(sources, planned, ends),
        )

    def instructions(self, puzzles: Sequence[Planned], sources: BookSources) -> Iterator[str]:
        yield fixed(sources, "maze_rules")
        if sources.plan.explains_fully("maze"):
            yield fixed(sources, "maze_hint")


KIND = MazeKind()
