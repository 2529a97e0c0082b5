"""Mazes, as the plan and the lock see them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from gridpress.engine.kinds import EngineKind, PlannedPuzzle, Sources
from gridpress.engine.kinds.frozen import no_longer_fits
from gridpress.engine.kinds.maze import frozen
from gridpress.engine.kinds.maze.carve import carve, check_reach
from gridpress.engine.kinds.maze.grades import grade_of
from gridpress.engine.kinds.maze.layouts import ROUND, MazeLimits, lay_out
from gridpress.engine.kinds.maze.model import MAX_SIZE, MIN_SIZE, CellMap, Maze, MazeSpec, layout_of
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.engine.plan.table import Table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import Problem
from gridpress.engine.series import Identity
from gridpress.engine.settings import COUNT, DIFFICULTY, PER_PAGE, SIZE, TITLE, Setting
from gridpress.engine.shapes import SHAPE_SETTING, Shape, load_shape, shape_stamp

Planned = PlannedPuzzle[MazeSpec]  # its `source` is its shape, unless it is plain or round

MAX_COUNT = 2000


class _Asked(NamedTuple):
    shape: str
    where: str


@lru_cache(maxsize=32)
def _shape(asked: _Asked, folder: Path | None, stamp: str) -> Shape:
    """The shape, cached for all the mazes that have it. `stamp` changes with its file."""
    return load_shape(asked, folder)


def planned_layout(planned: Planned, plan: Plan, room: MazeLimits) -> CellMap:
    """Its cells, frozen or new. Raises if they cannot be set in the room."""
    spec = planned.spec
    if not planned.frozen:
        grade = grade_of(spec.difficulty, plan.for_children)
        layout = lay_out(spec, planned.source, grade, room)
        check_reach(spec, layout, grade)
        return layout
    layout = layout_of(planned.frozen.rows, planned.frozen.is_round)
    if not room.holds(layout):
        raise no_longer_fits(planned, plan)
    return layout


class MazeKind(EngineKind[MazeSpec]):
    settings = (
        replace(TITLE, default_text='"Maze 1"', details="With a `count`, each gets a number."),
        replace(COUNT, limits=(1, MAX_COUNT)),
        DIFFICULTY,
        replace(
            SHAPE_SETTING,
            default_text="`rectangle`, which fills the page",
            help="`round` (or `circle`) for rings, or any other shape of a word search.",
        ),
        replace(
            SIZE,
            type="integer",
            default=0,
            limits=(MIN_SIZE, MAX_SIZE),
            help="Cells across. A round maze takes an odd size as the next even one.",
            default_text="to suit the difficulty and the page",
            label="Cells across",
        ),
        replace(PER_PAGE, choices=(1, 2, 4, 6)),
        Setting("start", "picture", "", "Beside the first arrow.", label="A picture at the start"),
        Setting("finish", "picture", "", "Beside the last arrow.", label="A picture at the finish"),
    )

    def read_specs(self, values: Values, earlier: Sequence[PuzzleSpec]) -> Iterator[MazeSpec]:
        title, count = values["title"], values["count"]
        keys = ("title", "difficulty", "shape", "size", "per_page", "start", "finish")
        spec = MazeSpec(**{key: values[key] for key in keys}, kind=Maze.kind, where=values.where())
        before = sum(isinstance(one, MazeSpec) and one.number > 0 for one in earlier)
        for number in range(1, count + 1):
            if title:
                yield replace(spec, title=f"{title} {number}" if count > 1 else title)
            else:
                yield replace(spec, number=before + number, label=f"Maze {before + number}")

    def load(self, planned: Planned, sources: Sources) -> Planned:
        spec = planned.spec
        title = spec.title or f"{sources.text('maze')} {spec.number}".strip()
        is_masked = spec.shape.lower() not in ("", "rectangle", *ROUND)
        folder, shape = sources.plan.folder, None
        if is_masked:
            shape = _shape(_Asked(spec.shape, spec.where), folder, shape_stamp(spec, folder))
        return replace(planned, spec=replace(spec, title=title), source=shape)

    def make(self, planned: Planned, plan: Plan, room: MazeLimits) -> tuple[Maze, list[Problem]]:
        spec, layout = planned.spec, planned_layout(planned, plan, room)
        if planned.frozen:
            return replace(planned.frozen, spec=spec), []
        return carve(spec, layout, grade_of(spec.difficulty, plan.for_children), planned.stream), []

    def identity(self, puzzle: Maze) -> Identity:
        return Identity(puzzle.rows, solution=tuple(puzzle.route))

    def to_lock(self, puzzle: Maze, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        return frozen.write_body(puzzle, plan)

    def from_lock(self, table: Table, name: str, plan: Plan) -> Maze:
        return frozen.read_body(table, name)

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> Iterable[str]:
        return frozen.disagreements(planned.frozen, planned.spec, plan)


KIND = MazeKind()
