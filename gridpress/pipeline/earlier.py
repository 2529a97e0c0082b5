"""Reading a series' earlier volumes, from their PDFs or their locks."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from gridpress.checks.model.expected import SeriesPuzzle
from gridpress.engine.kinds import engine_kind
from gridpress.engine.load_plan import load_plan
from gridpress.engine.lock.file import Key, lock_key, read_lock_file
from gridpress.engine.plan.lock_head import LOCK_NAME
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import Faults, InputError, Problem
from gridpress.engine.progress import tell
from gridpress.engine.series import Identity, Series
from gridpress.pipeline.language_data import every_language

_HINT = "name the earlier volume's interior PDF, or its book.lock."


def _trivia_beside(lock: Path) -> dict[Key, str]:
    """A volume's own book.toml has the trivia as it is printed, which an older lock lacks."""
    if lock.name != LOCK_NAME:
        return {}
    try:
        plan = load_plan(lock.parent)
    except InputError:  # the lock was copied without its book
        return {}
    return {
        lock_key(section.title, theme.kind, theme.name): theme.trivia
        for section in plan.sections
        for theme in section.themes
    }


def _from_lock(path: Path, plan: Plan) -> list[SeriesPuzzle]:
    puzzles, beside = [], _trivia_beside(path)
    for key, one in read_lock_file(path, plan).puzzles.items():
        rows, words, *_ = engine_kind(one.kind).identity(one.body)
        trivia = beside.get(key) or one.trivia
        puzzles.append(SeriesPuzzle(str(path), one.title or one.name, 0, rows, words, trivia))
    return puzzles


@lru_cache(maxsize=64)  # a book is drafted once for each gutter, and a preview after each save
def _from_pdf(path: Path, language: str, _version: object) -> tuple[list[SeriesPuzzle], list[int]]:
    """Its puzzles, and the pages that could not be read."""
    from gridpress.checks.book.series import series_puzzles
    from gridpress.checks.model.printed import Job
    from gridpress.checks.reading.pdf.errors import UnreadablePdf
    from gridpress.checks.runner.puzzles_only import read_puzzles

    job = Job(every_language(language), language)
    try:
        book = read_puzzles(path, job, partial(tell, f"Reading {path.name}"))
    except UnreadablePdf as error:
        raise InputError(Problem(str(path), error.message, error.hint)) from error
    puzzles = series_puzzles(book, job.languages[language], str(path))
    return puzzles, sorted({*book.unread, *(one.page for one in puzzles if not one.rows)})


def _volume(path: Path, plan: Plan, faults: Faults) -> list[SeriesPuzzle]:
    if not path.is_file():
        raise InputError(Problem(str(path), "there is no such file.", _HINT))
    if path.suffix.lower() == ".lock":
        puzzles, unread = _from_lock(path, plan), list[int]()
    elif path.suffix.lower() == ".pdf":
        status = path.stat()
        version = status.st_ino, status.st_size, status.st_mtime_ns
        puzzles, unread = _from_pdf(path, plan.language.code, version)
    else:
        raise InputError(Problem(str(path), "is neither a PDF nor a lock.", _HINT))
    if not puzzles:
        raise InputError(Problem(str(path), "no puzzle can be read in it.", _HINT))
    if unread:
        message = f"puzzles that cannot be read may come again: page {', '.join(map(str, unread))}."
        hint = "name its book.lock, if it has one."
        faults.warnings.append(
            Problem(
                str(path),
                message,
                hint,
                check="earlier-unread",
                subject=path.name,
                measure=(len(unread), 0),
            )
        )
    return puzzles


def read_earlier(plan: Plan, faults: Faults) -> tuple[SeriesPuzzle, ...]:
    puzzles: list[SeriesPuzzle] = []
    for path in dict.fromkeys(plan.earlier):
        with faults.caught():
            puzzles += _volume(path, plan, faults)
    return tuple(puzzles)


def series_of(puzzles: Sequence[SeriesPuzzle]) -> Series:
    return Series.of(Identity(one.rows, one.words) for one in puzzles)
