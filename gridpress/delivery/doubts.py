"""For `lint`: what the checks of wording will find in print, with the file and line of each."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.checks.model.wording import Doubt
from gridpress.checks.wording.lint import doubts_in
from gridpress.checks.wording.spoilers import telling_clues
from gridpress.delivery.book_sources import book_sources
from gridpress.engine.problems import Problem
from gridpress.expect.kinds import source_kind
from gridpress.expect.wording import book_wordings
from gridpress.pipeline.language_data import language_data
from gridpress.pipeline.prepare import Draft


def _doubts(draft: Draft) -> Iterator[tuple[str, Doubt]]:
    plan, sources = draft.design.plan, book_sources(draft, measured=False)
    language = language_data(plan.language.code, with_blocked=False)
    wordings = list(book_wordings(plan, draft.sections))
    for planned in draft.kept:
        kind = source_kind(planned.spec.kind)
        wordings.append(own := replace(kind.wording(planned, sources), asked=kind.asked(planned)))
        if kind.clue_check:
            yield from ((kind.clue_check, doubt) for doubt in telling_clues(own, language))
    yield from doubts_in(wordings, language)


def check_wording(draft: Draft) -> None:
    """Adds to the draft's findings."""
    for check, doubt in _doubts(draft):
        draft.faults.warnings.append(
            Problem(
                doubt.place.where,
                doubt.message,
                doubt.hint,
                check=check,
                subject=doubt.subject,
                severity="error" if doubt.is_certain else "warning",
            )
        )
