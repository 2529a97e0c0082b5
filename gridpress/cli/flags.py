"""The flags that several commands share."""

import inspect
from collections.abc import Callable, Container
from contextlib import nullcontext
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gridpress.cli.progress_line import ProgressLine
from gridpress.engine.progress import listening

if TYPE_CHECKING:
    from gridpress.pipeline.options import Options


def option(name: str, metavar: str, text: str, *short: str, hidden: bool = False) -> Any:
    return typer.Option(name, *short, metavar=metavar, help=text, show_default=False, hidden=hidden)


_BOOK_HELP = "A book's folder, a word file or a crossword; none for a --kind without words."
Book = Annotated[Path | None, typer.Argument(metavar="[BOOK]", help=_BOOK_HELP, show_default=False)]
Out = Annotated[Path | None, option("--out", "DIR", "Where to write. [build/<book name>]", "-o")]
_PORT_HELP = "On 127.0.0.1. [8765, or any free one]"
Port = Annotated[int | None, typer.Option(min=0, max=65535, metavar="N", help=_PORT_HELP)]
_FORCE_HELP = "Replace files that Gridpress did not write, or that you have edited; never a source."
Force = Annotated[bool, typer.Option("--force", help=_FORCE_HELP)]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Show errors only.")]

# The fields of `options.Options`: type, placeholder and help.
_SOURCE_FLAGS: dict[str, tuple[Any, str, str]] = {
    "kind": (str | None, "NAME", "The kind of puzzle, without a book.toml. [wordsearch]"),
    "count": (int | None, "N", "How many puzzles of that kind."),
    "size": (str | None, "SIZE", "Of each puzzle, for a kind that has sizes."),
    "shape": (str | None, "NAME", "Of each puzzle, such as heart."),
    "word_bank": (bool, "", "List the answers on the page, for a kind that can."),
    "fill_in": (bool, "", "List the words in place of their clues, for a kind that can."),
    "per_page": (int | None, "N", "Puzzles on a page, for a kind that can share one."),
    "seed": (int | None, "N", "Another seed gives other puzzles."),
    "words": (str | None, "N|all", "Words in each puzzle; `all` places every entry."),
    "skip_unusable": (bool, "", "Go on without unusable entries, listing each."),
    "skip_short_themes": (bool, "", "Leave out, and list, themes that cannot fill a puzzle."),
    "repeat_words": (bool, "", "Let a word appear in several puzzles of a section."),
    "language": (str | None, "CODE", "en, es, fr, de, it, pt, nl, pl, tr, ru or el."),
    "layout": (str | None, "NAME", "Of a word file: pairs, columns, rows, headings or list."),
    "column": (str | None, "NAME", "The column of a word file that holds the words."),
    "columns": (str | None, "COLUMN=ROLE,...", 'What columns hold: "B=theme, Blurb=trivia".'),
    "title": (str | None, "TEXT", "The book's title."),
    "difficulty": (str | None, "LEVEL", "easy, medium, hard, or a level of the kind's own."),
    "trim": (str | None, "SIZE", "8.5x11, 6x9, a4, a5 and so on."),
    "printer": (str | None, "NAME", "kdp, ingram or lulu."),
    "style": (str | None, "NAME", "classic, modern or children."),
    "audience": (str | None, "NAME", "general, or children: gentler filler, shorter words."),
    "ink": (str | None, "INK", "black or colour."),
    "colour_quality": (str | None, "NAME", "KDP's premium or standard colour. [premium]"),
    "pdfx": (bool, "", "Write PDF/X-1a, in CMYK, as for ingram."),
    "no_pdfx": (bool, "", "Write a plain PDF, even for ingram."),
    "answers_after": (str | None, "PART", "book, or section: where the answers go."),
    "earlier": (list[Path] | None, "FILE", "An earlier volume's PDF or lock; once for each."),
    "large_print": (bool, "", "Nothing under 16 pt."),
    "grid": (str | None, "SIZE", "Columns x rows of each word search, such as 15x15."),
    "list": (str | None, "PLACE", "Where the words go: below, side or facing."),
    "list_style": (str | None, "NAME", "words, clues, no-vowels or anagrams."),
}

# Those that would leave words out of a worksheet, or that shape a bound book.
BOOK_FLAGS = (
    "count",
    "per_page",
    "words",
    "repeat_words",
    "skip_short_themes",
    "printer",
    "colour_quality",
    "pdfx",
    "no_pdfx",
    "answers_after",
    "earlier",
)


def seeded_options(source: Path | None, flags: dict[str, Any], quiet: bool = False) -> "Options":
    """The flags of a command that makes puzzles. A seed that has to be drawn is announced."""
    from gridpress.pipeline.options import Options, with_drawn_seed

    options = with_drawn_seed(source, Options(**flags))
    if options.seed != flags["seed"] and not quiet:
        print(f"These puzzles are drawn at random. To get them again, add: --seed {options.seed}")
    return options


def with_source_flags(
    command: Callable[..., None], hidden: Container[str] = ()
) -> Callable[..., None]:
    """Give a command those of the flags above that it lacks. It gets them in `flags`."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "flags"]
    added = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=False if kind is bool else None,
            annotation=Annotated[
                kind, option(f"--{name.replace('_', '-')}", metavar, text, hidden=name in hidden)
            ],
        )
        for name, (kind, metavar, text) in _SOURCE_FLAGS.items()
        if all(name != parameter.name for parameter in own)
    ]

    @wraps(command)
    def run(**values: Any) -> None:
        flags = {parameter.name: values.pop(parameter.name) for parameter in added}
        line = ProgressLine()
        try:
            with nullcontext() if values.get("quiet") else listening(line):
                command(flags=flags, **values)
        finally:
            line.clear()

    run.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *added)}
    return run
