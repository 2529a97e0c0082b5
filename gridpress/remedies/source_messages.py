"""What `build`, `lint` and `freeze` say about a book's sources."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import GridpressError, Problem
from gridpress.pipeline.entry_report import summary
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import Draft
from gridpress.pipeline.source_findings import judge_problems
from gridpress.pipeline.sources import book_folder, load_source
from gridpress.remedies.offer import unread_with_remedies, with_remedies
from gridpress.remedies.trial import Loader


def show_how_read(plan: Plan, options: Options) -> None:
    for note in plan.notes:
        print(note)


@contextmanager
def findings_if_refused(plan: Plan, quiet: bool) -> Iterator[None]:
    """Shows the plan's warnings if the book is refused: how its file was read may be the cause."""
    try:
        yield
    except GridpressError:
        from gridpress.checks.reporters.terminal import show_findings

        show_findings(judge_problems(plan.warnings, plan), quiet)
        raise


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


def load_with_remedy(
    source: Path | None,
    options: Options,
    refused: Callable[[Sequence[Problem]], object] = lambda _: None,
) -> Plan:
    """`load_source`, whose error ends with remedies. `refused` hears it before they are tried."""
    try:
        return load_source(source, options)
    except GridpressError as error:
        if not any(one.key for one in error.problems) or not (
            source and (folder := book_folder(source))
        ):
            raise
        refused(error.problems)
        raise unread_with_remedies(error, folder, options) from None


@contextmanager
def with_remedy(
    command: list[str], plan: Plan, options: Options, load: Loader | None = None
) -> Iterator[None]:
    """Ends an error with remedies that were tried. `command` is the call without its flags."""
    try:
        yield
    except GridpressError as error:
        raise with_remedies(error, plan, options, command, load) from None
