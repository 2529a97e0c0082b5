"""Choosing each puzzle's words, so that a whole section keeps the contract."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from gridpress.engine.problems import Problem, counted
from gridpress.engine.words.contract import Contract, caps
from gridpress.engine.words.entries import Entry, Pool
from gridpress.engine.words.optimiser import Demand, most_words

_NAMED = 12  # words named in one message


@dataclass(frozen=True)
class Shortage:
    problem: Problem
    shared: bool  # True when the pool would do, but for the words that other pools need


def _demand(pool: Pool, stream: str, contract: Contract, taken: Collection[str] = ()) -> Demand:
    # Each word draws its own lot, so adding or removing one leaves the others' chances alone.
    words = sorted(
        (word for word in pool.words if word not in taken),
        key=lambda word: blake2b(f"{stream}/{word}".encode(), digest_size=8).digest(),
    )
    return Demand(tuple(words), tuple(caps(words, contract)), contract.words)


def _greedy(demand: Demand, taken: Collection[str] = ()) -> list[str]:
    """The fast path: take words in turn while the caps allow; if short, the least capped first."""
    caps_on = defaultdict(list)
    for index, cap in enumerate(demand.caps):
        for word in cap.words:
            caps_on[word].append(index)
    free = [word for word in demand.words if word not in taken]
    chosen: list[str] = []
    for order in (free, sorted(free, key=lambda word: len(caps_on[word]))):
        room, chosen = [cap.most for cap in demand.caps], []
        for word in order:
            if all(room[index] for index in caps_on[word]):
                chosen.append(word)
                for index in caps_on[word]:
                    room[index] -= 1
                if len(chosen) == demand.wanted:
                    return chosen
    return chosen


def _best(demand: Demand) -> list[str]:
    chosen = _greedy(demand)
    if len(chosen) == min(demand.wanted, _ceiling(demand)):
        return chosen
    return most_words([demand])[0]


def _ceiling(demand: Demand) -> int:
    """No choice has more words than this: each cap costs some of those that no other has cost."""
    left, most = set(demand.words), len(demand.words)
    for cap in sorted(demand.caps, key=lambda cap: cap.most - len(cap.words)):
        if (over := len(left.intersection(cap.words)) - cap.most) > 0:
            left.difference_update(cap.words)
            most -= over
    return most


def _linked(demands: dict[int, Demand]) -> Iterator[list[int]]:
    """Groups of pools that share words, directly or through others."""
    left = {index: set(demand.words) for index, demand in demands.items()}
    while left:
        group = [min(left)]
        words = left.pop(group[0])
        while joined := [index for index, own in left.items() if not words.isdisjoint(own)]:
            group += joined
            words.update(*(left.pop(index) for index in joined))
        yield sorted(group)


def _together(demands: Sequence[Demand]) -> list[list[str]]:
    uses = Counter(word for demand in demands for word in demand.words)
    sparing = [replace(d, words=tuple(sorted(d.words, key=uses.__getitem__))) for d in demands]
    for attempt in (demands, sparing):
        taken: set[str] = set()
        lists = []
        for demand in attempt:
            lists.append(_greedy(demand, taken))
            taken.update(lists[-1])
        if all(len(words) == d.wanted for words, d in zip(lists, demands, strict=True)):
            return lists
    return most_words(demands)


def _named(pool: Pool, words: Collection[str]) -> str:
    texts = [entry.text for entry in pool.admitted if entry.letters in words]
    more = f" and {len(texts) - _NAMED} more" if len(texts) > _NAMED else ""
    return ", ".join(texts[:_NAMED]) + more


def _too_few(pool: Pool, demand: Demand, best: int) -> Shortage:
    lines = [f'"{pool.theme.title}" can give {best} of the {demand.wanted} words of a puzzle.']
    aside = {
        "flagged": len(pool.flagged),
        "unusable": len(pool.unusable),
        "repeated": len(pool.twins),
        "in frozen puzzles": len(pool.admitted) - len(demand.words),
    }
    others = "".join(f", {count} {state}" for state, count in aside.items() if count)
    lines.append(f"Its entries: {len(demand.words)} admitted{others}.")
    # A cap binds if lifting it gains a word. Caps that only bind together are all named.
    binding = [
        cap
        for cap in demand.caps
        if len(_best(replace(demand, caps=tuple(c for c in demand.caps if c != cap)))) > best
    ]
    lines += [
        f"{cap.rule}: {_named(pool, cap.words)} {cap.why}; a puzzle takes at most {cap.most}."
        for cap in binding or demand.caps
    ]
    unlike = " unlike those" if demand.caps else ""
    hint = f"add {counted(demand.wanted - best, 'more word')}{unlike}, or ask for fewer words."
    return Shortage(Problem(pool.where, "\n  ".join(lines), hint), shared=False)


def _outbid(pool: Pool, got: int, wanted: int, rivals: Sequence[Pool]) -> Shortage:
    own = set(pool.words)
    lines = [
        f'"{pool.theme.title}" is left with {got} of the {wanted} words of a puzzle, '
        "because no word may repeat within a section."
    ]
    lines += [
        f'It shares {_named(pool, shared)} with "{rival.theme.title}".'
        for rival in rivals
        if rival is not pool and (shared := own.intersection(rival.words))
    ]
    hint = f"add {counted(wanted - got, 'more word')} of its own, or move it to another section."
    return Shortage(Problem(pool.where, "\n  ".join(lines), hint), shared=True)


def select(
    pools: Sequence[Pool], streams: Sequence[str], contract: Contract, taken: Collection[str] = ()
) -> list[tuple[Entry, ...] | Shortage]:
    """Each pool's list, or why it has none. `taken` words are already in the section's puzzles."""
    if contract.all_words:
        hint = "add some entries."
        return [
            pool.admitted
            or Shortage(Problem(pool.where, f'"{pool.theme.title}" has no words.', hint), False)
            for pool in pools
        ]
    results: dict[int, tuple[Entry, ...] | Shortage] = {}
    demands, lists = {}, {}
    for index, (pool, stream) in enumerate(zip(pools, streams, strict=True)):
        demand = _demand(pool, stream, contract, () if contract.repeat_words else taken)
        lists[index] = _best(demand)
        if len(lists[index]) < contract.words:
            results[index] = _too_few(pool, demand, len(lists[index]))
        else:
            demands[index] = demand
    for group in () if contract.repeat_words else _linked(demands):
        rivals = [pools[index] for index in group]
        while len(group) > 1:
            lists |= zip(group, _together([demands[index] for index in group]), strict=True)
            short = [index for index in group if len(lists[index]) < contract.words]
            if contract.skip_short_themes:  # one at a time: its words may rescue the others
                short = sorted(short, key=lambda index: len(lists[index]))[:1]
            for index in short:
                results[index] = _outbid(pools[index], len(lists[index]), contract.words, rivals)
            if not short or not contract.skip_short_themes:
                break
            group.remove(short[0])
            lists[group[0]] = _best(demands[group[0]])  # stands if it is now alone
    return [
        results.get(index) or tuple(e for e in pool.admitted if e.letters in lists[index])
        for index, pool in enumerate(pools)
    ]


def headroom(pool: Pool, contract: Contract) -> int:
    """How many more words than one puzzle needs the pool can give at once, by itself."""
    demand = _demand(pool, "", contract)
    return len(_best(replace(demand, wanted=len(demand.words)))) - contract.words
