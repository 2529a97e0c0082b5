"""Whether a pool makes a crossword or a fill-in."""

from dataclasses import replace

from gridpress.engine.kinds import Sources
from gridpress.engine.kinds.crisscross.puzzle import CrissCrossSpec
from gridpress.engine.problems import Problem
from gridpress.engine.words.entries import Pool, skipped

_NAMED = 10
_REMEDY = (
    "give every word a clue, or leave such words out with --skip-unusable. For a fill-in, take "
    "the clues out, or set fill_in = true in book.toml."
)


def with_clues_settled(pool: Pool, spec: CrissCrossSpec, sources: Sources) -> Pool:
    """Each admitted entry has a clue, or none has. Among clues, a word with none is unusable."""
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
        )
        for entry in bare
    ]
    if sources.plan.contract.skip_unusable:
        sources.faults.warnings += map(skipped, problems)
    elif len(bare) > _NAMED:
        more = f" Nor have {len(bare) - 1} more; `gridpress lint --entries` lists them."
        sources.faults.errors.append(replace(problems[0], message=problems[0].message + more))
    else:
        sources.faults.errors += problems
    return replace(
        pool,
        admitted=clued or pool.admitted,
        unusable=(*pool.unusable, *problems),
        refused=(*pool.refused, *bare),
    )
