"""Blocked words that can be read in a grid."""

import re
from collections.abc import Iterator

from gridpress.checks.book.themes import planned_places
from gridpress.checks.harness.check import Finding, Skip, book_check
from gridpress.checks.harness.expected import LanguageRules
from gridpress.checks.harness.hints import REBUILD
from gridpress.checks.harness.printed import Job, PrintedBook
from gridpress.checks.words.blocked import blocked_words
from gridpress.checks.wordsearch.expected import ExpectedWordSearch
from gridpress.checks.wordsearch.model import WordSearch
from gridpress.checks.wordsearch.revealing import mask_pattern
from gridpress.checks.wordsearch.selecting import GROUP, at_place, marking, puzzles_in
from gridpress.checks.wordsearch.solver import Solver, by_opening

_LONGEST_OATH = 4  # letters


def frozen_themes(book: PrintedBook, job: Job) -> dict[int, ExpectedWordSearch]:
    """By the `id` of the printed puzzle."""
    if not job.expected:
        return {}
    return {
        id(book.puzzles[index]): theme
        for index, place in planned_places(book, job.expected).items()
        if isinstance(theme := job.expected.puzzles[place], ExpectedWordSearch)
        and theme.locked_grid
    }


def _hint(book: PrintedBook, job: Job) -> str:
    if not book.own_language:
        return "change one of its letters that no listed word uses."
    if job.expected:
        return REBUILD
    return "build the book again; if it allows this word or is frozen, verify it with --book."


def _rude_masks(
    puzzle: WordSearch, blocked: set[str], language: LanguageRules
) -> Iterator[Finding]:
    """A short word with one letter left out is how a newspaper prints a swear word."""
    for entry in puzzle.entries if puzzle.listing.style == "no-vowels" else ():
        if entry.printed.count("_") == 1 and len(entry.letters) <= _LONGEST_OATH:
            mask = re.compile(mask_pattern(entry.printed, language))
            if word := min(filter(mask.fullmatch, blocked - {entry.letters}), default=""):
                message = f"{entry.text} is listed as {entry.printed}, which also reads as {word}."
                hint = f'take {entry.text} out of its list, or add "{word.lower()}" to allowed.'
                yield Finding(entry.page, word, message, hint, entry.box, "warning")


@book_check(GROUP, "the language's model-written lists, and blocked and allowed in [contract]")
def blocked_word(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No blocked word can be read in a grid, except wholly inside one listed entry.

    Random filler spells a rude word in most grids. A children's book has a longer list. In a
    frozen puzzle this is a warning, since a reprint must match its proof; so it is in another
    program's PDF, whose language is only assumed. So is a short word that reads as a blocked one
    without its vowel, as SHOT does.
    """
    puzzles, language = puzzles_in(book), book.own_language or job.languages[job.language]
    if not language.blocked:
        raise Skip(
            f"it needs the blocked words of the book's language (--language {language.code})"
        )
    blocked, frozen = by_opening(words := blocked_words(language, job)), frozen_themes(book, job)
    for puzzle in puzzles:
        yield from _rude_masks(puzzle, words, language)
        solver, theme = Solver(puzzle.rows), frozen.get(id(puzzle))
        listed = [set(place) for entry in puzzle.entries for place in entry.places]
        for word in solver.among(blocked):
            for place in solver.places(word):
                if any(cells.issuperset(place) for cells in listed):
                    continue
                message = f"the blocked word {word} can be read {at_place(place)}."
                box = puzzle.lattice.box(place)
                if theme and Solver(theme.locked_grid).holds(word):
                    hint = f"the puzzle is frozen; for another, run `{theme.reroll}`."
                    finding = Finding(puzzle.page, word, message, hint, box, "warning")
                else:
                    hint = _hint(book, job)
                    finding = Finding(puzzle.page, word, message, hint, box, lenient=True)
                yield marking(finding, puzzle, [place])
