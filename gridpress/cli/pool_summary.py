"""What `lint` shows of each pool: its counts, its headroom, and what it has in common."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.plan.contract import Contract, sharing_a_run
from gridpress.engine.selection import PlannedSection
from gridpress.engine.words.entries import Pool
from gridpress.engine.words.select import AMPLE, headroom
from gridpress.expect.kinds import source_kind
from gridpress.pipeline.entry_report import STATES, entry_uses
from gridpress.pipeline.prepare import Draft

_MOST_GROUPS = 60  # of themes that share words, for one section


def _roots(planned: PlannedPuzzle[Any], contract: Contract) -> Iterator[str]:
    """Notes on shared runs that are one letter too short for the cap, and so are allowed."""
    texts = {entry.letters: entry.text for entry in planned.entries}
    runs = sharing_a_run(texts, contract.root_letters - 1) if contract.root_letters > 2 else {}
    groups = {tuple(words): run for run, words in runs.items() if len(words) > contract.max_root}
    for words, run in groups.items():
        named = ", ".join(texts[word] for word in words)
        yield f'  note: in "{planned.spec.title}", {named} share {run}; that is allowed.'


def _shared(section: PlannedSection) -> Iterator[str]:
    holders: dict[str, list[str]] = defaultdict(list)
    texts: dict[str, str] = {}
    for planned in section.puzzles:
        for entry in planned.pool.admitted if planned.pool else ():
            holders[entry.letters].append(planned.spec.title)
            texts.setdefault(entry.letters, entry.text)
    words = defaultdict(list)
    for letters, titles in holders.items():
        if len(titles) > 1:
            words[tuple(titles)].append(texts[letters])
    for group, shared in islice(words.items(), _MOST_GROUPS):
        named = " and ".join(f'"{title}"' for title in group)
        yield f"  shared by {named}: {', '.join(shared)}"
    if rest := sum(map(len, islice(words.values(), _MOST_GROUPS, None))):
        yield f"  and {rest} more words are in several word lists."


def _headroom(pool: Pool, contract: Contract) -> str:
    spare = headroom(pool, contract)
    return f"{spare}+" if spare == AMPLE else f"{spare:+}"


def pool_summary(draft: Draft, entries: bool = False) -> Iterator[str]:
    contract = draft.design.plan.contract
    titles = [planned.spec.title for planned in draft.pooled]
    width = min(40, max(map(len, [*titles, *(one.section.title for one in draft.sections)])))
    for section in draft.sections:
        heads = (*STATES, "headroom") if any(planned.pool for planned in section.puzzles) else ()
        yield f"{section.section.title:{width + 2}}{''.join(f'{h:>9}' for h in heads)}".rstrip()
        for planned in section.puzzles:
            if not planned.pool:
                yield f"  {planned.spec.name}: {source_kind(planned.spec.kind).describe(planned)}"
                continue
            counts = Counter(use.state for use in entry_uses(planned))
            room = "-" if contract.all_words else _headroom(planned.pool, contract)
            figures = "".join(f"{figure:>9}" for figure in (*(counts[s] for s in STATES), room))
            yield f"  {planned.spec.title:{width}}{figures}"
            for use in entry_uses(planned) if entries else ():
                yield f"    {use.state:9}{use.where}: {use.entry}  {use.reason}".rstrip()
        yield from _shared(section)
        for planned in () if contract.all_words else section.puzzles:
            yield from _roots(planned, contract)
        yield ""
