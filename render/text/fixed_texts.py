"""A book's fixed texts: its language's own, and those that each kind of puzzle brings."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from gridpress.engine.words.language import Language

_FOR_CHILDREN = "_children"


@cache
def _kinds_texts() -> list[dict[str, dict[str, str]]]:
    paths = sorted(Path(__file__).parents[1].glob("*/texts.toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]


@cache
def fixed_texts(language: Language, for_children: bool = False) -> Mapping[str, str]:
    """`for_children`, any text that has a child's version (`KEY_children`) gives way to it."""
    own = (texts.get(language.code, {}) for texts in _kinds_texts())
    every = {**language.texts, **{key: text for texts in own for key, text in texts.items()}}
    return {
        key: every.get(key + _FOR_CHILDREN, text) if for_children else text
        for key, text in every.items()
        if not key.endswith(_FOR_CHILDREN)
    }
