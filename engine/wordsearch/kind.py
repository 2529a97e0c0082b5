"""Word searches, as the plan and the lock see them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridpress.engine.kinds import Kind, PlannedPuzzle, Sources, SpecContext
from gridpress.engine.lock.file import reroll_command
from gridpress.engine.plan.keys import read_theme
from gridpress.engine.plan.model import Plan, Theme
from gridpress.engine.plan.settings import Table
from gridpress.engine.problems import Faults, Problem, RuleError
from gridpress.engine.shapes import SQUARE, load_shape, shape_stamp
from gridpress.engine.words.choosing import choose_words
from gridpress.engine.words.entries import Entry, check_message
from gridpress.engine.words.own_blocked import blocked_in
from gridpress.engine.wordsearch import frozen
from gridpress.engine.wordsearch.make import GridRequest, make_word_search
from gridpress.engine.wordsearch.puzzle import WordSearch

Planned = PlannedPuzzle[Theme]  # its `source` is its shape


def _with_frozen_words(planned: Planned, plan: Plan, faults: Faults) -> Planned:
    puzzle, theme = planned.frozen.puzzle, planned.spec
    if words := frozen.blocked_strays(puzzle, plan):
        message = f'the frozen grid of "{theme.title}" spells what is blocked: {", ".join(words)}.'
        hint = f"for another grid, run `{reroll_command(plan, planned.section.title, theme)}`."
        faults.warnings.append(Problem(planned.frozen.where, message, hint))
    typed = {entry.letters: entry.typed for entry in planned.pool.admitted} if planned.pool else {}
    entries = (Entry(w.text, w.letters, "", typed.get(w.letters, "")) for w in puzzle.placements)
    return replace(planned, entries=tuple(entries))


def _reprinted(planned: Planned, room: tuple[int, int]) -> WordSearch:
    puzzle: WordSearch = planned.frozen.puzzle
    theme = planned.spec
    if len(puzzle.rows) > room[0] or len(puzzle.rows[0]) > room[1]:
        message = f'the frozen grid of "{theme.title}" no longer fits its page.'
        hint = f'undo the change, or run `gridpress freeze --reroll "{theme.title}"`.'
        raise RuleError(Problem(theme.where, message, hint))
    return replace(puzzle, title=theme.title, message=theme.message, trivia=theme.trivia)


def _with_typed(puzzle: WordSearch, planned: Planned) -> WordSearch:
    typed = {entry.letters: entry.typed for entry in planned.entries}
    words = (replace(word, typed=typed[word.letters]) for word in puzzle.placements)
    return replace(puzzle, placements=tuple(words))


class WordSearchKind(Kind[Theme]):
    uses_words = True

    def read_specs(self, table: Table, context: SpecContext) -> list[Theme]:
        return [read_theme(table, WordSearch.kind, context.difficulty, shaped=True)]

    def load(self, planned: Planned, sources: Sources) -> Planned:
        theme, shape = planned.spec, SQUARE
        with sources.faults.caught():
            shape = load_shape(theme, sources.plan.folder)
        with sources.faults.caught():
            check_message(theme, sources.plan.language)
        return replace(planned, source=shape, pool=sources.pool(theme))

    def choose(self, section: Sequence[Planned], plan: Plan, faults: Faults) -> list[Planned]:
        held = [_with_frozen_words(one, plan, faults) if one.frozen else one for one in section]
        return choose_words(held, plan.contract, faults)

    def make(
        self, planned: Planned, plan: Plan, room: tuple[int, int]
    ) -> tuple[WordSearch, list[Problem]]:
        if planned.frozen:
            puzzle, warnings = _reprinted(planned, room), list[Problem]()
        else:
            chosen = planned.spec, planned.entries, planned.source, planned.stream
            request = GridRequest(*chosen, room, plan.contract.all_words, blocked_in(plan))
            puzzle, warnings = make_word_search(request, plan.language)
        return _with_typed(puzzle, planned), warnings

    def to_lock(self, puzzle: WordSearch, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        return frozen.write_body(puzzle, shape_stamp(planned.spec, plan.folder))

    def from_lock(self, table: Table, name: str, plan: Plan) -> frozen.FrozenWordSearch:
        return frozen.read_body(table, name, plan)

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> Iterable[str]:
        assert planned.pool is not None
        held = (one.frozen.puzzle for one in earlier if one.frozen)
        taken = {word.letters for puzzle in held for word in puzzle.placements}
        return frozen.disagreements(planned.frozen, planned.pool, plan, taken)


KIND = WordSearchKind()
