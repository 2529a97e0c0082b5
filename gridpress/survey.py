"""What `lint` shows of each pool: its counts, its headroom, and what it has in common."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from gridpress.account import STATES, fates
from gridpress.engine.lineup import Lineup, Slot
from gridpress.engine.wordsearch.contract import Contract, sharing_a_run
from gridpress.engine.wordsearch.select import headroom
from gridpress.making import Draft


def _roots(slot: Slot, contract: Contract) -> Iterator[str]:
    """Runs one letter too short for the cap, which would starve most pools."""
    texts = {entry.letters: entry.text for entry in slot.entries}
    runs = sharing_a_run(texts, contract.root_letters - 1) if contract.root_letters > 2 else {}
    groups = {tuple(words): run for run, words in runs.items() if len(words) > contract.max_root}
    for words, run in groups.items():
        named = ", ".join(texts[word] for word in words)
        yield f'  note: in "{slot.pool.theme.title}", {named} share {run}; that is allowed.'


def _shared(lineup: Lineup) -> Iterator[str]:
    holders: dict[str, list[str]] = defaultdict(list)
    texts: dict[str, str] = {}
    for slot in lineup.slots:
        for entry in slot.pool.admitted:
            holders[entry.letters].append(slot.pool.theme.title)
            texts.setdefault(entry.letters, entry.text)
    words = defaultdict(list)
    for letters, titles in holders.items():
        if len(titles) > 1:
            words[tuple(titles)].append(texts[letters])
    for group, shared in words.items():
        named = " and ".join(f'"{title}"' for title in group)
        yield f"  shared by {named}: {', '.join(shared)}"


def survey(draft: Draft, entries: bool = False) -> Iterator[str]:
    contract = draft.design.plan.contract
    titles = [slot.pool.theme.title for slot in draft.slots]
    width = min(40, max(map(len, [*titles, *(one.section.title for one in draft.lineups)])))
    for lineup in draft.lineups:
        heads = (*STATES, "headroom") if lineup.slots else ()
        yield f"{lineup.section.title:{width + 2}}{''.join(f'{h:>9}' for h in heads)}".rstrip()
        for slot in lineup.slots:
            counts = Counter(fate.state for fate in fates(slot))
            room = "-" if contract.all_words else f"{headroom(slot.pool, contract):+}"
            figures = "".join(f"{figure:>9}" for figure in (*(counts[s] for s in STATES), room))
            yield f"  {slot.pool.theme.title:{width}}{figures}"
            for fate in fates(slot) if entries else ():
                yield f"    {fate.state:9}{fate.where}: {fate.entry}  {fate.reason}".rstrip()
        for name, puzzle in lineup.crosswords.items():
            yield f"  {name}: {puzzle.width}x{puzzle.height}, {len(puzzle.clues)} clues"
        yield from _shared(lineup)
        for slot in () if contract.all_words else lineup.slots:
            yield from _roots(slot, contract)
        yield ""
