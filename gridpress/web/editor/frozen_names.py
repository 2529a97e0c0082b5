"""The lock knows a puzzle by its section and name. Its entry follows a rename or a move."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from gridpress.engine.files.text import read_text
from gridpress.engine.kinds import KINDS
from gridpress.engine.load_plan import read_item, read_section
from gridpress.engine.lock.file import Key, lock_key
from gridpress.engine.plan.model import PuzzleSpec, Theme
from gridpress.engine.plan.table import data_table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import InputError, Problem
from gridpress.web.editor.book_toml import Keys, plain_key, set_key, spelled
from gridpress.web.editor.puzzle_lists import read_puzzles

Name = tuple[str, str, str]  # the section's title, the kind, and the puzzle's name


def _item_names(
    title: str, section: Any, path: Path, faults: list[Problem]
) -> Iterator[list[Name]]:
    keys = {plain_key(key): value for key, value in section.unwrap().items()}
    own = data_table(keys, path, [])
    values, earlier = read_section(own, Values(own, path.parent)), list[PuzzleSpec]()
    for one in read_puzzles(section):
        table = data_table(one.keys, path, faults)
        specs = read_item(one.kind, table, values, (*earlier,)) if one.kind in KINDS else []
        earlier += specs
        yield [(title, spec.kind, spec.name) for spec in specs]


class FrozenNames:
    """Tracks each puzzle's former name while the items are rearranged."""

    def __init__(self, lock: Path, sections: Iterable[tuple[str, Keys]]) -> None:
        self._lock, self._faults = lock, list[Problem]()
        self.was = self._names(sections)  # by section and item, in the order that they have now

    def _names(self, sections: Iterable[tuple[str, Keys]]) -> list[list[list[Name]]]:
        if not self._lock.exists():
            return [[[] for _ in read_puzzles(section)] for _, section in sections]
        return [list(_item_names(*one, self._lock, self._faults)) for one in sections]

    def files(self, sections: Iterable[tuple[str, Keys]]) -> dict[Path, bytes]:
        """The lock, if it changes. Not while an item has a fault, which may hide its puzzles."""
        items = zip(chain(*self.was), chain(*self._names(sections)), strict=False)
        pairs = [pair for old, new in items for pair in zip(old, new, strict=False)]
        data = not self._faults and _renamed_lock(self._lock, pairs)
        return {self._lock: data} if data else {}


def _key(entry: Keys) -> Key | None:
    section, kind, name = (entry.get(spelled(entry, key)) for key in ("section", "kind", "name"))
    kind = str(kind or Theme.kind).lower()
    return lock_key(str(section), kind, str(name)) if kind in KINDS else None


def _renamed_lock(path: Path, pairs: Iterable[tuple[Name, Name]]) -> bytes | None:
    """`pairs` are old names with new ones. None if the lock stays as it is.

    The entry of a puzzle that has left the book goes only if another takes its name.
    """
    same_kind = [(old, new) for old, new in pairs if old[1] == new[1]]
    kept = {lock_key(*old) for old, new in same_kind if old == new}
    moves: Mapping[Key | None, Name] = {lock_key(*a): b for a, b in same_kind if a != b}
    taken = [lock_key(*new) for new in moves.values()]
    if not moves or len({*taken, *kept}) < len(taken) + len(kept):  # which the book's errors say
        return None
    try:
        lock = tomlkit.parse(read_text(path))
    except (InputError, TOMLKitError):  # as above
        return None
    entries = lock.get(spelled(lock, "puzzle"), [])
    keys = [_key(entry) for entry in entries]
    arriving = {lock_key(*moves[key]) for key in keys if key in moves}
    for at, key in reversed(list(enumerate(keys))):
        if key in moves:
            set_key(entries[at], "section", moves[key][0])
            set_key(entries[at], "name", moves[key][2])
        elif key in arriving:
            del entries[at]
    return tomlkit.dumps(lock).encode() if arriving else None
