"""Whether a pool makes a crossword or a fill-in."""

from dataclasses import replace

from gridpress.engine.kinds import Sources
from gridpress.engine.kinds.crisscross.puzzle import CrissCrossSpec
from gridpress.engine.messages import Action, Key, Message, TerminalOnly
from gridpress.engine.problems import Problem
from gridpress.engine.words.entries import Pool, skipped

_NAMED = 10
_REMEDY = Message(
    "give every word a clue, or ",
    Action("skip-unusable"),
    ". For a fill-in, take the clues out, or set ",
    Key("fill_in", True),
    TerminalOnly(" in book.toml"),
    ".",
)


def with_clues_settled(pool: Pool, spec: CrissCrossSpec, sources: Sources) -> Pool:
    """The pool with clues for all its entries or none. Among clues, a bare word is unusable."""
    if spec.fill_in:
        return replace(pool, admitted=tuple(replace(entry, clue="") for entry in pool.admitted))
    clued = tuple(entry for entry in pool.admitted if entry.clue)
    bare = tuple(entry for entry in pool.admitted if clued and not entry.clue)
    others = f'has no clue, unlike {len(clued)} of the words of "{spec.title}".'
    problems = [
        Problem(
            entry.where,
            f'"{entry.typed}" {others}',
            _REMEDY,
            check="entry-unusable",
            subject=entry.text,
            id="clue-missing",
        )
        for entry in bare
    ]
    if sources.plan.contract.skip_unusable:
        sources.faults.warnings += map(skipped, problems)
    elif len(bare) > _NAMED:
        more = f" Nor have {len(bare) - 1} more; "
        message = Message(problems[0].message, more, Action("list-entries"), ".")
        sources.faults.errors.append(replace(problems[0], message=message))
    else:
        sources.faults.errors += problems
    return replace(
        pool,
        admitted=clued or pool.admitted,
        unusable=(*pool.unusable, *problems),
        refused=(*pool.refused, *bare),
    )
