"""What `build`, `lint` and `freeze` say about a book's sources."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import GridpressError
from gridpress.engine.words.language import load_language
from gridpress.pipeline.entry_report import summary
from gridpress.pipeline.prepare import Draft
from gridpress.pipeline.sources import Options, likely_language
from gridpress.pipeline.suggest_command import second_command


def show_how_read(plan: Plan, options: Options) -> None:
    """How the sources were read."""
    for note in plan.notes:
        print(note)
    if not options.language and (code := likely_language(plan)):
        print(f"Set in English; if it is {load_language(code).name}, give --language {code}.")


def show_source_notes(draft: Draft) -> None:
    for warning in dict.fromkeys(draft.faults.warnings):
        print(f"warning: {warning}", file=sys.stderr)
    for line in summary(draft):
        print(line)
    if draft.frozen:
        print("Frozen edition: the puzzles come from book.lock.")


@contextmanager
def with_remedy(command: list[str], plan: Plan, options: Options) -> Iterator[None]:
    """Ends the errors of a bare word file with a command that works."""
    try:
        yield
    except GridpressError as error:
        if remedy := second_command(command, plan, options):
            raise type(error)(*error.problems, remedy) from error
        raise
