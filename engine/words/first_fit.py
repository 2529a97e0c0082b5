"""A quick choice of words: each is taken if the contract allows, with no caps worked out."""

from collections import Counter
from collections.abc import Iterable

from gridpress.engine.plan.contract import Contract, lies_inside, runs_in
from gridpress.engine.words.clashes import Clashes


def _limits(word: str, contract: Contract) -> dict[tuple[str, str], int]:
    """The groups that the word counts towards, and the most that a list takes of each."""
    limits = {("root", run): contract.max_root for run in runs_in(word, contract.root_letters)}
    if len(word) >= contract.long_letters:
        limits["long", ""] = contract.max_long
    if len(word) >= contract.prefix_letters:
        limits["prefix", word[: contract.prefix_letters]] = contract.max_prefix
    return limits


def first_fit(
    words: Iterable[str], wanted: int, contract: Contract, clashes: Clashes | None = None
) -> list[str]:
    chosen: list[str] = []
    counts: Counter[tuple[str, str]] = Counter()
    for word in words:
        if len(chosen) == wanted:
            break
        limits = _limits(word, contract)
        if clashes:
            limits |= dict.fromkeys(clashes.groups(word), 1)
        if any(counts[group] >= most for group, most in limits.items()):
            continue
        if any(lies_inside(word, other) or lies_inside(other, word) for other in chosen):
            continue
        if clashes and any(clashes.gives_away(word, other) for other in chosen):
            continue
        chosen.append(word)
        counts.update(limits.keys())
    return chosen
