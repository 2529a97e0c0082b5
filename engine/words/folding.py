"""Entries that become other words when their accents fold away in the grid."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from gridpress.engine.language import LANGUAGES, Language, load_language
from gridpress.engine.messages import Action, Message
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import Problem
from gridpress.engine.words.blocked import blocked_words, read_lists
from gridpress.engine.words.dictionary import known_words
from gridpress.engine.words.entries import Entry

# Letters in their own right, of languages that Gridpress does not have.
_UNSUPPORTED = {
    "Norwegian and Danish": "ÆØÅ",
    "Icelandic": "ÞÐ",
    "Czech": "ČĚŘŠŮŽ",
    "Croatian": "Đ",
    "Hungarian": "ŐŰ",
    "Romanian": "ĂȘȚ",
}
_USUALLY_ACCENTS = "ÇÓ"  # letters in Turkish and Polish, but more often French or Spanish
_NEVER_BORROWED = "ØÅ"  # BÅT is no way to spell BAT
_NAMED = 3  # entries in one message


def _words(entry: Entry) -> list[str]:
    return re.findall(r"[^\W\d_]+", entry.text)


def _foreign(word: str, language: Language) -> set[str]:
    """The word's capitals that the language's own spelling lacks."""
    return set(word).difference(language.alphabet, language.accented)


@cache
def _owner(letter: str) -> tuple[str, str] | None:
    """The name of the language in whose alphabet the letter is, and its code if we have it."""
    if letter in _USUALLY_ACCENTS:
        return None
    for language in map(load_language, LANGUAGES):
        if letter in language.alphabet:
            return language.name, language.code
    return next(((name, "") for name, letters in _UNSUPPORTED.items() if letter in letters), None)


def _letters_of(owner: tuple[str, str], text: str, language: Language) -> str:
    """The text's letters that `language` lacks and their `owner` has, for a message."""
    return ", ".join(sorted(one for one in _foreign(text, language) if _owner(one) == owner))


def _is_borrowed(word: str, language: Language) -> bool:
    """English writes PIÑATA without its tilde too."""
    return set(word).isdisjoint(_NEVER_BORROWED) and language.letters(word) in known_words(language)


def _lost_letters(title: str, entries: Sequence[Entry], language: Language) -> Iterator[Problem]:
    """One warning for each language whose letters the list has."""
    by_owner: dict[tuple[str, str], dict[str, Entry]] = {}
    for entry in entries:
        for word in _words(entry):
            for owner in filter(None, map(_owner, sorted(_foreign(word, language)))):
                by_owner.setdefault(owner, {})[word] = entry
    for (name, code), entry_of in by_owner.items():
        words = [word for word in entry_of if not _is_borrowed(word, language)]
        if not words:
            continue
        letters = _letters_of((name, code), "".join(words), language)
        changes = ", ".join(f"{word} becomes {language.letters(word)}" for word in words[:_NAMED])
        more = f", and {len(words) - _NAMED} more" if len(words) > _NAMED else ""
        message = f"{language.name} grids lack the {name} {letters}: {changes}{more}."
        retype = "retype the words as they should stand in the grid."
        hint = f"Gridpress has no alphabet for {name}; {retype}"
        if code:
            hint = Message(Action("set-language", code=code, name=name), f", or {retype}")
        yield Problem(entry_of[words[0]].where, message, hint, check="letter-folded", subject=title)


def _blocked_where(word: str, plan: Plan) -> Language | None:
    """The language in which the folded word is blocked, though the typed word is not.

    A language's own accents are compared with its own list alone: the Spanish RATÓN is a mouse,
    whatever RATON is in French.
    """
    own, letters = plan.language, plan.language.letters(word)
    if letters == word or any(letters == own.letters(row.text) for row in plan.contract.allowed):
        return None
    others = map(load_language, LANGUAGES if _foreign(word, own) else ())
    for language in (own, *others):
        if not blocked_words(language).isdisjoint((letters, letters.removesuffix("S"))):
            typed = set(map(language.capitals, read_lists(language).general))
            if typed.isdisjoint((word, word.removesuffix("S"))):
                return language
    return None


def _made_blocked(entry: Entry, plan: Plan) -> Iterator[Problem]:
    for word in _words(entry):
        if language := _blocked_where(word, plan):
            message = (
                f"in {plan.language.name} grids {word} becomes {plan.language.letters(word)}, "
                f"which is a blocked word in {language.name}."
            )
            hint = "take it out of the list."
            owners = filter(None, map(_owner, sorted(_foreign(word, plan.language))))
            if owner := next((owner for owner in owners if owner[1]), None):
                name, code = owner
                lacking = _letters_of(owner, word, plan.language)
                message += f" {name} grids keep the {lacking}."
                hint = Message(Action("set-language", code=code, name=name), ", or ", hint)
            yield Problem(
                entry.where, message, hint, check="fold-blocked", subject=word, severity="error"
            )


def folding_faults(title: str, entries: Sequence[Entry], plan: Plan) -> Iterator[Problem]:
    """Problems with a puzzle's entries that arise when their accents are dropped in the grid."""
    harmless = []
    for entry in (entry for entry in entries if not entry.text.isascii()):
        if errors := list(_made_blocked(entry, plan)):
            yield from errors
        else:
            harmless.append(entry)
    yield from _lost_letters(title, harmless, plan.language)
