"""The rules of wording, applied to the printed pages."""

from collections.abc import Iterator

from gridpress.checks.model.check import Finding, book_check
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.wording.clues import shared_clues, untrue_clues
from gridpress.checks.wording.forms import listed_plurals
from gridpress.checks.wording.leftovers import annotated_entries, leftovers
from gridpress.checks.wording.levels import untrue_levels
from gridpress.checks.wording.placing import book_rule_findings, rule_findings
from gridpress.checks.wording.spoilers import clues_telling_others, telling_headings
from gridpress.checks.wording.titles import copied_lists, repeated_titles

GROUP = "Sources"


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
