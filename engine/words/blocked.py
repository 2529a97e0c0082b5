"""The words that must not be readable in a grid. The lists are in languages/blocked/.

A word is looked for inside longer runs of letters too, so a stem stands for all of its forms.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridpress.engine.words.language import Language

MIN_LETTERS = 3  # anything shorter turns up in every grid
_FOLDER = Path(__file__).parent / "languages" / "blocked"


class BlockedLists(NamedTuple):
    """As they are written."""

    general: frozenset[str]
    children: frozenset[str]  # besides the general ones


@cache
def read_lists(language: Language) -> BlockedLists:
    paths = (_FOLDER / f"{language.code}.toml", *_FOLDER.glob(f"{language.script.lower()}.toml"))
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]

    def words(*keys: str) -> frozenset[str]:
        return frozenset(w for file in files for key in keys for w in file.get(key, "").split())

    return BlockedLists(words("slurs", "obscenities"), words("children"))


@cache
def blocked_words(
    language: Language,
    children: bool = False,
    blocked: tuple[str, ...] = (),
    allowed: tuple[str, ...] = (),
) -> frozenset[str]:
    """In grid letters, with a book's own `blocked` words and without its `allowed` ones."""
    lists = read_lists(language)
    words = (*lists.general, *(lists.children if children else ()), *blocked)
    spelled = set(map(language.letters, words)).difference(map(language.letters, allowed))
    return frozenset(word for word in spelled if len(word) >= MIN_LETTERS)
