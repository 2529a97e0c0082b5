"""What the kinds' fixed texts mean, from the `wording.toml` that a kind may have."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridpress.checks.model.expected import LanguageData


class KindWording(NamedTuple):
    opposed: list[list[str]]  # groups of keys, of which no text can stand for another
    signs: dict[str, list[str]]  # by key: what has its meaning wherever it stands in a heading
    sold_as: dict[str, str]  # by kind: another kind, whose name teachers and buyers give it too


@cache
def kind_wording() -> KindWording:
    every = KindWording([], {}, {})
    for path in sorted(Path(__file__).parents[1].glob("kinds/*/wording.toml")):
        own = tomllib.loads(path.read_text(encoding="utf-8"))
        every.opposed.extend(own.get("opposed", []))
        every.signs.update(own.get("signs", {}))
        every.sold_as.update(own.get("sold_as", {}))
    return every


def kind_names(language: LanguageData) -> list[str]:
    """The kinds' names. Each is the key of a fixed text, with its rules under `KIND_rules`."""
    return [key for key in language.texts if "_" not in key and f"{key}_rules" in language.texts]
