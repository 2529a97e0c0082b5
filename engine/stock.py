"""Everything that a plan names, read and sorted: pools, shapes and crosswords."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.engine.plan import Plan, Section, Theme
from gridpress.engine.pools import PoolFiles
from gridpress.engine.problems import GridpressError, InputError, Problem, RuleError
from gridpress.engine.wordfiles.names import title_of
from gridpress.engine.wordsearch.blocking import check_own_lists
from gridpress.engine.wordsearch.entries import Misfit, Pool, admit, foreign_letter
from gridpress.engine.wordsearch.shapes import Shape, load_shape

if TYPE_CHECKING:
    from gridpress.engine.crossword.model import Crossword


@dataclass
class Faults:
    """Gathers the problems of a run, so that all of them are reported at once."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    usable: bool = True

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except GridpressError as error:
            self.errors += error.problems
            self.usable &= isinstance(error, RuleError)

    def raise_errors(self) -> None:
        if self.errors:
            raise (RuleError if self.usable else InputError)(*dict.fromkeys(self.errors))


@dataclass(frozen=True)
class Shelf:
    """One section's sources."""

    section: Section
    pools: tuple[Pool, ...]
    shapes: dict[Theme, Shape]
    crosswords: dict[Path, "Crossword"]


def _crossword(path: Path, faults: Faults) -> "Crossword":
    # Imported here, so that a book of word searches never loads the crossword readers.
    from gridpress.engine.crossword.lint import lint_crossword, require_complete
    from gridpress.engine.crossword.load import load_crossword
    from gridpress.engine.crossword.titles import titled

    loaded = load_crossword(path)
    puzzle = loaded.puzzle
    require_complete(puzzle)
    faults.warnings += [*loaded.warnings, *lint_crossword(puzzle)]
    puzzle, warnings = titled(puzzle, title_of(path))
    faults.warnings += warnings
    return puzzle


def _check_message(theme: Theme, plan: Plan) -> None:
    letters = plan.language.letters(theme.message)
    fault = foreign_letter(letters, plan.language)
    if any(map(str.isnumeric, theme.message)):
        fault = "contains a digit", "spell the number out."
    elif theme.message and not letters:
        fault = "has no letter", "write it in words."
    if fault:
        message = f'the message "{theme.message}" {fault[0]}.'
        raise RuleError(Problem(theme.where, message, fault[1]))


def take_stock(plan: Plan, misfit: Misfit, faults: Faults) -> list[Shelf]:
    """Whatever cannot be read is left off its shelf and added to `faults`."""
    files, shelves = PoolFiles(plan), []
    with faults.caught():
        faults.warnings += check_own_lists(plan)
    for section in plan.sections:
        pools, shapes, crosswords = [], {}, {}
        for theme in section.themes:
            with faults.caught():
                shapes[theme] = load_shape(theme, plan.folder)
            with faults.caught():
                _check_message(theme, plan)
            with faults.caught():
                rows, where = files.read(section, theme)
                pools.append(admit(theme, where, rows, plan.contract, plan.language, misfit))
        for path in section.crosswords:
            with faults.caught():
                if path in crosswords:
                    message = f'"{path.name}" is in this section twice.'
                    raise InputError(Problem(section.where, message, "list it once."))
                crosswords[path] = _crossword(path, faults)
        shelves.append(Shelf(section, tuple(pools), shapes, crosswords))
    hint = "add its theme to book.toml, or move the file out of pools/."
    faults.warnings += [Problem(str(p), "no theme uses this file.", hint) for p in files.unused()]
    return shelves
