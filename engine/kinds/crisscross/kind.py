"""Criss-crosses, as the plan and the lock see them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridpress.engine.kinds import EngineKind, PlannedPuzzle, Sources
from gridpress.engine.kinds.choosing import choose_words
from gridpress.engine.kinds.crisscross import frozen
from gridpress.engine.kinds.crisscross.clues import with_clues_settled
from gridpress.engine.kinds.crisscross.make import MOST_WORDS, blocked_lines, make_criss_cross
from gridpress.engine.kinds.crisscross.puzzle import CrissCross, CrissCrossSpec
from gridpress.engine.kinds.crisscross.search import CrissCrossLimits
from gridpress.engine.messages import Action, Message
from gridpress.engine.plan.lock_head import reroll_command
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.engine.plan.table import Table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import Faults, Problem, RuleError
from gridpress.engine.series import Identity
from gridpress.engine.settings import FILL_IN, POOL_TITLE, TRIVIA, WORD_BANK
from gridpress.engine.words.own_blocked import blocked_in

Planned = PlannedPuzzle[CrissCrossSpec]


def _with_frozen_words(planned: Planned) -> Planned:
    known = {entry.letters: entry for entry in planned.pool.admitted} if planned.pool else {}
    entries = []
    for entry in planned.frozen.entries:
        listed = known.get(entry.letters, entry)
        entries.append(replace(entry, typed=listed.typed or entry.text, clue=listed.clue))
    return replace(planned, entries=tuple(entries))


def _reprinted(planned: Planned, plan: Plan, room: CrissCrossLimits) -> CrissCross:
    spec, rows = planned.spec, planned.frozen.rows
    if len(rows) > room.rows or len(rows[0]) > room.columns:
        message = f'the frozen grid of "{spec.title}" no longer fits its page.'
        command = reroll_command(plan, planned.section.title, spec)
        hint = Message("undo the change, or ", Action("reroll", command=command), ".")
        raise RuleError(Problem(spec.where, message, hint))
    return CrissCross(spec, rows, planned.entries, planned.frozen.starters)


def _squares(rows: Sequence[str]) -> tuple[tuple[bool, ...], ...]:
    """The empty grid, as a solver first sees it."""
    return tuple(tuple(map(str.isalpha, row)) for row in rows)


class CrissCrossKind(EngineKind[CrissCrossSpec]):
    settings = (POOL_TITLE, TRIVIA, WORD_BANK, FILL_IN)
    uses_words = True
    whole_list = MOST_WORDS
    puzzles_a_process = 3

    def read_specs(self, values: Values, earlier: Sequence[PuzzleSpec]) -> list[CrissCrossSpec]:
        own = {setting.name: values[setting.name] for setting in self.settings}
        return [CrissCrossSpec(**own, where=values.where())]

    def load(self, planned: Planned, sources: Sources) -> Planned:
        pool = with_clues_settled(sources.pool(planned.spec), planned.spec, sources)
        return replace(planned, pool=pool)

    def choose(self, section: Sequence[Planned], plan: Plan, faults: Faults) -> list[Planned]:
        held = [_with_frozen_words(one) if one.frozen else one for one in section]
        return choose_words(held, plan.contract, plan.language, faults)

    def make(
        self, planned: Planned, plan: Plan, room: CrissCrossLimits
    ) -> tuple[CrissCross, list[Problem]]:
        if planned.frozen:
            puzzle = _reprinted(planned, plan, room)
        else:
            blocked = blocked_in(plan)
            puzzle = make_criss_cross(planned.spec, planned.entries, room, planned.stream, blocked)
        return puzzle.with_enumerations(plan.language), []

    def identity(self, puzzle: CrissCross | frozen.FrozenCrissCross) -> Identity:
        words = tuple(entry.letters for entry in puzzle.entries)
        return Identity(puzzle.rows, words, pattern_of=_squares)

    def to_lock(self, puzzle: CrissCross, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        return frozen.write_body(replace(puzzle, entries=planned.entries))  # the pool's own clues

    def from_lock(self, table: Table, name: str, plan: Plan) -> frozen.FrozenCrissCross:
        return frozen.read_body(table, name, plan)

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> Iterable[str]:
        assert planned.pool is not None
        taken = {entry.letters for one in earlier if one.frozen for entry in one.frozen.entries}
        return frozen.disagreements(planned.frozen, planned.pool, plan, taken)

    def flaws(self, planned: Planned, plan: Plan) -> Iterable[Problem]:
        return blocked_lines(planned.frozen.rows, planned.frozen.starters, blocked_in(plan))


KIND = CrissCrossKind()
