"""How each word list is set."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridpress.checks.book.themes import expected_of
from gridpress.checks.kinds.wordsearch.entries import columns_of
from gridpress.checks.kinds.wordsearch.model import ListedEntry, WordSearch
from gridpress.checks.kinds.wordsearch.selecting import (
    GROUP,
    contract_of,
    on_entry,
    on_list,
    puzzles_in,
    with_answers,
)
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.hints import MISDRAWN, UNLESS_ALL_WORDS, or_design
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.roles import own_language_of

_USUAL_WORDS = 20
_LEVEL = 0.25  # ems by which entries of one row may differ in height
_CLEAR = 0.2  # ems between an entry and the next column


def _in_columns(book: PrintedBook) -> list[WordSearch]:
    puzzles = [p for p in puzzles_in(book) if p.entries and not p.listing.run_on]
    if not puzzles:
        raise Skip("no list is set in columns")
    return puzzles


@book_check(GROUP, "one line for each entry")
def list_wrap(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No entry of a list takes two lines.

    ROLLER over SKATE reads as two words to find, and pushes its column out of step. In another
    program's PDF this is a warning.
    """
    for puzzle in _in_columns(book):
        for entry in puzzle.entries:
            if entry.lines > 1:
                message = f"{entry.text} is set on {entry.lines} lines; it must fit on one."
                hint = or_design(
                    "shorten the entry, or give the list smaller type or wider columns."
                )
                yield on_entry(entry, message, hint, lenient=True)


def _has_a_word_count(lists: Sequence[Sequence[int]]) -> bool:
    """Whether lists with these columns look cut to length, not made of whole pools."""
    usual = sum(sum(columns) == _USUAL_WORDS for columns in lists)
    full = Counter(sum(columns) for columns in lists if columns[1:] and len(set(columns)) == 1)
    return 2 * usual >= len(lists) or 2 * max(full.values(), default=0) > len(lists)


def _is_as_full_as_can_be(lengths: Sequence[int]) -> bool:
    """Whether no count of columns could be full, and only the last is short, by as little as can
    be.
    """
    columns, count = len(lengths), sum(lengths)
    even = set(lengths[:-1]) == {math.ceil(count / columns)}
    return even and all(count % fewer for fewer in range(2, columns + 1))


def _out_of_row(columns: Sequence[Sequence[ListedEntry]]) -> ListedEntry | None:
    for index in range(len(columns[0])):
        row = [column[index] for column in columns]
        if any(entry.lines > 1 for entry in row):
            return None  # list-wrap reports the cause
        usual = sorted(entry.box.bottom for entry in row)[(len(row) - 1) // 2]
        for entry in row:
            if abs(entry.box.bottom - usual) > _LEVEL * entry.size:
                return entry
    return None


@book_check(GROUP, "the contract: the word count divides by the number of columns")
def list_ragged(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Every row of a list is full and level.

    A short last row looks like a word that fell off the page, and often is one. It is allowed
    for a count, such as 29, that no number of columns up to the list's own divides. Without the
    sources it is a warning in a book whose lists may come from words = "all".
    """
    own_language_of(book)
    puzzles = _in_columns(book)
    layouts = [columns_of(puzzle.entries) for puzzle in puzzles]
    shapes = [[len(column) for column in columns] for columns in layouts]
    count = contract_of(job).words if job.expected else 0
    counted = bool(count) or _has_a_word_count(shapes)
    marks = {id(puzzle): len(answer.marks) for puzzle, answer in with_answers(book) if answer}
    for puzzle, columns, lengths in zip(puzzles, layouts, shapes, strict=True):
        # Without the sources, the answer's marks show that no entry is lost.
        if sum(lengths) == (count or marks.get(id(puzzle))) and _is_as_full_as_can_be(lengths):
            continue
        if len(set(lengths)) > 1:
            message = (
                f"the list's {len(columns)} columns hold {', '.join(map(str, lengths))} entries; "
                "every row must be full."
            )
            finding = on_list(puzzle, puzzle.entries, message, MISDRAWN)
            whole = marks.get(id(puzzle), 0) <= sum(lengths) and min(lengths[:-1]) == max(lengths)
            if whole and not counted:
                hint = UNLESS_ALL_WORDS
                finding = Finding(finding.page, puzzle.name, message, hint, finding.box, "warning")
            yield finding
        elif entry := _out_of_row(columns):
            yield on_entry(entry, f"{entry.text} is not level with the rest of its row.", MISDRAWN)


@book_check(GROUP, "the contract: every entry fits its column")
def list_overflow(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No entry runs into the next column.

    An entry that may not wrap grows sideways instead, and reads as one with its neighbour.
    """
    own_language_of(book)
    for puzzle in _in_columns(book):
        for column, following in pairwise(columns_of(puzzle.entries)):
            edge = min(entry.box.left for entry in following)
            for entry in column:
                if (over := entry.box.right + _CLEAR * entry.size - edge) > 0:
                    by = f"{max(over, 0.1):.1f} pt"
                    message = f"{entry.text} is {by} too wide to clear the next column."
                    yield on_entry(entry, message, MISDRAWN).measuring(round(max(over, 0.1), 1), 0)


@book_check(GROUP, "tick_boxes in book.toml")
def tick_boxes(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Where tick boxes are asked for, each entry has one before it.

    They are drawn, not typed, so no check of the text would miss them.
    """
    if not expected_of(job).tick_boxes:
        raise Skip("the book asks for no tick boxes")
    for puzzle in _in_columns(book):
        bare = [
            entry
            for entry in puzzle.entries
            if not any(
                entry.box.top < square.centre[1] < entry.box.bottom
                and 0 <= entry.box.left - square.right < 1.5 * entry.size
                for square in puzzle.squares
            )
        ]
        if bare:
            message = (
                f"{len(bare)} of {len(puzzle.entries)} entries have no tick box, "
                f"{bare[0].text} among them."
            )
            yield on_list(puzzle, bare, message, MISDRAWN)
