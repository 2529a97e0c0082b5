"""The lock file of a frozen edition: every puzzle, grid and all, as readable TOML.

This is the envelope: which puzzle an entry is. The rest of each entry is its kind's.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridpress.engine.kinds import KINDS, engine_kind
from gridpress.engine.plan.lock_head import LOCK_NAME
from gridpress.engine.plan.model import Plan, PuzzleFile, Section, Theme, slug
from gridpress.engine.plan.table import Table, read_table
from gridpress.engine.problems import InputError, Problem

FORMAT = 1
_HEAD = (
    "Written by `gridpress freeze`. Builds print these puzzles instead of making new ones.",
    "Change it with `gridpress freeze --update` or `--reroll THEME`. "
    "Rows and columns count from 1.",
)
_ABOUT_FLAGS = "The flags that it was frozen with. They override book.toml in every build."

Key = tuple[str, str, str]


def lock_key(section: str, kind: str, name: str) -> Key:
    """Names with one key are one puzzle. A file's name is a path, in which every sign counts."""
    return slug(section), kind, name if kind == PuzzleFile.kind else slug(name)


@dataclass(frozen=True)
class Frozen:
    section: str
    kind: str
    name: str
    body: Any  # from the kind's `from_lock`; for writing, from its `to_lock`
    roll: int = 0  # how often it was rerolled
    where: str = ""
    # For later volumes to be compared with. A build prints these from the sources.
    title: str = ""  # if it is not the name
    trivia: str = ""

    @property
    def key(self) -> Key:
        return lock_key(self.section, self.kind, self.name)


@dataclass(frozen=True)
class Lock:
    path: Path
    language: str
    seed: int
    puzzles: dict[Key, Frozen]
    pages: int  # 0 if the lock does not say
    page_parts: dict[str, int]  # the pages of each part of the book: "contents", "answers"

    def words_of(self, section: Section, theme: Theme) -> frozenset[str]:
        """The words of the theme's frozen puzzle, in grid letters; none if it is not frozen."""
        frozen = self.puzzles.get(lock_key(section.title, theme.kind, theme.name))
        return frozenset(engine_kind(theme.kind).identity(frozen.body).words if frozen else ())


def lock_text(
    plan: Plan, puzzles: Iterable[Frozen], flags: Mapping[str, Any], page_parts: Mapping[str, int]
) -> str:
    import tomlkit  # only `freeze` writes, and `lint` should not wait for it to load

    def item(value: Any) -> Any:
        """A row or a word on each line, so that the grids can be read and compared."""
        if isinstance(value, Mapping):
            (inline := tomlkit.inline_table()).update(value)
            return inline
        if isinstance(value, list | tuple):
            (lines := tomlkit.array()).extend(map(item, value))
            return lines.multiline(True)
        return value

    document, entries = tomlkit.document(), tomlkit.aot()
    for line in _HEAD:
        document.add(tomlkit.comment(line))
    document.update(format=FORMAT, language=plan.language.code, seed=plan.seed)
    document.update(pages=sum(page_parts.values()), page_parts=item(page_parts))
    if flags:
        document.add(tomlkit.comment(_ABOUT_FLAGS))
        document.add("flags", item(flags))
    for frozen in puzzles:
        envelope = {"kind": frozen.kind, "section": frozen.section, "name": frozen.name}
        extras = {"roll": frozen.roll, "title": frozen.title, "trivia": frozen.trivia}
        values = {**envelope, **{key: own for key, own in extras.items() if own}, **frozen.body}
        (entry := tomlkit.table()).update({key: item(value) for key, value in values.items()})
        entries.append(entry)
    document.add("puzzle", entries)
    return tomlkit.dumps(document)


def _frozen(table: Table, plan: Plan) -> Frozen:
    section, name = table.required("section"), table.get("name", "")
    if (kind := table.get("kind", Theme.kind).lower()) not in KINDS:
        message = (
            f'"{name}" is a "{kind}", which is not a kind of puzzle that this Gridpress knows.'
        )
        hint = "upgrade Gridpress, or restore the file from a copy."
        raise InputError(Problem(table.where("kind"), message, hint))
    body = engine_kind(kind).from_lock(table, name, plan)
    title, trivia = table.get("title", ""), table.get("trivia", "")
    frozen = Frozen(section, kind, name, body, table.get("roll", 0), table.where(), title, trivia)
    table.finish()
    return frozen


def read_lock(plan: Plan) -> Lock | None:
    if plan.folder is None or not (path := plan.folder / LOCK_NAME).exists():
        return None
    return read_lock_file(path, plan)


def read_lock_file(path: Path, plan: Plan) -> Lock:
    problems: list[Problem] = []
    table = read_table(path, problems)
    if (version := table.get("format", 0)) != FORMAT:
        message = f"this lock is in format {version}, and this Gridpress reads format {FORMAT}."
        hint = "upgrade Gridpress." if version > FORMAT else "restore the file from a copy."
        raise InputError(Problem(table.where("format"), message, hint))
    table.raw("rules")  # stored locks may have it, and it has no effect
    language, seed = table.required("language"), table.get("seed", 1)
    parts = table.table("page_parts")
    page_parts = {part: parts.get(part, 0) for part in parts.keys_given()}
    lock = Lock(path, language, seed, {}, table.get("pages", 0), page_parts)
    table.raw("flags")  # read with book.toml, which they override
    for frozen in (_frozen(item, plan) for item in table.tables("puzzle", "puzzle")):
        if lock.puzzles.setdefault(frozen.key, frozen) is not frozen:
            problems.append(Problem(frozen.where, f'"{frozen.name}" is here twice.', "keep one."))
    table.finish()
    if problems:
        raise InputError(*problems)
    return lock
