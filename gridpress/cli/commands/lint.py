"""gridpress lint"""

import sys
from typing import Annotated, Any

import typer

from gridpress.cli.flags import Book, Quiet, with_source_flags


@with_source_flags()
def lint(
    flags: dict[str, Any],
    book: Book = None,
    entries: Annotated[bool, typer.Option("--entries", help="List every entry.")] = False,
    every: Annotated[bool, typer.Option("--all", help="List similar messages one by one.")] = False,
    quiet: Quiet = False,
) -> None:
    """Check the plan and every pool, and account for each entry, without printing."""
    from gridpress.checks.reporters.terminal import IN_LINT, show_findings, show_verdict
    from gridpress.cli.pool_summary import pool_summary
    from gridpress.cli.source_messages import show_source_notes
    from gridpress.delivery.doubts import check_wording
    from gridpress.engine.problems import GridpressError
    from gridpress.pipeline.options import Options
    from gridpress.pipeline.prepare import check_fit, check_layout, draft_book
    from gridpress.pipeline.source_findings import judge_sources
    from gridpress.remedies.offer import load_with_remedy, with_remedy

    options, rest = Options(**flags), None if every else IN_LINT
    try:
        plan = load_with_remedy(book, options)
        with with_remedy(["build", *([str(book)] if book else [])], plan, options):
            draft = draft_book(plan)
            check_layout(draft)
            sample = check_fit(draft)
            check_wording(draft)
            judged = judge_sources(draft)
            if not quiet:
                for line in (*plan.notes, *pool_summary(draft, entries)):
                    print(line)
                show_source_notes(draft)
            if draft.faults.errors:
                show_findings(judged, quiet, rest)
            draft.faults.raise_errors()
    except GridpressError as error:
        if not every:
            raise
        print(*(f"error: {problem}" for problem in error.problems), sep="\n", file=sys.stderr)
        raise typer.Exit(error.status) from None
    show_verdict(judged, quiet, rest)
    if not quiet and not judged.findings:
        print("The sources are sound.")
    if not quiet and sample:
        print(
            f"Only {sample} of the {len(draft.kept)} puzzles {'was' if sample == 1 else 'were'} "
            "made, the fullest of each type; `gridpress build` makes all, and may yet refuse one."
        )
    raise typer.Exit(0 if judged.ok else 1)
