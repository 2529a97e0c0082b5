"""The blocked words that a scramble's answers, given letters and shuffles spell by chance."""

import unicodedata
from collections.abc import Sequence

from gridpress.engine.kinds.scramble.puzzle import ScrambledWord
from gridpress.engine.language import Language
from gridpress.engine.problems import Problem
from gridpress.engine.words.columns import Stray, glaring_words, strays_over_gaps, strays_through
from gridpress.engine.words.scan import GAP


def _spaced(text: str, language: Language) -> str:
    """The grid letters, with a gap for each space or sign."""
    if text.isascii() and text.isalpha():
        return text
    return "".join(language.letters(sign) or GAP for sign in unicodedata.normalize("NFC", text))


def answer_strays(
    words: Sequence[ScrambledWord], language: Language, blocked: frozenset[str]
) -> list[Stray]:
    """Blocked words through the answers, lined up both with and without their spaces."""
    letters = [word.letters for word in words]
    strays = [*strays_through(letters, blocked, boxed=True)]
    strays += strays_over_gaps([word.given for word in words], letters, blocked)
    if (spaced := [_spaced(word.text, language) for word in words]) != letters:
        strays += strays_through(spaced, blocked, boxed=True)
    return strays


def blocked_lines(
    words: Sequence[ScrambledWord], language: Language, blocked: frozenset[str]
) -> list[Problem]:
    in_shuffles = list(strays_through([word.shuffled for word in words], blocked))
    return [
        *glaring_words(answer_strays(words, language, blocked), "through the answers"),
        *glaring_words(in_shuffles, "through the shuffled words"),
    ]
