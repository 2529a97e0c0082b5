"""The words that must not appear in a book by chance."""

from gridpress.checks.harness.expected import LanguageRules
from gridpress.checks.harness.printed import Job
from gridpress.checks.words.spelling import grid_letters


def blocked_words(language: LanguageRules, job: Job) -> set[str]:
    """In grid letters."""
    own, allowed = (job.expected.blocked, job.expected.allowed) if job.expected else ((), ())
    words = (*language.blocked, *(language.not_for_children if job.for_children else ()), *own)
    return {grid_letters(w, language) for w in words} - {grid_letters(w, language) for w in allowed}
