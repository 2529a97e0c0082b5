"""What the commands say about a book's sources."""

from collections.abc import Iterator
from contextlib import contextmanager

from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.entry_report import summary
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import Draft
from gridpress.pipeline.source_findings import judge_problems
from gridpress.remedies.offer import with_remedy
from gridpress.remedies.trial import Loader


def show_source_notes(draft: Draft) -> None:
    """What became of the entries. Whatever is amiss is a finding, and is not said here."""
    for line in (*draft.faults.notes, *summary(draft)):
        print(line)
    if draft.lock:
        print("Frozen edition: the puzzles come from book.lock.")
    if draft.lock and not draft.lock.pages:
        print(
            "The lock records no page count, so check that your cover is for this one. "
            "`gridpress freeze --update` records it."
        )


@contextmanager
def explaining(
    command: list[str], plan: Plan, options: Options, quiet: bool, load: Loader | None = None
) -> Iterator[None]:
    """Says how the sources were read. If the book is then refused, it gets remedies.

    The plan's warnings are shown with a refusal: how its file was read may be the cause.
    """
    for note in () if quiet else plan.notes:
        print(note)
    try:
        with with_remedy(command, plan, options, load):
            yield
    except GridpressError:
        from gridpress.checks.reporters.terminal import show_findings

        show_findings(judge_problems(plan.warnings, plan), quiet)
        raise
