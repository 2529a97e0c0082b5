"""The command line. Each module in `commands/` adds its commands through `register`."""

import importlib
import pkgutil
import sys
from typing import Annotated

import typer

from gridpress import __version__, commands
from gridpress.engine.problems import GridpressError

app = typer.Typer(
    help="Make print-ready puzzle books and prove them from the finished PDF.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"gridpress {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    if not app.registered_commands:
        for module in pkgutil.iter_modules(commands.__path__):
            importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    try:
        app(arguments, prog_name="gridpress")
    except GridpressError as error:
        for problem in error.problems:
            print(f"error: {problem}", file=sys.stderr)
        sys.exit(error.status)
