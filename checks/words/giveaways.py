"""Clues that hold their own answers."""

import re
from collections.abc import Iterator

from gridpress.checks.harness.check import Finding
from gridpress.checks.harness.expected import LanguageRules
from gridpress.checks.reading.boxes import Box
from gridpress.checks.reading.marks import quoted
from gridpress.checks.words.spelling import grid_letters

_SHORTEST = 4  # letters: THE or FOR may stand in any clue, and tell nothing


def _holds(clue: str, answer: str, language: LanguageRules) -> bool:
    """As whole words, however many the answer has."""
    words = [grid_letters(word, language) for word in re.findall(r"[^\W_]+", clue)]
    ends = range(len(words) + 1)
    return any("".join(words[start:end]) == answer for end in ends for start in range(end))


def giveaway(
    clue: str, answer: str, language: LanguageRules, page: int, box: Box
) -> Iterator[Finding]:
    """`answer` is in grid letters. It is a warning, since a teacher may mean it."""
    if len(answer) >= _SHORTEST and _holds(clue, answer, language):
        message = f"the clue {quoted(clue)} gives its answer away."
        hint = "put ___ in place of the word, or write another clue."
        yield Finding(page, answer, message, hint, box, "warning")
