"""The one check of blocked words, which asks each kind that the book has."""

from collections.abc import Iterator

from gridpress.checks.kinds import blocked_word_finders
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.words.blocked import language_of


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
