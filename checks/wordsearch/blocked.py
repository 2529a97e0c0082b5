"""Words that would shame the publisher."""

from collections.abc import Iterator

from gridpress.checks.check import Finding, Skip, book_check
from gridpress.checks.order import OrderedWordSearch, Tongue
from gridpress.checks.printed import Job, PrintedBook
from gridpress.checks.themes import planned_places
from gridpress.checks.wordsearch.solver import Solver, by_opening
from gridpress.checks.wordsearch.spelling import grid_letters
from gridpress.checks.wordsearch.survey import GROUP, REBUILD, at_place, puzzles_in


def _blocked(tongue: Tongue, job: Job) -> set[str]:
    own, allowed = (job.order.blocked, job.order.allowed) if job.order else ((), ())
    words = (*tongue.blocked, *(tongue.not_for_children if job.for_children else ()), *own)
    return {grid_letters(w, tongue) for w in words} - {grid_letters(w, tongue) for w in allowed}


def _frozen_themes(book: PrintedBook, job: Job) -> dict[int, OrderedWordSearch]:
    """By the `id` of the printed puzzle."""
    if not job.order:
        return {}
    return {
        id(book.puzzles[index]): theme
        for index, place in planned_places(book, job.order).items()
        if isinstance(theme := job.order.puzzles[place], OrderedWordSearch) and theme.locked_grid
    }


def _hint(book: PrintedBook, job: Job) -> str:
    if not book.house:
        return "change one of its letters that no listed word uses."
    if job.order:
        return REBUILD
    return "build the book again; if it allows this word or is frozen, verify it with --book."


@book_check(GROUP, "the language's model-written lists, and blocked and allowed in [contract]")
def blocked_word(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No blocked word can be read in a grid, except wholly inside one listed entry.

    Random filler spells a rude word in most grids. A children's book has a longer list. In a
    frozen puzzle this is a warning, since a reprint must match its proof; so it is in another
    program's PDF, whose language is only assumed.
    """
    puzzles, tongue = puzzles_in(book), book.house or job.tongues[job.language]
    if not tongue.blocked:
        raise Skip(f"it needs the blocked words of the book's language (--language {tongue.code})")
    blocked, frozen = by_opening(_blocked(tongue, job)), _frozen_themes(book, job)
    for puzzle in puzzles:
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
                    yield Finding(puzzle.page, word, message, hint, box, "warning")
                else:
                    yield Finding(puzzle.page, word, message, _hint(book, job), box, lenient=True)
