"""The words that must not be readable in a grid. The lists are in languages/blocked/.

A word is looked for inside longer runs of letters too, so a stem stands for all of its forms.
"""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from gridpress.engine.language import Language

MIN_LETTERS = 3  # anything shorter turns up in every grid
_FOLDER = Path(__file__).parents[1] / "languages" / "blocked"


class BlockedLists(NamedTuple):
    """A language's blocked words, spelt as in its file."""

    general: frozenset[str]
    children: frozenset[str]  # besides the general ones
    starred: frozenset[str]  # the general ones that a reader knows without their vowels


@cache
def read_lists(language: Language) -> BlockedLists:
    paths = (_FOLDER / f"{language.code}.toml", *_FOLDER.glob(f"{language.script.lower()}.toml"))
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]

    def words(*keys: str) -> frozenset[str]:
        return frozenset(w for file in files for key in keys for w in file.get(key, "").split())

    general = words("slurs", "obscenities")
    return BlockedLists(general, words("children"), words("starred") or general)


@cache
def blocked_words(
    language: Language,
    children: bool = False,
    blocked: tuple[str, ...] = (),
    allowed: tuple[str, ...] = (),
) -> frozenset[str]:
    """The blocked words in grid letters, with a book's own `blocked` and without its `allowed`."""
    lists = read_lists(language)
    words = (*lists.general, *(lists.children if children else ()), *blocked)
    spelled = set(map(language.letters, words)).difference(map(language.letters, allowed))
    return frozenset(word for word in spelled if len(word) >= MIN_LETTERS)


@lru_cache(maxsize=16)
def starred_words(language: Language, blocked: frozenset[str]) -> frozenset[str]:
    """The `blocked` words that no mask may read as: the language's starred ones, and the book's."""
    lists = read_lists(language)
    unremarkable = (lists.general | lists.children) - lists.starred
    return blocked.difference(map(language.letters, unremarkable))
