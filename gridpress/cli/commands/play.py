"""gridpress play"""

from pathlib import Path
from typing import Annotated

import typer

from gridpress.cli.commands.convert import Key, Source, key_number, output_file, show_warnings
from gridpress.cli.flags import Force


def play(
    source: Source,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT.html", help="The page to write.")
    ] = None,
    key: Key = None,
    language: Annotated[
        str | None,
        typer.Option(
            "--language", metavar="CODE", help="Of the page's words and keys. [the file's, or en]"
        ),
    ] = None,
    force: Force = False,
) -> None:
    """Write one self-contained page on which a crossword is solved."""
    from gridpress.engine.kinds.crossword.lint import lint_crossword, require_complete
    from gridpress.importers.crosswords.formats import ImportOptions, load_crossword
    from gridpress.pipeline.outputs import Outputs
    from gridpress.render.kinds.crossword.play import play_page, play_warnings

    target = output_file(source, output, ".html", ".htm")
    loaded = load_crossword(source, ImportOptions(key_number(key)))
    puzzle = loaded.puzzle
    require_complete(puzzle, solution=False)
    outputs = Outputs([source], force, elsewhere="give -o another name")
    outputs.write_page(target, play_page(puzzle, language).encode())
    show_warnings((*loaded.warnings, *lint_crossword(puzzle), *play_warnings(puzzle, language)))
    print(f"Wrote {target}: open it in a browser.")
