"""gridpress freeze"""

from pathlib import Path
from typing import Annotated, Any

import typer

from gridpress.cli.flags import Quiet, option, with_source_flags
from gridpress.engine.settings import BARE_FILE_FLAGS


@with_source_flags(hidden=BARE_FILE_FLAGS)
def freeze(
    book: Annotated[Path, typer.Argument(metavar="BOOK", help="A book's folder.")],
    flags: dict[str, Any],
    update: Annotated[
        bool, typer.Option("--update", help="Remake the puzzles whose sources have changed.")
    ] = False,
    reroll: Annotated[
        list[str] | None, option("--reroll", "THEME", 'Remake this one ("Section/Theme" also).')
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Freeze it even if the last build had other flags.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Pin this edition's puzzles in book.lock, so that every reprint matches it.

    Give it the flags of the build that you proofed.
    """
    from gridpress.checks.reporters.terminal import show_verdict
    from gridpress.delivery.freeze import freeze_book
    from gridpress.pipeline.options import Options
    from gridpress.remedies.offer import load_with_remedy, with_remedy

    plan = load_with_remedy(book, options := Options(**flags))
    with with_remedy([], plan, options):
        lines, judged = freeze_book(plan, update, reroll or [], options, force)
    show_verdict(judged, quiet)
    if not (quiet and judged.ok):
        print("\n".join(lines))
    raise typer.Exit(0 if judged.ok else 1)
