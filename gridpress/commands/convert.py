"""gridpress convert"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from gridpress.engine.problems import InputError, Problem, counted

Source = Annotated[
    Path, typer.Argument(metavar="IN", help="An .xd, .puz or ipuz file, or the Times's JSON.")
]
Key = Annotated[str | None, typer.Option(metavar="DIGITS", help="Unlock a locked .puz.")]


def key_number(key: str | None) -> int | None:
    if key is not None and not re.fullmatch("[0-9]{4}", key):
        raise InputError(Problem("--key", f'"{key}" is not four digits.', "give one like 1234."))
    return None if key is None else int(key)


def output_file(source: Path, output: Path | None, *suffixes: str) -> Path:
    """The file to write, which by its name cannot be a source of another kind."""
    target = output or Path(source.stem + suffixes[0])
    if target.suffix.lower() not in suffixes:
        hint = f"give -o a name that ends in {suffixes[0]}."
        raise InputError(Problem(str(target), f"is not the name of an {suffixes[0]} file.", hint))
    if not output and target.resolve() == source.resolve():
        hint = "name the file to write with -o."
        raise InputError(Problem(str(source), "would be written over itself.", hint))
    return target


def show_warnings(warnings: Iterable[Problem]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def convert(
    source: Source,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT.xd", help="The file to write.")
    ] = None,
    key: Key = None,
    overlay_before: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The JSON's art that shows from the start.")
    ] = None,
    overlay_after: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The JSON's art that shows once solved.")
    ] = None,
    fetch_overlays: Annotated[
        bool, typer.Option("--fetch-overlays", help="Download the art that the JSON names.")
    ] = False,
    ignore_checksums: Annotated[
        bool, typer.Option("--ignore-checksums", help="Read a .puz that may be damaged.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace OUT.xd whatever it holds, keeping nothing.")
    ] = False,
) -> None:
    """Turn a crossword file into .xd, with its art as decorations."""
    from gridpress.engine.crossword.model import PHASES
    from gridpress.engine.files import write_atomically
    from gridpress.importers.crosswords import convert as converter
    from gridpress.importers.crosswords.formats import ImportOptions

    target = output_file(source, output, ".xd")
    files = zip(PHASES, (overlay_before, overlay_after), strict=True)
    overlays = {phase: file for phase, file in files if file}
    options = ImportOptions(key_number(key), ignore_checksums, overlays, fetch_overlays)
    result = converter.convert(source, target, options, force=force)
    write_atomically(target, result.data)
    show_warnings(result.warnings)
    for change in result.changes:
        print(f"changed: {change}")
    puzzle = result.puzzle
    decorated = sum(bool(cell.layers(solved=True)) for _, cell in puzzle.cells())
    print(
        f"Wrote {target}: {puzzle.width}×{puzzle.height}, {counted(len(puzzle.clues), 'clue')}, "
        f"{counted(decorated, 'decorated cell')}."
    )


def register(app: typer.Typer) -> None:
    app.command()(convert)
