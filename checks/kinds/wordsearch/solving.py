"""Solving each printed puzzle: what can be found in its grid, and how often."""

from collections.abc import Iterator

from gridpress.checks.kinds.wordsearch.selecting import (
    GROUP,
    at_place,
    is_mirrored,
    marking,
    on_entry,
    own_places,
    puzzles_in,
)
from gridpress.checks.model.check import Finding, book_check
from gridpress.checks.model.hints import REBUILD
from gridpress.checks.model.printed import Job, PrintedBook

_SCAN = "a scan of every line of the printed grid, in all eight directions"
_SHOWN = 4  # places in one message


@book_check(GROUP, _SCAN)
def word_missing(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Every listed word is in its grid.

    Generators drop a word that will not fit and leave it in the list, and the reader searches
    for ever. A word may not jump a gap in a shaped grid.
    """
    hint = REBUILD if book.own_language else "make the puzzle again, or take the word off the list."
    for puzzle in puzzles_in(book):
        if not puzzle.entries:
            message = f"{puzzle.name} has no list of words to find."
            yield Finding(puzzle.page, puzzle.name, message, hint, puzzle.box)
        for entry in puzzle.entries:
            if not entry.places:
                message = f"{entry.text} is listed, but is not in the grid in any direction."
                yield on_entry(entry, message, hint)


@book_check(GROUP, _SCAN)
def word_repeated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No listed word can be found in two places.

    A reader who rings the other place is told by the key that they are wrong. A palindrome read
    both ways in the same cells is one place. ATOM inside ATOMIC is a second place, except under
    words = "all", where a word needs exactly one place of its own.
    """
    # Without its sources, a book of ours may be either kind; word-inside then warns.
    whole = job.expected.limits is None if job.expected else bool(book.own_language)
    hint = REBUILD if book.own_language else "change a letter in one place, or list another word."
    for puzzle in puzzles_in(book):
        may_nest = whole or puzzle.is_passage
        for entry in {entry.letters: entry for entry in reversed(puzzle.entries)}.values():
            places = list(entry.places)
            if may_nest and len(places) > 1:
                places = own_places(entry, puzzle.entries)
            if len(places) > 1 + (may_nest and is_mirrored(entry, puzzle.entries)):
                where = "; ".join(map(at_place, places[:_SHOWN])) + (
                    "; ..." if places[_SHOWN:] else ""
                )
                message = f"{entry.text} can be found {len(places)} times, not once: {where}."
                yield marking(on_entry(entry, message, hint), puzzle, places)
