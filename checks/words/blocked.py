"""The words that must not appear in a book by chance."""

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.hints import Advice
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.words.spelling import grid_letters


def blocked_words(language: LanguageData, job: Job) -> frozenset[str]:
    """The job's blocked words, in grid letters."""
    own, allowed = (job.expected.blocked, job.expected.allowed) if job.expected else ((), ())
    words = (*language.blocked, *(language.not_for_children if job.for_children else ()), *own)
    spelt = frozenset(grid_letters(word, language) for word in words)
    return spelt - {grid_letters(word, language) for word in allowed}


def language_of(book: PrintedBook, job: Job) -> LanguageData:
    """The language whose blocked words apply."""
    return book.own_language or job.languages[job.language]


def remedy(book: PrintedBook, job: Job) -> str:
    if not book.own_language:
        return "change one of its letters that no listed word uses."
    if not job.expected:
        return Advice(
            "build the book again; if it allows or waives this word, verify it with --book.",
            action="terminal-only",
        )
    if job.expected.frozen:
        return Advice(
            "the puzzle is frozen: `gridpress freeze --update` makes each puzzle with an error "
            "again, and `--reroll` any other.",
            action="reroll-frozen",
        )
    return Advice(
        "build the book again, with another seed or another word, or add this one to allowed.",
        action="reshuffle-or-allow",
    )
