"""Writing a book's lock file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.engine.drift import shape_stamp
from gridpress.engine.files import write_atomically
from gridpress.engine.lineup import Thaw
from gridpress.engine.lock import NAME, Frozen, Key, lock_text, read_lock
from gridpress.engine.plan import Plan, slug
from gridpress.engine.problems import InputError, Problem, counted, did_you_mean
from gridpress.engine.wordsearch.puzzle import WordSearch
from gridpress.making import Prepared, prepare


def _key(plan: Plan, name: str) -> Key:
    themes = {
        f"{section.title}/{theme.title}": (slug(section.title), slug(theme.title))
        for section in plan.sections
        for theme in section.themes
    }
    found = [label for label, key in themes.items() if slug(name) in (key[1], slug(label))]
    if len(found) == 1:
        return themes[found[0]]
    if found:
        hint = "give " + " or ".join(f'"{label}"' for label in found) + "."
        raise InputError(Problem("--reroll", f'several themes are called "{name}".', hint))
    hint = did_you_mean(name, (theme.title.lower() for theme in plan.themes))
    raise InputError(Problem("--reroll", f'there is no theme "{name}".', hint))


def _frozen(prepared: Prepared) -> Iterator[Frozen]:
    grids = (puzzle for puzzle in prepared.book.puzzles if isinstance(puzzle, WordSearch))
    for lineup in prepared.draft.lineups:
        section = lineup.section.title
        for slot in (slot for slot in lineup.slots if slot.entries):
            shape = shape_stamp(slot.pool.theme, prepared.book.plan.folder)
            yield Frozen(section, slot.pool.theme.title, next(grids), shape, slot.roll)
        yield from (Frozen(section, name, puzzle) for name, puzzle in lineup.crosswords.items())


def freeze_book(plan: Plan, update: bool = False, reroll: Sequence[str] = ()) -> list[str]:
    """Returns what was done, for the user."""
    if plan.folder is None:
        hint = f"make one with `gridpress new DIR --from {plan.source}`."
        raise InputError(Problem(str(plan.source), "only a book's folder can be frozen.", hint))
    path = plan.folder / NAME
    if lock := read_lock(plan):
        plan = replace(plan, seed=lock.seed)
    prepared = prepare(plan, Thaw(update, {_key(plan, name) for name in reroll}))
    changes = prepared.draft.changes
    count = counted(len(prepared.book.puzzles), "puzzle")
    if lock and not changes:
        return [f"{path} agrees with the sources: {count}, none changed."]
    write_atomically(path, lock_text(plan, _frozen(prepared)).encode())
    return [*changes, f"Wrote {path}: {count}{f', {len(changes)} changed' if lock else ''}."]
