"""Printers' rules. The figures and their sources are in the TOML files beside this one."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
PRINTERS = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@dataclass(frozen=True)
class Printer:
    """Lengths are in inches."""

    name: str
    label: str
    min_pages: int
    outer_margin: float
    gutters: tuple[tuple[int, float], ...]  # up to this many pages, this inside margin
    last_page_blank: bool
    rules: Mapping[str, Any]  # the whole file

    def gutter(self, pages: int) -> float:
        return next((inches for most, inches in self.gutters if pages <= most), self.gutters[-1][1])


@cache
def load_printer(name: str) -> Printer:
    rules = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    return Printer(
        name=name,
        label=rules["label"],
        min_pages=rules["min_pages"],
        outer_margin=rules["outer_margin"],
        gutters=tuple((most, inches) for most, inches in rules["gutters"]),
        last_page_blank=rules["last_page_blank"],
        rules=rules,
    )
