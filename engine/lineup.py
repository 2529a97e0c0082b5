"""Settling what each puzzle of a book will hold, before any grid is made."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.engine.drift import crossword_drift, word_search_drift
from gridpress.engine.lock import Frozen, Key, Lock, reroll_command
from gridpress.engine.plan import Plan, Section, slug
from gridpress.engine.problems import Problem
from gridpress.engine.stock import Faults, Shelf
from gridpress.engine.wordsearch.blocking import blocked_strays
from gridpress.engine.wordsearch.contract import Contract
from gridpress.engine.wordsearch.entries import Entry, Pool, foreign_letter
from gridpress.engine.wordsearch.puzzle import WordSearch
from gridpress.engine.wordsearch.select import Shortage, select
from gridpress.engine.wordsearch.shapes import SQUARE, Shape

if TYPE_CHECKING:
    from gridpress.engine.crossword.model import Crossword

_FEW = 10


@dataclass(frozen=True)
class Slot:
    """A theme's place in the book."""

    pool: Pool
    shape: Shape
    stream: str  # seeds its choice of words and its grid
    roll: int = 0
    entries: tuple[Entry, ...] = ()  # none if its pool is short
    frozen: WordSearch | None = None


@dataclass(frozen=True)
class Lineup:
    """A section's puzzles: its word searches, and then its crosswords, by their files."""

    section: Section
    slots: tuple[Slot, ...]
    crosswords: dict[str, "Crossword"]


@dataclass(frozen=True)
class Thaw:
    """What `freeze` may change in a lock."""

    update: bool = False  # whatever no longer agrees with its sources
    reroll: Collection[Key] = ()


class _Edition:
    """Hands out the frozen puzzles that still agree with their sources, and reports the others."""

    def __init__(self, plan: Plan, lock: Lock | None, thaw: Thaw, faults: Faults) -> None:
        self._plan, self._lock, self._thaw, self._faults = plan, lock, thaw, faults
        self.unclaimed = dict(lock.puzzles) if lock else {}
        self.changes: list[str] = []

    def roll(self, key: Key) -> int:
        frozen = self._lock.puzzles.get(key) if self._lock else None
        return (frozen.roll if frozen else 0) + (key in self._thaw.reroll)

    def drifted(self, section: str, name: str, where: str, reasons: Collection[str]) -> None:
        message = f'"{name}" in "{section}": {"; ".join(reasons)}.'
        self.changes.append(message)
        if not self._thaw.update:
            hint = f"undo the change, or run `gridpress freeze {self._plan.folder} --update`."
            self._faults.errors.append(Problem(where, f"the lock is stale for {message}", hint))

    def word_search(self, section: Section, pool: Pool, taken: set[str]) -> WordSearch | None:
        key = slug(section.title), slug(pool.theme.title)
        if not (frozen := self.unclaimed.pop(key, None)):
            return None
        if key in self._thaw.reroll:
            self.changes.append(f'"{pool.theme.title}" in "{section.title}": rerolled.')
            return None
        reasons = list(word_search_drift(frozen, pool, self._plan, taken))
        if self._lock and self._lock.language != self._plan.language.code:
            reasons = ["the book's language has changed"]
        assert isinstance(frozen.puzzle, WordSearch)
        title = pool.theme.title
        if reasons:
            self.drifted(section.title, title, frozen.where, reasons)
        elif words := blocked_strays(frozen.puzzle, self._plan):
            message = f'the frozen grid of "{title}" spells what is blocked: {", ".join(words)}.'
            hint = f"for another grid, run `{reroll_command(self._plan, section.title, title)}`."
            self._faults.warnings.append(Problem(frozen.where, message, hint))
        return None if reasons and self._thaw.update else frozen.puzzle

    def offered(self, section: Section, pool: Pool) -> Pool:
        """A theme that the edition left out as short stays out, whatever the audience's default.

        Locks do not say whether they were frozen while a children's book needed four letters.
        """
        contract, key = self._plan.contract, (slug(section.title), slug(pool.theme.title))
        left_out = self._lock and contract.skip_short_themes and key not in self._lock.puzzles
        if not left_out or self._thaw.update or contract.all_words or contract.min_letters_given:
            return pool
        longer = (entry for entry in pool.admitted if len(entry.letters) >= Contract.min_letters)
        return replace(pool, admitted=tuple(longer))

    def crossword(self, section: Section, name: str, source: "Crossword") -> None:
        if frozen := self.unclaimed.pop((slug(section.title), name), None):
            if reasons := list(crossword_drift(frozen, source)):
                self.drifted(section.title, name, frozen.where, reasons)
        else:
            self.new(section, name)

    def new(self, section: Section, name: str) -> None:
        if self._lock and (slug(section.title), slug(name)) not in self._lock.puzzles:
            self.drifted(section.title, name, str(self._lock.path), ["it is new"])

    def leftovers(self) -> Iterator[Frozen]:
        """Frozen puzzles that the plan no longer names; not those whose sources were unreadable."""
        plan = self._plan
        planned = {
            (slug(section.title), name)
            for section in plan.sections
            for name in (
                *(slug(theme.title) for theme in section.themes),
                *(_file_name(path, plan) for path in section.crosswords),
            )
        }
        return (frozen for key, frozen in self.unclaimed.items() if key not in planned)


def _file_name(path: Path, plan: Plan) -> str:
    return (path.relative_to(plan.folder) if plan.folder else path).as_posix()


def _slots(plan: Plan, shelf: Shelf, edition: _Edition, faults: Faults) -> tuple[Slot, ...]:
    slots, taken = [], set[str]()
    for pool in shelf.pools:
        key = slug(shelf.section.title), slug(pool.theme.title)
        roll = edition.roll(key)
        stream = "/".join([str(plan.seed), *key, *[str(roll)] * bool(roll)])
        slot = Slot(pool, shelf.shapes.get(pool.theme, SQUARE), stream, roll)
        if frozen := edition.word_search(shelf.section, pool, taken):
            entries = tuple(Entry(word.text, word.letters, "") for word in frozen.placements)
            slot = replace(slot, entries=entries, frozen=frozen)
            taken.update(entry.letters for entry in entries)
        slots.append(slot)
    fresh = {index: slot for index, slot in enumerate(slots) if not slot.frozen}
    pools = [edition.offered(shelf.section, slot.pool) for slot in fresh.values()]
    streams = [slot.stream for slot in fresh.values()]
    for index, chosen in zip(fresh, select(pools, streams, plan.contract, taken), strict=True):
        if not isinstance(chosen, Shortage):
            slots[index] = replace(slots[index], entries=chosen)
            edition.new(shelf.section, slots[index].pool.theme.title)
        elif plan.contract.skip_short_themes:
            message = f"left out: {chosen.problem.message}"
            faults.warnings.append(replace(chosen.problem, message=message))
        else:
            faults.errors.append(chosen.problem)
    return tuple(slots)


def _refusals(pool: Pool, plan: Plan) -> list[Problem]:
    """A pool in another alphabet is one fault, and not a screenful."""
    pairs = zip(pool.refused, pool.unusable, strict=True)
    foreign = [problem for entry, problem in pairs if foreign_letter(entry.letters, plan.language)]
    if len(foreign) <= _FEW:
        return list(pool.unusable)
    more = f"{len(foreign) - 1} more entries have letters that {plan.language.name} lacks"
    message = f"{foreign[0].message} {more}; `gridpress lint --entries` lists them."
    told = set(foreign)
    return [replace(foreign[0], message=message), *(p for p in pool.unusable if p not in told)]


def line_up(
    plan: Plan, shelves: list[Shelf], lock: Lock | None, thaw: Thaw, faults: Faults
) -> tuple[list[Lineup], list[str]]:
    """Each section's puzzles, and how they differ from the lock's."""
    edition, lineups = _Edition(plan, lock, thaw, faults), []
    for shelf in shelves:
        for pool in shelf.pools:
            if plan.contract.skip_unusable:
                faults.warnings += [
                    Problem(p.where, f"skipped: {p.message}") for p in pool.unusable
                ]
            else:
                faults.errors += _refusals(pool, plan)
        slots = _slots(plan, shelf, edition, faults)
        crosswords = {_file_name(path, plan): one for path, one in shelf.crosswords.items()}
        for name, crossword in crosswords.items():
            edition.crossword(shelf.section, name, crossword)
        lineups.append(Lineup(shelf.section, slots, crosswords))
    for frozen in edition.leftovers():
        edition.drifted(frozen.section, frozen.name, frozen.where, ["it is no longer in the plan"])
    if lock and lock.seed != plan.seed:
        message = f"this edition was frozen with seed {lock.seed}; seed {plan.seed} has no effect."
        faults.warnings.append(Problem(str(lock.path), message, "delete it for new puzzles."))
    filled = any(one.crosswords or any(slot.entries for slot in one.slots) for one in lineups)
    if not (filled or faults.errors):
        hint = 'add words, or ask for fewer (words = "all" takes any list).'
        faults.errors.append(Problem(str(plan.source), "no theme can fill a puzzle.", hint))
    return lineups, edition.changes
