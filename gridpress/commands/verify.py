"""gridpress verify"""

from pathlib import Path
from typing import Annotated, Any

import typer

from gridpress.engine.files import write_atomically
from gridpress.engine.problems import InputError, Problem, did_you_mean

_EDITIONS = ("print", "digital")


def _option(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False)


def _refuse_bad_call(pdf: Path, edition: str, outputs: list[Path]) -> None:
    problems = []
    if edition not in _EDITIONS:
        hint = did_you_mean(edition, _EDITIONS)
        problems.append(Problem("--edition", f'there is no edition "{edition}".', hint))
    taken = {pdf.resolve()}
    for output in outputs:
        if output.resolve() in taken or output.suffix.lower() == ".pdf":
            message = "a report would be written over a PDF or over another report."
            problems.append(Problem(str(output), message, "give each report a name of its own."))
        taken.add(output.resolve())
    if problems:
        raise InputError(*problems)


def verify(
    pdf: Annotated[Path, typer.Argument(metavar="FILE.pdf", help="Any PDF of puzzles.")],
    book: Annotated[Path | None, _option("--book", "BOOK", "Compare it with its sources.")] = None,
    printer: Annotated[
        str | None, _option("--printer", "NAME", "Apply the rules of kdp, ingram or lulu.")
    ] = None,
    language: Annotated[
        str | None, _option("--language", "CODE", "The language whose blocked words apply.")
    ] = None,
    edition: Annotated[
        str, _option("--edition", "NAME", "With --book: print (the default) or digital.")
    ] = "print",
    json: Annotated[Path | None, _option("--json", "FILE", "Write the report as JSON.")] = None,
    html: Annotated[Path | None, _option("--html", "FILE", "Write a proof to look at.")] = None,
    junit: Annotated[Path | None, _option("--junit", "FILE", "Write JUnit XML.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show errors only.")] = False,
) -> None:
    """Read a PDF, solve its puzzles and check that it is fit to print."""
    from gridpress.checks.reporters.json import as_json
    from gridpress.checks.reporters.junit import as_junit
    from gridpress.checks.reporters.proof import as_proof
    from gridpress.checks.reporters.terminal import progress_bar, show_report
    from gridpress.checks.verify import UnreadablePdf, verify_pdf
    from gridpress.handover import make_job

    _refuse_bad_call(pdf, edition, [path for path in (json, html, junit) if path])
    job = make_job(book, printer, language, edition)
    try:
        with progress_bar(quiet) as progress:
            report = verify_pdf(pdf, job, progress, thumbnails=html is not None)
    except UnreadablePdf as error:
        raise InputError(Problem(str(pdf), error.message, error.hint)) from error
    show_report(report, quiet)
    if json:
        write_atomically(json, as_json(report).encode())
    if junit:
        write_atomically(junit, as_junit(report).encode())
    if html:
        title = job.order.title if job.order else pdf.name
        write_atomically(html, as_proof(report, title).encode())
    raise typer.Exit(0 if report.ok else 1)


def register(app: typer.Typer) -> None:
    app.command()(verify)
