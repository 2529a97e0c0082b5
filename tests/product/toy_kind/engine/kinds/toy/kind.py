"""Nine squares hold the digits 1 to 9, and one of them is left empty."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from gridpress.engine.kinds import EngineKind, PlannedPuzzle
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.engine.plan.table import Table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import Problem
from gridpress.engine.settings import COUNT, PER_PAGE


@dataclass(frozen=True)
class ToySpec(PuzzleSpec):
    per_page: int = 2


@dataclass(frozen=True)
class Toy:
    kind: ClassVar[str] = "toy"

    title: str
    digits: str  # row by row
    empty: int  # the place of the one that is left out

    @property
    def plain_words(self) -> list[str]:
        return []


Planned = PlannedPuzzle[ToySpec]


class ToyKind(EngineKind[ToySpec]):
    settings = (replace(PER_PAGE, default=2, choices=(1, 2, 4, 6)), replace(COUNT, limits=(1, 99)))

    def read_specs(self, values: Values, earlier: Sequence[PuzzleSpec]) -> Iterator[ToySpec]:
        first = 1 + sum(spec.kind == Toy.kind for spec in earlier)
        per_page = values["per_page"]
        for number in range(first, first + values["count"]):
            yield ToySpec(f"Toy {number}", per_page=per_page, kind=Toy.kind, where=values.where())

    def make(self, planned: Planned, plan: Plan, room: None) -> tuple[Toy, list[Problem]]:
        if planned.frozen:
            return planned.frozen, []
        chance = random.Random(planned.stream)
        digits = "".join(sorted("123456789", key=lambda _: chance.random()))
        return Toy(planned.spec.title, digits, int(9 * chance.random())), []

    def to_lock(self, puzzle: Toy, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        return {"digits": puzzle.digits, "empty": puzzle.empty}

    def from_lock(self, table: Table, name: str, plan: Plan) -> Toy:
        return Toy(name, table.required("digits"), table.number("empty", 0, 0, 8))

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> list[str]:
        return []  # no source can disagree with it


KIND = ToyKind()
