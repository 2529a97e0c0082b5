"""Themes that the build left out as short, tried again from their pools."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gridpress.checks.book.themes import expected_of
from gridpress.checks.kinds.wordsearch.expected import ExpectedWordSearch
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.expected import ContractLimits
from gridpress.checks.model.hints import REBUILD
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.words.pools import pool_of


def _limits(word: str, contract: ContractLimits) -> Iterator[tuple[str, str, int]]:
    """Each cap that the word counts towards: its kind, the shared letters, and the most."""
    if len(word) >= contract.long_letters:
        yield "long", "", contract.max_long
    if len(word) >= contract.prefix_letters:
        yield "prefix", word[: contract.prefix_letters], contract.max_prefix
    for start in range(len(word) - contract.root_letters + 1):
        yield "root", word[start : start + contract.root_letters], contract.max_root


def _fills_a_list(words: Iterable[str], contract: ContractLimits) -> bool:
    """Whether a greedy choice fills a list.

    Success proves that one exists; failure proves nothing.
    """
    chosen, used = list[str](), Counter[tuple[str, str, int]]()
    for word in sorted(words, key=len):
        limits = set(_limits(word, contract))
        nested = any(other in word or other[::-1] in word for other in chosen)
        if not nested and all(used[limit] < limit[2] for limit in limits):
            chosen.append(word)
            used.update(limits)
    return len(chosen) >= contract.words


@book_check("Sources", "the theme's pool, and the numbers in [contract]")
def theme_skipped(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """No theme was left out as short whose pool plainly fills a puzzle.

    Under short_themes = "skip", a lost puzzle looks like one that was meant to go. Words that
    another pool of the section could claim are not counted.
    """
    expected, language = expected_of(job), job.languages[job.language]
    if not expected.left_out:
        raise Skip("no theme was left out as short")
    for theme, others in expected.left_out:
        if not isinstance(theme, ExpectedWordSearch):
            continue
        rivals = (rival for rival in others if isinstance(rival, ExpectedWordSearch))
        words = set(pool_of(theme, expected, language).usable)
        own = words.difference(*(pool_of(rival, expected, language).usable for rival in rivals))
        if _fills_a_list(own, expected.limits) if expected.limits else words:
            message = f'"{theme.title}" was left out, but its pool has the words for a puzzle.'
            yield Finding(None, theme.title, message, REBUILD)
