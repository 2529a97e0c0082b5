"""Criss-crosses, as the plan and the lock see them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridpress.engine.kinds import PlannedPuzzle, Sources
from gridpress.engine.kinds.choosing import WordKind
from gridpress.engine.kinds.crisscross import frozen
from gridpress.engine.kinds.crisscross.clues import with_clues_settled
from gridpress.engine.kinds.crisscross.make import MOST_WORDS, blocked_lines, make_criss_cross
from gridpress.engine.kinds.crisscross.puzzle import CrissCross, CrissCrossSpec
from gridpress.engine.kinds.crisscross.search import CrissCrossLimits
from gridpress.engine.kinds.frozen import no_longer_fits
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.engine.plan.table import Table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import Problem
from gridpress.engine.series import Identity
from gridpress.engine.settings import FILL_IN, POOL_TITLE, TRIVIA, WORD_BANK
from gridpress.engine.words.own_blocked import blocked_in

Planned = PlannedPuzzle[CrissCrossSpec]


def _reprinted(planned: Planned, plan: Plan, room: CrissCrossLimits) -> CrissCross:
    spec, rows = planned.spec, planned.frozen.rows
    if len(rows) > room.rows or len(rows[0]) > room.columns:
        raise no_longer_fits(planned, plan)
    return CrissCross(spec, rows, planned.entries, planned.frozen.starters)


def _squares(rows: Sequence[str]) -> tuple[tuple[bool, ...], ...]:
    """The empty grid, as a solver first sees it."""
    return tuple(tuple(map(str.isalpha, row)) for row in rows)


class CrissCrossKind(WordKind[CrissCrossSpec]):
    settings = (POOL_TITLE, TRIVIA, WORD_BANK, FILL_IN)
    whole_list = MOST_WORDS
    puzzles_a_process = 3

    def read_specs(self, values: Values, earlier: Sequence[PuzzleSpec]) -> list[CrissCrossSpec]:
        own = {setting.name: values[setting.name] for setting in self.settings}
        return [CrissCrossSpec(**own, where=values.where())]

    def load(self, planned: Planned, sources: Sources) -> Planned:
        pool = with_clues_settled(sources.pool(planned.spec), planned.spec, sources)
        return replace(planned, pool=pool)

    def make(
        self, planned: Planned, plan: Plan, room: CrissCrossLimits
    ) -> tuple[CrissCross, list[Problem]]:
        if planned.frozen:
            puzzle = _reprinted(planned, plan, room)
        else:
            blocked = blocked_in(plan)
            puzzle = make_criss_cross(planned.spec, planned.entries, room, planned.stream, blocked)
        return puzzle.with_enumerations(plan.language), []

    def identity(self, puzzle: CrissCross) -> Identity:
        words = tuple(entry.letters for entry in puzzle.entries)
        return Identity(puzzle.rows, words, pattern_of=_squares)

    def to_lock(self, puzzle: CrissCross, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        return frozen.write_body(replace(puzzle, entries=planned.entries))  # the pool's own clues

    def from_lock(self, table: Table, name: str, plan: Plan) -> CrissCross:
        return frozen.read_body(table, name, plan)

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> Iterable[str]:
        assert planned.pool is not None
        yield from frozen.disagreements(planned.frozen, planned.pool)
        yield from super().stale(planned, earlier, plan)

    def flaws(self, planned: Planned, plan: Plan) -> Iterable[Problem]:
        return blocked_lines(planned.frozen.rows, planned.frozen.starters, blocked_in(plan))


KIND = CrissCrossKind()
