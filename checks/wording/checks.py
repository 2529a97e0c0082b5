"""The rules of wording applied to the printed pages, and what the title page promises."""

import re
from collections.abc import Iterator

from gridpress.checks.book.themes import expected_of
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.hints import Advice, KeyValue
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.fixed_texts import kind_names, mentions, squashed, usual_wording
from gridpress.checks.reading.roles import own_language_of
from gridpress.checks.wording.clues import shared_clues, untrue_clues
from gridpress.checks.wording.forms import listed_plurals
from gridpress.checks.wording.leftovers import annotated_entries, leftovers
from gridpress.checks.wording.placing import book_rule_findings, rule_findings
from gridpress.checks.wording.spoilers import clues_telling_others, telling_headings
from gridpress.checks.wording.titles import (
    copied_lists,
    repeated_titles,
    untrue_kinds,
    untrue_levels,
)

GROUP = "Sources"
# A count of puzzles. A number under 20 may be a volume, a grade or an age, and one of four digits a
# year.
_COUNT = re.compile(r"(?<![\w,.'’-])([2-9]\d|[1-9]\d\d|[1-9],?000)\+?((?:[ -][^\W\d]+){1,6})")
_NOT_OF_PUZZLES = {"of", "for", "in", "with", "words", "word", "days", "years", "pages", "states"}


@book_check(GROUP, "what spreadsheets, scripts and drafts are known to leave behind")
def text_leftover(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No clue, title or other text is a leftover, such as #N/A, nan, TODO, &amp; or [Your Name].

    The pages match the sources, so no other check minds it. A spreadsheet's error is an error, and
    so is a leftover that takes the place of a word list's clue or of a hidden message. The rest are
    warnings, since a book may be about such things, as is any clue in a crossword file.
    """
    return rule_findings(leftovers, book, job)


@book_check(GROUP, "the rule that every letter of an entry is part of its answer")
def entry_annotated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No entry carries a remark or a second form, as RUN (V.) and ACTOR/ACTRESS do.

    The answer is then RUNV, which no solver would write. Nor is an entry a line to write on, an
    address or N/A. It is a warning where the page lists the entry and it may be meant as it stands,
    as INPUT/OUTPUT may.
    """
    return rule_findings(annotated_entries, book, job)


@book_check(GROUP, "Gridpress's own rule")
def heading_spoiler(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No title or trivia prints an answer that its page keeps back, or the hidden message.

    The section's title counts too, where it stands above the puzzle. Words that any sentence may
    hold, such as WITH, are not looked for. A title that has only the answer's plural is a warning.
    """
    return rule_findings(telling_headings, book, job)


@book_check(GROUP, "Gridpress's own rule")
def clue_spoiler(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No clue from a word list prints another answer that its page keeps back, or the message.

    "Smaller than a whale" for SHARK hands over WHALE. Words that any sentence may hold are not
    looked for. An answer's plural is a warning, as is a translation that is spelt like an answer.
    """
    return rule_findings(clues_telling_others, book, job)


@book_check(GROUP, "Gridpress's own rule")
def clue_shared(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two answers of one length have the same clue, in a criss-cross or a word search.

    Either word fits both places, so a pupil who is right may disagree with the key. A scramble's
    letters tell its words apart, and a crossword may repeat a clue in jest.
    """
    return rule_findings(shared_clues, book, job)


@book_check(GROUP, "the printed answer, and the grid's numbers")
def clue_untrue(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """What a clue says of its puzzle is so: a length, a first letter, "See 7-Down", or circles.

    Such clues outlive a change of word or grid, and a conversion may lose the circles. A word
    list's clue can name no entry, since Gridpress numbers them. Apart from lengths, only English is
    understood. In a crossword file it is a warning, since a constructor may mislead on purpose.
    """
    return rule_findings(untrue_clues, book, job)


@book_check(GROUP, "the regular plurals of English, Spanish, French, Dutch and Portuguese")
def word_plural(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No puzzle has both a word and its plural.

    CAT with CATS asks for one word twice. They are not chosen together while the list has other
    words. Where every word is due both are printed, and it is a warning: it may be a lesson.
    """
    return rule_findings(listed_plurals, book, job)


@book_check(GROUP, "the levels in book.toml, and their names in the book's language")
def level_untrue(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """A book, section or puzzle that is titled "Easy Sudoku", or the like, has some of that level.

    A title sets no level, so a section called Easy is medium until it is given a difficulty. It
    is a warning.
    """
    return rule_findings(untrue_levels, book, job)


@book_check(GROUP, "a buyer expects each theme to have its own words")
def list_copied(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two puzzles of one kind and style have the same words under unrelated titles.

    A list that was copied to start the next one makes a sound puzzle with a new grid. "Birds 2"
    may repeat "Birds". It is a warning.
    """
    return book_rule_findings(copied_lists, book, job)


@book_check(GROUP, "a buyer expects each title to be a new puzzle")
def title_repeated(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No two puzzles that a book makes from word lists have the same title.

    The second looks like a repeat. Two in one section also share a word list, so that one may list
    the other's answers. It is a warning.
    """
    return book_rule_findings(repeated_titles, book, job)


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
