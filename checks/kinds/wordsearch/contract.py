"""The contract's rules for a list, proved again from the printed one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from gridpress.checks.kinds.wordsearch.model import ListedEntry, WordSearch
from gridpress.checks.kinds.wordsearch.selecting import (
    GROUP,
    chosen_lists,
    contract_of,
    hosts,
    marking,
    named,
    on_entry,
    on_list,
    own_places,
    puzzles_in,
)
from gridpress.checks.model.check import Finding, book_check
from gridpress.checks.model.hints import REBUILD, UNLESS_ALL_WORDS, DesignHint
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.roles import own_language_of

_STALE = DesignHint(
    "build the book again: the PDF does not follow the book's rules for choosing words.",
    "look in {own} for a rule that hides or cuts words; "
    "if there is none, the PDF does not follow the book's rules for choosing words.",
)


@book_check(GROUP, "words in [contract]")
def word_count(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each list has the contract's number of entries, no more and no fewer.

    A word that is dropped from both the grid and the list leaves no other trace.
    """
    contract = contract_of(job)
    for puzzle in chosen_lists(book):
        if len(puzzle.entries) != contract.words:
            message = f"the list has {len(puzzle.entries)} entries; it must have {contract.words}."
            yield on_list(puzzle, puzzle.entries, message, _STALE)


@book_check(GROUP, "min_letters and max_letters in [contract]")
def word_length(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No entry has too few letters or too many.

    Short words turn up by chance, and long ones have few places to hide.
    """
    contract = contract_of(job)
    for puzzle in chosen_lists(book):
        for entry in puzzle.entries:
            if not contract.min_letters <= len(entry.letters) <= contract.max_letters:
                message = (
                    f"{entry.text} has {len(entry.letters)} letters; "
                    f"an entry must have from {contract.min_letters} to {contract.max_letters}."
                )
                yield on_entry(entry, message, _STALE)


@book_check(GROUP, "the contract: a grid holds letters only")
def word_digit(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No entry contains a digit.

    The reader cannot know whether APOLLO 11 hides as APOLLO or as APOLLOELEVEN.
    """
    own_language_of(book)
    for puzzle in puzzles_in(book):
        for entry in puzzle.entries:
            if any(map(str.isdigit, entry.text)):
                message = f"{entry.text} contains a digit, which no grid holds."
                yield on_entry(entry, message, "spell the number out.")


@book_check(GROUP, "long_letters and max_long in [contract]")
def long_words(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No list has too many long words.

    They lie along the edges and leave no room for crossings.
    """
    contract = contract_of(job)
    for puzzle in chosen_lists(book):
        long = [entry for entry in puzzle.entries if len(entry.letters) >= contract.long_letters]
        if len(long) > contract.max_long:
            message = (
                f"{len(long)} entries have {contract.long_letters} letters or more "
                f"({named(long)}); at most {contract.max_long} may."
            )
            yield on_list(puzzle, long, message, _STALE)


@book_check(GROUP, "the contract: two entries with the same letters are one word")
def word_duplicate(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No list has the same word twice, however it is spaced.

    ICE CREAM and ICECREAM send the reader to one place twice. In another program's PDF this is
    a warning.
    """
    for puzzle in puzzles_in(book):
        first: dict[str, ListedEntry] = {}
        for entry in puzzle.entries:
            if (other := first.setdefault(entry.letters, entry)) is not entry:
                message = f"{entry.text} has the same letters as {other.text}, in the same list."
                yield on_entry(entry, message, "replace one of the two.", lenient=True)


@book_check(GROUP, "the contract: no word lies inside another")
def word_inside(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No entry lies inside another of its list, forwards or backwards.

    Whoever finds BASEBALL has found BALL too. Under words = "all" both may be listed, if the
    shorter has a place of its own; without the sources, that case is a warning.
    """
    own_language_of(book)
    strict = bool(job.expected and job.expected.limits)
    for puzzle in puzzles_in(book):
        entries = puzzle.entries
        backwards = {entry.letters[::-1]: entry for entry in entries}
        for entry in entries:
            mirror = backwards.get(entry.letters, entry)
            around = hosts(entry, entries) or ([mirror] if mirror.letters < entry.letters else [])
            if not around:
                continue
            message = f"{entry.text} lies inside {around[0].text}, forwards or backwards"
            if strict and not puzzle.is_passage:
                yield marking(on_entry(entry, f"{message}.", _STALE), puzzle, entry.places)
            elif entry.places and not own_places(entry, entries):
                finding = on_entry(entry, f"{message}, and has no place of its own.", REBUILD)
                yield marking(finding, puzzle, entry.places)
            elif not (job.expected or puzzle.is_passage):
                hint = UNLESS_ALL_WORDS
                yield Finding(entry.page, entry.text, f"{message}.", hint, entry.box, "warning")


def _crowds(
    puzzle: WordSearch, parts: Callable[[str], Iterable[str]], most: int
) -> dict[tuple[ListedEntry, ...], str]:
    """Each group of entries that is too large, once, with a part that they share."""
    groups: dict[str, list[ListedEntry]] = defaultdict(list)
    for entry in puzzle.entries:
        for part in dict.fromkeys(parts(entry.letters)):
            groups[part].append(entry)
    return {tuple(group): part for part, group in reversed(groups.items()) if len(group) > most}


@book_check(GROUP, "prefix_letters and max_prefix in [contract]")
def shared_prefix(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Few entries of a list start alike.

    A reader scans for first letters, and a crowd that starts with THE makes a wall of false leads.
    """
    contract = contract_of(job)
    size, most = contract.prefix_letters, contract.max_prefix
    for puzzle in chosen_lists(book):
        crowds = _crowds(puzzle, lambda word: [word[:size]] if len(word) >= size else [], most)
        for group, part in crowds.items():
            message = (
                f"{len(group)} entries start with {part} ({named(group)}); at most {most} may."
            )
            yield on_list(puzzle, group, message, _STALE)


@book_check(GROUP, "root_letters and max_root in [contract]")
def shared_root(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Few entries of a list share a run of letters.

    Thirteen words with SKATE in them pass every other rule, and nobody can tell them apart.
    """
    contract = contract_of(job)
    size, most = contract.root_letters, contract.max_root

    def runs(word: str) -> Iterator[str]:
        return (word[start : start + size] for start in range(len(word) - size + 1))

    for puzzle in chosen_lists(book):
        for group, part in _crowds(puzzle, runs, most).items():
            message = f"{len(group)} entries contain {part} ({named(group)}); at most {most} may."
            yield on_list(puzzle, group, message, _STALE)
