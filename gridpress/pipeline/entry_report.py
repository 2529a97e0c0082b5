"""What became of every entry: used, spare, flagged, repeated or unusable."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.problems import counted
from gridpress.pipeline.prepare import Draft

STATES = ("used", "spare", "flagged", "repeated", "unusable")


class EntryUse(NamedTuple):
    theme: str
    entry: str
    state: str
    where: str
    reason: str = ""


def entry_uses(planned: PlannedPuzzle[Any]) -> Iterator[EntryUse]:
    if not (pool := planned.pool):
        return
    used = {entry.letters for entry in planned.entries}
    title = pool.theme.title
    for entry in pool.admitted:
        state = "used" if entry.letters in used else "spare"
        yield EntryUse(title, entry.text, state, entry.where, "" if used else "its theme is short")
    yield from (EntryUse(title, entry.text, "flagged", entry.where) for entry in pool.flagged)
    reason = "an earlier entry has the same letters"
    yield from (
        EntryUse(title, entry.text, "repeated", entry.where, reason) for entry in pool.twins
    )
    for entry, problem in zip(pool.refused, pool.unusable, strict=True):
        yield EntryUse(title, entry.text, "unusable", entry.where, problem.message)


def _places(wheres: list[str]) -> Iterator[str]:
    """A line for each folder, so that sixty flags do not fill the screen."""
    folders = defaultdict(list)
    for where in wheres:
        folders[PurePath(where).parent].append(PurePath(where).name)
    for folder, names in folders.items():
        yield f"  {folder / names[0]}" + "".join(f", {name}" for name in names[1:])


def summary(draft: Draft) -> Iterator[str]:
    versions = draft.design.plan.versions
    pooled = draft.pooled[:: versions or 1]  # a worksheet's versions share their list
    every = [use for planned in pooled for use in entry_uses(planned)]
    if not every:
        return
    counts, contract = Counter(use.state for use in every), draft.design.plan.contract
    shown = (f"{counts[s]} {s}" for s in STATES if counts[s] or s != "repeated")
    pools = counted(len(pooled), "list" if versions else "pool")
    yield f"{counted(len(every), 'entry', 'entries')} in {pools}: {', '.join(shown)}."
    if counts["flagged"]:
        yield "Flagged, and held back (see `gridpress words flagged`):"
        yield from _places([use.where for use in every if use.state == "flagged"])
    for use in (use for use in every if use.state == "repeated"):
        yield f"{use.where}: {use.entry} counts once: {use.reason}."
    if left_out := [planned.spec.title for planned in draft.pooled if planned.short]:
        state = "left out" if contract.skip_short_themes else "too short"
        yield f"{counted(len(left_out), 'theme')} {state}: {', '.join(left_out)}."
    if contract.all_words and not versions:
        yield (
            "Every entry is placed (words = all): the length limits, the caps, containment, "
            "full rows and the grid-quality targets give way."
        )
    elif counts["spare"] and not draft.design.plan.front_matter:
        spare = ", ".join(use.entry for use in every if use.state == "spare")
        yield f"Spare: {spare}. To place every entry, give --words all."


def entries_csv(draft: Draft) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(EntryUse._fields)
    for use in (use for planned in draft.pooled for use in entry_uses(planned)):
        # A spreadsheet would run a cell that starts like a formula.
        writer.writerow("'" * cell.startswith(tuple("=+-@\t\r")) + cell for cell in use)
    return text.getvalue().encode("utf-8-sig", "replace")
