"""From each kind's sources to what the checks expect. Kind `k` is `KIND` in `k.py`.

The checks get the sources as they were read, and nothing that the engine chose or made. Only a
PDF's record has a digest of the chosen words.
"""

import importlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from gridpress.checks.model.expected import ExpectedPuzzle, Frozen
from gridpress.checks.model.wording import Asked, Place, Wording
from gridpress.checks.words.pools import PoolRow
from gridpress.engine.files.markdown import unmarked
from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.plan.model import Plan, Theme
from gridpress.engine.words.pools import PoolFiles
from gridpress.expect.puzzles import fixed, puzzle_texts, trivia_of
from gridpress.expect.wording import levels_of, written
from gridpress.render.design import Design
from gridpress.render.kinds import render_kind
from gridpress.render.text.fixed_texts import section_label, task_key

Planned = PlannedPuzzle[Any]


class SourceKind:
    shows_example = False  # its part of "How to play" has a grid that is no puzzle
    clue_check = ""  # the check that reports a clue that holds its own answer

    def expected(
        self, planned: Planned, section: int, design: Design, pools: PoolFiles
    ) -> ExpectedPuzzle:
        """With the texts of its page and of its answer. `section` counts from 0."""
        plan, spec = design.plan, planned.spec
        labels = planned.section.title, fixed(plan, spec.difficulty) if spec.difficulty else ""
        texts = puzzle_texts(plan, f"{spec.kind}.html", spec.title, labels, page=(), answer=())
        return ExpectedPuzzle(spec.kind, spec.title, section, texts=texts)

    def frozen(self, puzzle: Any) -> Frozen | None:
        """What the page must show of a puzzle that was read from the lock."""
        return Frozen(puzzle.rows)

    def instructions(self, puzzles: Sequence[Planned], plan: Plan) -> Iterable[str]:
        """The paragraphs of its part of "How to play"."""
        return [fixed(plan, f"{puzzles[0].spec.kind}_rules")]

    def task(self, planned: Planned, plan: Plan) -> str:
        """A worksheet's line of instructions."""
        return fixed(plan, task_key(plan, planned.spec.kind))

    def user_texts(self, planned: Planned) -> Iterable[str]:
        """What its files say, besides the plan and the pool: no check takes it for a stand-in."""
        return ()

    def wording(self, planned: Planned, plan: Plan) -> Wording:
        """What its author wrote, but for its entries and their clues."""
        spec = planned.spec
        texts = written(
            spec.where,
            (spec.title, "title"),
            (unmarked(trivia_of(spec)), "trivia"),
            (getattr(spec, "message", ""), "hidden message"),
        )
        section = section_label(plan, planned.section.title, spec.title) * plan.front_matter
        return Wording(
            texts,
            levels=levels_of([spec]),
            kind=spec.kind,
            section=section,
            needs_own_title=plan.front_matter and isinstance(spec, Theme),
        )

    def asked(self, planned: Planned) -> tuple[Asked, ...]:
        """Its entries and the clues that will be printed, for `lint`. The checks read their own."""
        clued, chosen = self.prints_clues(planned), {entry.letters for entry in planned.entries}
        return tuple(
            Asked(entry.letters, entry.text, entry.clue.strip() * clued, Place(where=entry.where))
            for entry in (planned.pool.admitted if planned.pool else ())
            if entry.letters in chosen
        )

    def prints_clues(self, planned: Planned) -> bool:
        return True

    def recorded(self, planned: Planned) -> list[object]:
        """What is printed of its pool or its file, as plain values, for the PDF's record."""
        return [*sorted((entry.typed, entry.clue.strip()) for entry in planned.entries)]

    def describe(self, planned: Planned) -> str:
        """For `lint`, of a puzzle that has no pool."""
        return ", ".join(filter(None, (planned.spec.kind, planned.spec.difficulty)))

    def import_file(self, path: Path) -> Any:
        """What the engine's kind gets from `Sources.imported`."""
        raise NotImplementedError


def pool_rows(planned: Planned, design: Design, pools: PoolFiles) -> tuple[PoolRow, ...]:
    """The rows of a theme's pool, as they were read."""
    contract, misfit = design.plan.contract, render_kind(planned.spec.kind).misfit
    # Widths matter only where the checks ask why an entry, or a whole theme, is not in print.
    measured = contract.all_words or contract.skip_short_themes
    return tuple(
        PoolRow(row.text, row.confidence, unsettable, row.clue, design.plan.is_frozen)
        for row in pools.read(planned.section, planned.spec)[0]
        for unsettable in [measured and bool(misfit(design, row.text))]
    )


def source_kind(name: str) -> SourceKind:
    kind: SourceKind = importlib.import_module(f"{__package__}.{name}").KIND
    return kind
