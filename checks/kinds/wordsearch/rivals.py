"""Words in a grid that fit a masked or shuffled entry, and are not its answer."""

from collections.abc import Iterator

from gridpress.checks.kinds.wordsearch.blocked import reroll_hint
from gridpress.checks.kinds.wordsearch.model import ListedEntry, WordSearch
from gridpress.checks.kinds.wordsearch.revealing import mask_pattern
from gridpress.checks.kinds.wordsearch.selecting import at_place, marking
from gridpress.checks.kinds.wordsearch.solver import Solver
from gridpress.checks.model.check import Finding
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.roles import own_language_of
from gridpress.checks.words.dictionary import words_like, words_made_of

_SHORTEST = 3  # letters: any grid spells most words of two


def _alike(entry: ListedEntry, style: str, language: LanguageData) -> list[str]:
    if style == "anagrams":
        return words_made_of(entry.letters, language)
    return words_like(mask_pattern(entry.printed, language), len(entry.letters), language)


def rival_answers(puzzle: WordSearch, book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Findings for rival words, except those wholly inside a listed word, which are unavoidable."""
    solver, language = Solver(puzzle.rows), own_language_of(book)
    listed = [set(place) for entry in puzzle.entries for place in entry.places]
    for entry in (e for e in puzzle.entries if e.places and len(e.letters) >= _SHORTEST):
        for word in sorted(_alike(entry, puzzle.listing.style, language)):
            places = (p for p in solver.places(word) if not any(c.issuperset(p) for c in listed))
            if not (place := next(places, None)):
                continue
            message = f"{entry.printed} is {entry.text}, but {word} fits too, {at_place(place)}."
            hint = reroll_hint(puzzle, book, job)
            box = puzzle.lattice.box(place)
            yield marking(Finding(puzzle.page, word, message, hint, box), puzzle, [place])
