"""Telling entries from clues, sentences and remarks."""

import re
from collections.abc import Iterable, Sequence
from math import sqrt

from gridpress.engine.language import load_language
from gridpress.engine.words.dictionary import known_words

LONGEST_ENTRY = 5  # words
_MINOR_WORDS = ("with", "from", "into", "over", "upon")  # lower case in a title, as short ones are
_ENDS_SENTENCE = re.compile(r"""[^\W\d]{2}[.?!:]["')*]*$""")
_CONTINUES = re.compile(r"(such|that|which|who|where|when|with|but|often|usually|like|it|so) ")
_ARTICLES = re.compile(r"^(the|to|an?) ", re.IGNORECASE)
_GREETING = re.compile(
    r"\W*(sure|certainly|of course|absolutely|okay|great|here('s| is| are| you go)|below|i hope"
    r"|hope|let me know|feel free|would you|do you want|want me|if you|enjoy|have fun|good luck"
    r"|happy \w+ing)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\W*(note|tip|instructions|directions)\W*:", re.IGNORECASE)
_WORD_CLASS = re.compile(r"\(?([nvmf]|noun|verb|adj|adjective|adv|adverb|prep|pl)\.?\)?", re.I)
_BLANK_TO_FILL = re.compile(r"\W*(name|date|class|score)\b\W*_{3}", re.IGNORECASE)


def word_count(text: str) -> int:
    return len(text.split())


def share(facts: Iterable[object]) -> float:
    """How many of `facts` are true, from 0 to 1."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) / len(truths) if truths else 0.0


def is_title_cased(text: str) -> bool:
    """Whether the text is typed like "The Wizard of Oz", or in capitals."""
    words = [word for word in text.split() if word[0].isalpha()]
    major = [word for word in words[1:-1] if len(word) > 3 and word not in _MINOR_WORDS]
    return not any(word[0].islower() for word in (*words[:1], *major, *words[-1:]))


def is_sentence(text: str) -> bool:
    """Whether the text is too long or too punctuated for an entry. GONE WITH THE WIND is not."""
    count = word_count(text)
    if count < 3:
        return False
    if is_title_cased(text):
        return count > LONGEST_ENTRY + 3
    longest = LONGEST_ENTRY if text[0].islower() else LONGEST_ENTRY - 1
    return count > longest or bool(_ENDS_SENTENCE.search(text))


def could_be_entry(text: str) -> bool:
    short = word_count(text) <= LONGEST_ENTRY or is_title_cased(text)
    return short and any(map(str.isalpha, text)) and not is_sentence(text)


def could_be_clue(text: str) -> bool:
    """Whether the text is a description, and not a single word or the second half of a name."""
    count = word_count(text)
    return count > 1 and (count > 4 or not is_title_cased(text) or (text.isupper() and count > 3))


def is_word_class(text: str) -> bool:
    """Whether the text is a label such as "noun" or "(v.)", which is neither clue nor theme."""
    return bool(_WORD_CLASS.fullmatch(text))


def is_remark(text: str) -> bool:
    """Whether the text is chatter around a list, such as "Sure! Here are ten words:"."""
    if _BLANK_TO_FILL.match(text):
        return True
    if _ASIDE.match(text):
        return is_sentence(text)
    greeting = _GREETING.match(text)
    if not greeting or text[greeting.end() :].lstrip("* ").startswith((":", "-", "=", "(", "\t")):
        return False  # a word with its clue
    return bool(re.search(r"[!?]\W*$|:\W*$", text)) or (is_sentence(text) and " " in greeting[1])


def is_run(pieces: Sequence[str]) -> bool:
    """Whether the pieces between a text's commas are entries, and not the clauses of a sentence."""
    short = share(word_count(piece) <= 3 for piece in pieces) >= 0.5
    return len(pieces) > 2 and short and not any(map(_CONTINUES.match, pieces[1:]))


def _english_shares(left: Sequence[str], right: Sequence[str]) -> list[float]:
    """How much of each side is in the English dictionary, the smaller share first."""
    english = known_words(load_language("en"))
    return sorted(
        share(english.issuperset(_ARTICLES.sub("", text).upper().split()) for text in side[:200])
        for side in (left, right)
    )


def are_translations(left: Sequence[str], right: Sequence[str]) -> bool:
    """Whether one side is in English and the other is not."""
    low, high = _english_shares(left, right)
    return len(left) > 2 and high >= 0.8 and high - low >= 0.5


def language_contrast(left: Sequence[str], right: Sequence[str]) -> float:
    """The z-score of the sides' difference in English words: in one list, it is seldom above 3."""
    low, high = _english_shares(left, right)
    mean = (low + high) / 2
    return (high - low) / sqrt(2 * mean * (1 - mean) / len(left[:200])) if high > low else 0.0
