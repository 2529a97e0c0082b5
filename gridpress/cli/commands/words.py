"""gridpress words"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridpress.engine.problems import InputError, Problem, counted

if TYPE_CHECKING:
    from gridpress.pipeline.pool_editing import PoolEditor

Book = Annotated[Path, typer.Argument(metavar="BOOK", help="A book's folder, or one pool file.")]
Words = Annotated[
    list[str],
    typer.Argument(metavar="WORD...", help="Entries. Case, spaces and punctuation do not count."),
]
Theme = Annotated[
    str | None,
    typer.Option("--theme", "-t", metavar="THEME", help="A theme, a section, or SECTION/THEME."),
]
Note = Annotated[str, typer.Option("--note", metavar="TEXT", help="The entry's note.")]
Everywhere = Annotated[
    bool, typer.Option("--everywhere", help="Edit every pool that has the entry.")
]
Language = Annotated[
    str, typer.Option("--language", metavar="CODE", help="For a pool file outside any book.")
]


@contextmanager
def _editing(book: Path, theme: str | None, language: str) -> Iterator["PoolEditor"]:
    from gridpress.pipeline.pool_editing import editing

    with editing(book, theme, language) as review:
        yield review
    print(*review.done, sep="\n")
    for warning in review.warnings:
        print(f"warning: {warning}", file=sys.stderr)


words = typer.Typer(
    help="Review and edit a book's pools.", no_args_is_help=True, rich_markup_mode=None
)


@words.command()
def flagged(
    book: Book,
    theme: Theme = None,
    rejected: Annotated[bool, typer.Option("--rejected", help="List rejected ones too.")] = False,
) -> None:
    """List the flagged entries that wait for a verdict."""
    from gridpress.pipeline.pool_editing import PoolEditor, is_rejected

    pools = PoolEditor(book, theme).pools
    held = [row for pool in pools for row in pool.edit.rows if row.confidence == "flag"]
    waiting = [row for row in held if not is_rejected(row)]
    for row in held if rejected else waiting:
        remark = row.note or row.clue
        print(f"{row.where}: {row.text}" + (f" ({remark})" if remark else ""))
    decided = f", {len(held) - len(waiting)} rejected" if held != waiting else ""
    entries = counted(len(waiting), "flagged entry", "flagged entries")
    print(f"{entries} to review{decided}, in {counted(len(pools), 'pool')}.")


@words.command()
def approve(
    book: Book,
    words: Words,
    theme: Theme = None,
    note: Note = "",
    everywhere: Everywhere = False,
    language: Language = "en",
) -> None:
    """Let entries into the book: their confidence becomes high."""
    with _editing(book, theme, language) as review:
        review.approve(words, note, everywhere)


@words.command()
def reject(
    book: Book,
    words: Words,
    theme: Theme = None,
    note: Note = "",
    everywhere: Everywhere = False,
    language: Language = "en",
) -> None:
    """Keep entries out: they stay as flags, noted as rejected."""
    with _editing(book, theme, language) as review:
        review.reject(words, note, everywhere)


@words.command()
def add(
    book: Book,
    words: Words,
    theme: Theme = None,
    confidence: Annotated[
        str, typer.Option("--confidence", metavar="LEVEL", help="high, medium or flag.")
    ] = "high",
    note: Note = "",
    language: Language = "en",
) -> None:
    """Add entries to the end of one theme's pool."""
    from gridpress.engine.words.pool_files.rows import make_row

    problems: list[Problem] = []
    rows = [make_row(word, confidence, note, "--confidence", problems) for word in words]
    if problems:
        raise InputError(problems[0])
    with _editing(book, theme, language) as review:
        review.add(rows)


@words.command()
def remove(
    book: Book,
    words: Words,
    theme: Theme = None,
    everywhere: Everywhere = False,
    language: Language = "en",
) -> None:
    """Delete entries from their pool."""
    with _editing(book, theme, language) as review:
        review.remove(words, everywhere)
