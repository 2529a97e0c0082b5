"""gridpress cover"""

import sys
from typing import Annotated, Any

import typer

from gridpress.flags import Book, Out, Quiet, option, with_source_flags


def cover(
    flags: dict[str, Any],
    book: Book = None,
    out: Out = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write the bare sheet with guides instead.")
    ] = False,
    spine_width: Annotated[
        float, option("--spine-width", "INCHES", "In place of the printer's formula.")
    ] = 0,
    quiet: Quiet = False,
) -> None:
    """Make cover.pdf, the full wrap, to fit the built interior.pdf."""
    from gridpress.render.pdf.chromium import Chromium

    with Chromium() as chromium:
        from gridpress.pipeline.build import out_folder
        from gridpress.pipeline.cover import make_cover
        from gridpress.pipeline.options import Options
        from gridpress.pipeline.prepare import prepare
        from gridpress.pipeline.source_messages import with_remedy
        from gridpress.pipeline.sources import load_source

        plan = load_source(book, options := Options(**flags))
        with with_remedy(["cover", *([str(book)] if book else [])], plan, options):
            prepared = prepare(plan)
        covered = make_cover(prepared, out_folder(plan, out), chromium, spine_width, template)
    for warning in () if quiet else covered.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    for found in covered.findings:
        if found.severity == "error" or not quiet:
            message = found.message.partition(": ")[2]
            print(f"{found.severity}: {found.check}: {message}\n  Hint: {found.hint}")
    if not (quiet and covered.ok):
        sheet = covered.sheet
        size = "{:.3f} x {:.3f} in".format(*(side / 72 for side in sheet.size))
        spine = f"a spine of {sheet.spine_width / 72:.3f} in for {sheet.pages} pages"
        blank = "" if sheet.spine_text else ", too few for spine text"
        print(f"Wrote {covered.pdf} ({size}; {spine}{blank}).")
    raise typer.Exit(0 if covered.ok else 1)


def register(app: typer.Typer) -> None:
    app.command()(with_source_flags(cover))
