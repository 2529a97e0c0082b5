"""The most words that pools can give at once, found exactly by integer programming."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gridpress.engine.plan.contract import Cap, Contract, caps
from gridpress.engine.words.clashes import Clashes


@dataclass(frozen=True)
class Demand:
    words: tuple[str, ...]  # the most wanted first
    wanted: int
    contract: Contract
    used_before: frozenset[str] = frozenset()  # in earlier volumes
    only_caps: tuple[Cap, ...] | None = None  # in place of all those of the contract
    clashes: Clashes | None = None  # to be kept apart too

    @cached_property
    def caps(self) -> Sequence[Cap]:
        """The caps, computed on demand: a large pool is slow, and seldom needs them."""
        if self.only_caps is not None:
            return self.only_caps
        clashing = self.clashes.caps(self.words) if self.clashes else []
        return [*caps(self.words, self.contract), *clashing]


def most_words(demands: Sequence[Demand]) -> list[list[str]]:
    """For each demand, words within its caps and in no other's list; as many in all as can be."""
    import highspy  # slow to load, and the fast path seldom fails

    columns = [(index, word) for index, demand in enumerate(demands) for word in demand.words]
    if not columns:
        return [[] for _ in demands]
    column_of = {column: at for at, column in enumerate(columns)}
    rows: list[tuple[list[int], int]] = []
    uses = defaultdict(list)
    for index, demand in enumerate(demands):
        rows.append(([column_of[index, word] for word in demand.words], demand.wanted))
        rows += [([column_of[index, word] for word in cap.words], cap.most) for cap in demand.caps]
        for word in demand.words:
            uses[word].append(column_of[index, word])
    rows += [(members, 1) for members in uses.values() if len(members) > 1]

    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    for option, value in (("output_flag", False), ("threads", 1), ("mip_rel_gap", 0.0)):
        highs.setOptionValue(option, value)
    for at, (index, word) in enumerate(columns):
        # All the words that were used before cost less together than one word is worth.
        cost = (word in demands[index].used_before) / (len(columns) + 1)
        highs.addCol(cost - 1.0, 0.0, 1.0, 0, [], [])
        highs.changeColIntegrality(at, highspy.HighsVarType.kInteger)
    for members, most in rows:
        highs.addRow(0.0, most, len(members), members, [1.0] * len(members))
    highs.run()
    assert highs.getModelStatus() == highspy.HighsModelStatus.kOptimal  # taking nothing is feasible
    chosen: list[list[str]] = [[] for _ in demands]
    for (index, word), taken in zip(columns, highs.getSolution().col_value, strict=True):
        if taken > 0.5:
            chosen[index].append(word)
    return chosen
