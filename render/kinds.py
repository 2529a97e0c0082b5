"""What a kind of puzzle gives the renderer. Kind `k` is the module `render/k/pages.py`."""

import importlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

from markupsafe import Markup

from gridpress.engine.book import Puzzle
from gridpress.render.design import Design


@dataclass(frozen=True)
class Leaf:
    """One page, before it has a number: a template and what it shows."""

    template: str
    values: Mapping[str, Any] = field(default_factory=dict)
    folio: bool = True


@dataclass(frozen=True)
class Figure:
    svg: Markup
    width: float
    height: float


@dataclass(frozen=True)
class Answer:
    figure: Figure
    letter_size: float
    caption: tuple[str, ...] = ()  # lines under the grid, in the key's small type


@dataclass(frozen=True)
class Lesson:
    """This kind's part of "How to play". A paragraph may start with a label in bold."""

    title: str
    parts: tuple[tuple[str, str] | Figure, ...]


class Kind(Protocol):
    def leaves(self, puzzle: Any, number: int, section: str, design: Design) -> Sequence[Leaf]:
        """The puzzle's page, or its two facing pages."""

    def answer(self, puzzle: Any, design: Design, width: float, height: float) -> Answer:
        """The solved grid and its caption, as large as they fit in this space."""

    def lesson(self, puzzles: Sequence[Any], design: Design) -> Lesson: ...


def kind_of(puzzle: Puzzle) -> Kind:
    return cast(Kind, importlib.import_module(f"gridpress.render.{puzzle.kind}.pages"))
