"""gridpress freeze"""

from pathlib import Path
from typing import Annotated

import typer

from gridpress.flags import Quiet, option


def freeze(
    book: Annotated[Path, typer.Argument(metavar="BOOK", help="A book's folder.")],
    update: Annotated[
        bool, typer.Option("--update", help="Remake the puzzles whose sources have changed.")
    ] = False,
    reroll: Annotated[
        list[str] | None, option("--reroll", "THEME", 'Remake this one ("Section/Theme" also).')
    ] = None,
    seed: Annotated[int | None, option("--seed", "N", "The seed of the proofed build.")] = None,
    quiet: Quiet = False,
) -> None:
    """Pin this edition's puzzles in book.lock, so that every reprint matches it."""
    from gridpress.checks.reporters.terminal import show_verdict
    from gridpress.pipeline.freeze import freeze_book
    from gridpress.pipeline.options import Options
    from gridpress.pipeline.source_messages import load_with_remedy, with_remedy

    plan = load_with_remedy(book, options := Options(seed=seed))
    with with_remedy([], plan, options):
        lines, judged = freeze_book(plan, update, reroll or [])
    show_verdict(judged, quiet)
    if not (quiet and judged.ok):
        print("\n".join(lines))
    raise typer.Exit(0 if judged.ok else 1)


def register(app: typer.Typer) -> None:
    app.command()(freeze)
