"""The words that must not appear in a book by chance."""

from collections.abc import Iterator

from gridpress.checks.kinds import blocked_word_finders
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.hints import Advice
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.words.spelling import grid_letters


def blocked_words(language: LanguageData, job: Job) -> frozenset[str]:
    """In grid letters."""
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
        return "build the book again; if it allows or waives this word, verify it with --book."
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


@book_check("Puzzles", "the language's model-written lists, and blocked and allowed in [contract]")
def blocked_word(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No line of letters spells a blocked word, except wholly inside one listed entry.

    Letters that fall by chance spell a rude word in most puzzles: in a word search's grid or its
    list of anagrams, through a scramble's shuffles, given letters and answers, on a criss-cross's
    diagonals or among its given letters. Nor may a word without its vowels read as one, as B_TCH
    does. A children's book has a longer list. It is an error in a frozen puzzle too. It is a
    warning in another program's PDF, whose language is only assumed, and for three letters that
    run upwards or aslant through a list of words. A crossword's grid is its constructor's own.
    """
    finders = blocked_word_finders(book)
    if not finders:
        raise Skip("no puzzle with random letters was read")
    if not (language := language_of(book, job)).blocked:
        raise Skip(
            f"it needs the blocked words of the book's language (--language {language.code})"
        )
    for find in finders:
        yield from find(book, job)
