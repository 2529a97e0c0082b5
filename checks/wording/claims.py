"""What a book's title page promises, against what the book holds."""

import re
from collections.abc import Iterator

from gridpress.checks.book.themes import expected_of
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.hints import Advice, KeyValue
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.fixed_texts import mentions, squashed, usual_wording
from gridpress.checks.reading.kind_wording import kind_names
from gridpress.checks.reading.roles import own_language_of
from gridpress.checks.wording.placing import rule_findings
from gridpress.checks.wording.titles import untrue_kinds

# A count of puzzles. A number under 20 may be a volume, a grade or an age, and one of four digits a
# year.
_COUNT = re.compile(r"(?<![\w,.'’-])([2-9]\d|[1-9]\d\d|[1-9],?000)\+?((?:[ -][^\W\d]+){1,6})")
_NOT_OF_PUZZLES = {"of", "for", "in", "with", "words", "word", "days", "years", "pages", "states"}


def _counts_puzzles(words: list[str], language: LanguageData) -> bool:
    """Whether these words, which follow a number, lead to a name for puzzles."""
    nouns = tuple(usual_wording(key, language) for key in ("puzzle_count", *kind_names(language)))
    for start, word in enumerate(words):
        if squashed("".join(words[start:])).startswith(nouns):
            return True
        if word.casefold() in _NOT_OF_PUZZLES:
            break
    return False


@book_check("Sources", "the puzzles that were read, and `large_print` in book.toml")
def title_untrue(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """The title page promises no puzzles, kind of puzzle or large print that the book lacks.

    "101 Word Searches" stays on the title page when a theme is left out. A section's title is held
    to its kinds too. It is a warning, since a title's number may count something else, and "A Maze
    of Words" promises no maze.
    """
    expected = expected_of(job)
    if not (expected.front_matter and book.puzzles):
        raise Skip("it has no title page, or no puzzle was read")
    yield from rule_findings(untrue_kinds, book, job)
    language, count = own_language_of(book), len(book.puzzles)
    text = " ".join(phrase.text for phrase in book.pages[0].phrases)
    for claim in _COUNT.finditer(text):
        claimed = int(claim[1].replace(",", ""))
        if claimed > count and _counts_puzzles(re.findall(r"\w+", claim[2]), language):
            message = f"the title page promises {claimed} puzzles, and the book has {count}."
            hint = "correct the title or the subtitle, or add puzzles."
            yield Finding(1, claim[1], message, hint, severity="warning")
    if not expected.large_print and mentions(text, "large_print", [language]):
        message = "the title page promises large print, and the book is not set in it."
        hint = Advice(
            "set ", KeyValue("large_print", True), ", or correct the title or the subtitle."
        )
        yield Finding(1, "large print", message, hint, severity="warning")
