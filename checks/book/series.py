"""A book against the earlier volumes of its series."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from string import digits

from gridpress.checks.book.themes import expected_of
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.expected import LanguageData, SeriesPuzzle
from gridpress.checks.model.printed import Job, PrintedBook, PrintedGrid
from gridpress.checks.model.report import Shared
from gridpress.checks.words.pools import ExpectedWordPuzzle, as_listed
from gridpress.checks.words.spelling import capitals, grid_letters, has_dotted_i

_EMPTY = re.compile(r"[\W_]")
_SOURCE = "`earlier` in book.toml: the puzzles read from those PDFs and locks"
_SHORTEST_LIST = 3  # words; fewer may meet again by chance
_SHORTEST_FACT = 15  # letters; a shorter text may stand inside any other


def _cells(rows: Sequence[str]) -> tuple[str, ...]:
    return tuple(_EMPTY.sub(".", row.upper()) for row in rows)


def _interlocked_words(rows: Sequence[str]) -> list[str]:
    columns = ("".join(column) for column in zip(*rows, strict=False))
    return [word for line in (*rows, *columns) for word in re.findall(r"[^\W\d_]{2,}", line)]


def _series_puzzle(
    volume: str, book: PrintedBook, index: int, language: LanguageData
) -> SeriesPuzzle:
    """A puzzle as volumes are compared. An empty grid is identified by its answer and its words."""
    puzzle, answer = book.puzzles[index], book.answer_to.get(index)
    if any(map(str.isalnum, "".join(puzzle.rows))):
        rows, texts = puzzle.rows, list((answer and answer.spelt_out) or puzzle.words)
    else:
        rows = answer.rows if answer else ()
        texts = _interlocked_words(rows)
    rows = tuple(capitals(row, has_dotted_i(language)) for row in rows)
    words = dict.fromkeys(filter(None, (grid_letters(text, language) for text in texts)))
    pages = (page for page in book.pages if page.number in (puzzle.page, puzzle.facing_page))
    text = " ".join(phrase.text for page in pages for phrase in page.phrases)
    return SeriesPuzzle(volume, puzzle.title, puzzle.page, rows, tuple(words), text)


def series_puzzles(book: PrintedBook, language: LanguageData, volume: str) -> list[SeriesPuzzle]:
    return [_series_puzzle(volume, book, index, language) for index in range(len(book.puzzles))]


def _spellings(job: Job) -> dict[str, str]:
    """The words of the book's lists as they are written, by their grid letters."""
    language, puzzles = job.languages[job.language], expected_of(job).puzzles
    rows = (row for one in puzzles if isinstance(one, ExpectedWordPuzzle) for row in one.pool)
    texts = reversed(dict.fromkeys(row.text for row in rows))
    return {grid_letters(text, language): as_listed(text, language, False) for text in texts}


def shared_with_earlier(book: PrintedBook, job: Job) -> Iterator[Shared]:
    """For each earlier volume, what this one has in common with it."""
    earlier = job.expected.earlier if job.expected else ()
    own = series_puzzles(book, job.languages[job.language], "") if earlier else []
    spellings = _spellings(job) if earlier else {}
    for volume in dict.fromkeys(one.volume for one in earlier):
        theirs = [one for one in earlier if one.volume == volume]
        grids = {_cells(one.rows) for one in theirs if one.rows}
        words = {word for one in theirs for word in one.words}
        pages = tuple(one.page for one in own if _cells(one.rows) in grids)
        again = words.intersection(word for one in own for word in one.words)
        yield Shared(volume, len(theirs), pages, tuple(spellings.get(w, w) for w in sorted(again)))


def _compared(book: PrintedBook, job: Job) -> tuple[list[SeriesPuzzle], Sequence[SeriesPuzzle]]:
    """This volume's puzzles, and those of the earlier ones."""
    if not (earlier := expected_of(job).earlier):
        raise Skip("the book names no earlier volume")
    if not book.puzzles:
        raise Skip("no puzzle was read")
    return series_puzzles(book, job.languages[job.language], ""), earlier


def _new_grids(book: PrintedBook, job: Job) -> Iterator[tuple[PrintedGrid, SeriesPuzzle]]:
    """The puzzles that `series-repeat` does not report, so that a whole repeat is reported once."""
    own, earlier = _compared(book, job)
    known = {_cells(one.rows) for one in earlier if one.rows}
    for grid, puzzle in zip(book.puzzles, own, strict=True):
        if _cells(puzzle.rows) not in known:
            yield grid, puzzle


def _named(twin: SeriesPuzzle) -> str:
    page = f" on page {twin.page}" if twin.page else ""
    return f'"{twin.title}"{page} in {twin.volume}'


def _bare(text: str) -> str:
    """The text without capitals, spaces or punctuation, which typesetting may change."""
    return _EMPTY.sub("", unicodedata.normalize("NFKC", text).casefold())


@book_check("Sources", _SOURCE)
def series_repeat(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No grid was printed in an earlier volume of the series.

    A buyer of both would pay twice for one puzzle, whatever its title is. Words may come again,
    and the report lists them.
    """
    own, earlier = _compared(book, job)
    known = {_cells(one.rows): one for one in reversed(earlier) if one.rows}
    for grid, puzzle in zip(book.puzzles, own, strict=True):
        if twin := known.get(_cells(puzzle.rows)):
            message = f'"{grid.title}" has the grid of {_named(twin)}.'
            hint = "build the book again; reroll the puzzle if it is frozen, or replace its file."
            yield Finding(grid.page, grid.title, message, hint, grid.box)


@book_check("Sources", _SOURCE)
def series_list_repeat(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No puzzle has the whole word list of a puzzle in an earlier volume, or only words from it.

    In a new grid or under a new title, it is still the same puzzle to a buyer of both.
    """
    lists = [(one, set(one.words)) for one in expected_of(job).earlier if one.words]
    for grid, puzzle in _new_grids(book, job):
        words = set(puzzle.words)
        for twin, theirs in lists:
            shared = len(words & theirs)
            if shared == min(len(words), len(theirs)) >= _SHORTEST_LIST:
                message = f'"{grid.title}" repeats the word list of {_named(twin)}: {shared} words.'
                hint = "add new words to its list, or give this volume another theme."
                yield Finding(grid.page, grid.title, message, hint, grid.box, "warning")
                break


@book_check("Sources", _SOURCE)
def series_title_repeat(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No word puzzle has the title of one in an earlier volume.

    A buyer who compares the contents takes it for the same puzzle. A title that only names the
    kind, and those of puzzles without words, may come again.
    """
    titles = {_bare(one.title): one for one in reversed(expected_of(job).earlier) if one.words}
    texts = job.languages[job.language].texts
    for grid, puzzle in _new_grids(book, job):
        title = _bare(grid.title)
        is_usual = title.rstrip(digits) == _bare(texts.get(grid.kind, ""))
        if puzzle.words and title and not is_usual and title in titles:
            message = f'"{grid.title}" repeats the title of {_named(titles[title])}.'
            hint = "give it a title of its own."
            yield Finding(grid.page, grid.title, message, hint, grid.box, "warning")


@book_check("Sources", _SOURCE)
def series_fact_repeat(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No puzzle's trivia was printed with a puzzle of an earlier volume.

    A reader of the series is told the same fact twice. Only the same wording is found.
    """
    expected = expected_of(job)
    texts = [(one, _bare(one.text)) for one in expected.earlier if one.text]
    facts = [one.text for own in expected.puzzles for one in own.wording.in_role("trivia")]
    twins: dict[str, SeriesPuzzle] = {}
    for fact in facts:
        letters = _bare(fact)
        for twin, text in texts:
            if letters == text or (len(letters) >= _SHORTEST_FACT and letters in text):
                twins.setdefault(fact, twin)
    for grid, puzzle in _new_grids(book, job):
        printed = _bare(puzzle.text)
        for fact in [fact for fact in twins if _bare(fact) in printed]:
            message = f'the trivia "{fact}" was printed with {_named(twins.pop(fact))}.'
            hint = "give this puzzle another fact."
            yield Finding(grid.page, fact, message, hint, grid.box, "warning")
