"""The lock file of a frozen edition: every puzzle, grid and all, as readable TOML."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.engine.plan import Plan, slug
from gridpress.engine.problems import InputError, Problem, command_line
from gridpress.engine.settings import Table, read_table
from gridpress.engine.wordsearch.contract import FEWEST_LETTERS
from gridpress.engine.wordsearch.difficulty import COMPASS, DIFFICULTIES
from gridpress.engine.wordsearch.puzzle import Placement, WordSearch
from gridpress.engine.wordsearch.scan import GAP
from gridpress.engine.wordsearch.shapes import HOLE

if TYPE_CHECKING:
    from gridpress.engine.crossword.model import Crossword

FORMAT = 1
NAME = "book.lock"
_POINTS = {direction: point for point, direction in COMPASS.items()}
_HEAD = """\
# Written by `gridpress freeze`. Builds print these puzzles instead of making new ones.
# Change it with `gridpress freeze --update` or `--reroll THEME`. Rows and columns count from 1.
"""

Key = tuple[str, str]  # the section's slug, and the theme's slug or the crossword's file


@dataclass(frozen=True)
class Frozen:
    section: str
    name: str  # a theme's title, or a crossword's path from the book's folder
    puzzle: "WordSearch | Crossword"
    shape: str = ""  # as ordered; a file's name is followed by its digest
    roll: int = 0  # how often it was rerolled
    where: str = ""

    @property
    def key(self) -> Key:
        themed = isinstance(self.puzzle, WordSearch)
        return slug(self.section), slug(self.name) if themed else self.name


@dataclass(frozen=True)
class Lock:
    path: Path
    language: str
    seed: int
    puzzles: dict[Key, Frozen]


def reroll_command(plan: Plan, section: str, theme: str) -> str:
    return command_line(["freeze", str(plan.folder), "--reroll", f"{section}/{theme}"])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _array(key: str, items: Iterable[str]) -> str:
    return "\n".join([f"{key} = [", *(f"    {item}," for item in items), "]"])


def _lines(frozen: Frozen) -> Iterator[str]:
    puzzle = frozen.puzzle
    yield f'\n[[puzzle]]\nkind = "{puzzle.kind}"\nsection = {_quoted(frozen.section)}'
    yield f"name = {_quoted(frozen.name)}"
    if not isinstance(puzzle, WordSearch):
        from gridpress.engine.crossword.xd_writer import write_xd

        yield _array("xd", map(_quoted, write_xd(puzzle).rstrip("\n").split("\n")))
        return
    texts = {"difficulty": puzzle.difficulty, "shape": frozen.shape, "message": puzzle.message}
    yield from (f"{key} = {_quoted(text)}" for key, text in texts.items() if text)
    yield from [f"roll = {frozen.roll}"] if frozen.roll else []
    yield _array("grid", (_quoted(row.replace(GAP, HOLE)) for row in puzzle.rows))
    yield _array(
        "words",
        (
            f"{{ text = {_quoted(word.text)}, row = {word.row + 1}, column = {word.column + 1}, "
            f'direction = "{_POINTS[word.direction]}" }}'
            for word in puzzle.placements
        ),
    )


def lock_text(plan: Plan, puzzles: Iterable[Frozen]) -> str:
    top = f'{_HEAD}format = {FORMAT}\nlanguage = "{plan.language.code}"\nseed = {plan.seed}'
    return "\n".join([top, *(line for frozen in puzzles for line in _lines(frozen)), ""])


def _placement(table: Table, plan: Plan) -> Placement:
    text = table.required("text")
    point = table.choice("direction", [point.lower() for point in COMPASS], "e").upper()
    row, column = table.get("row", 0) - 1, table.get("column", 0) - 1
    table.finish()
    return Placement(text, plan.language.letters(text), row, column, COMPASS[point])


def _frozen(table: Table, plan: Plan) -> Frozen:
    section, name = table.required("section"), table.get("name", "")
    puzzle: WordSearch | Crossword
    if table.choice("kind", ("wordsearch", "crossword"), "wordsearch") == "crossword":
        from gridpress.engine.crossword.load import parse_crossword

        lines = table.raw("xd")
        text = "\n".join(map(str, lines)) if isinstance(lines, list) else ""
        puzzle = parse_crossword(text.encode(), f"{table.where('xd')} (xd)").puzzle
    else:
        rows = tuple(row.replace(HOLE, GAP) for row in table.texts("grid"))
        words = tuple(_placement(word, plan) for word in table.tables("words", "word", "text"))
        difficulty = table.choice("difficulty", DIFFICULTIES, "medium")
        puzzle = WordSearch(name, difficulty, rows, words, table.get("message", ""))
        short = any(len(word.letters) < FEWEST_LETTERS for word in words)
        if short or not words or len(set(map(len, rows))) != 1:
            hint = "restore the file from a copy."
            table.fault("grid", f'the grid or the words of "{name}" are not whole.', hint)
    frozen = Frozen(
        section, name, puzzle, table.get("shape", ""), table.get("roll", 0), table.where()
    )
    table.finish()
    return frozen


def read_lock(plan: Plan) -> Lock | None:
    if plan.folder is None or not (path := plan.folder / NAME).exists():
        return None
    problems: list[Problem] = []
    table = read_table(path, problems)
    if (version := table.get("format", 0)) != FORMAT:
        message = f"this lock is in format {version}, and this Gridpress reads format {FORMAT}."
        hint = "upgrade Gridpress." if version > FORMAT else "restore the file from a copy."
        raise InputError(Problem(table.where("format"), message, hint))
    lock = Lock(path, table.required("language"), table.get("seed", 1), {})
    for frozen in (_frozen(item, plan) for item in table.tables("puzzle", "puzzle")):
        if lock.puzzles.setdefault(frozen.key, frozen) is not frozen:
            problems.append(Problem(frozen.where, f'"{frozen.name}" is here twice.', "keep one."))
    table.finish()
    if problems:
        raise InputError(*problems)
    return lock
