"""gridpress explain"""

from typing import Annotated

import typer

from gridpress.engine.problems import InputError, Problem, did_you_mean


def explain(
    check: Annotated[
        str | None, typer.Argument(help="A check, such as word-missing, or a printer.")
    ] = None,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Describe every check in full, as Markdown.")
    ] = False,
) -> None:
    """Say what a check means or what a printer asks for, or list the checks."""
    from gridpress.checks.printers import PRINTERS, load_printer
    from gridpress.checks.reporters.catalogue import (
        as_markdown,
        explanation,
        overview,
        printer_table,
    )
    from gridpress.checks.runner.registry import known_checks

    checks = known_checks()
    if check is None:
        print(as_markdown().rstrip() if markdown else overview())
    elif check in checks:
        print(explanation(checks[check]))
    elif check in PRINTERS:
        print(printer_table(load_printer(check)))
    else:
        raise InputError(Problem("", f'there is no check "{check}".', did_you_mean(check, checks)))
