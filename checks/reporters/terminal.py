"""The report in a terminal: progress on stderr, findings and counts on stdout."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from gridpress.checks.harness.check import Finding
from gridpress.checks.harness.report import Report
from gridpress.checks.reporters.wording import (
    counts,
    ignored,
    key_pages,
    page_list,
    printable,
    sentence,
    shared,
    tally,
    verdict,
)

_Row = tuple[str, str]  # text and style
_WARNINGS = 10  # of one kind; the rest are counted


@contextmanager
def progress_bar(quiet: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives the `progress` of `verify_pdf`. Nothing is written unless stderr is a terminal."""
    if quiet or not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = "Checking pages", BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _merged(pairs: Iterable[tuple[int | None, str]]) -> Iterator[str]:
    """The same words about several pages are said once."""
    pages: dict[str, list[int]] = {}
    for page, words in pairs:
        pages.setdefault(words, []).extend([page] if page else [])
    for words, numbers in pages.items():
        yield f"{page_list(numbers)}: {words}" if numbers else words


def _group(findings: list[Finding]) -> Iterator[_Row]:
    """Those of one check and one severity."""
    severity, check = findings[0].severity, findings[0].check
    colour = "red" if severity == "error" else "yellow"
    yield f"{severity}: {check} ({len(findings)})", f"bold {colour}"
    for hint in dict.fromkeys(finding.hint for finding in findings):
        lines = list(
            _merged(
                (f.page, f.message if f.page else sentence(f)) for f in findings if f.hint == hint
            )
        )
        if severity == "warning" and len(lines) > 2 * _WARNINGS:
            more = len(lines) - _WARNINGS
            lines[_WARNINGS:] = [f"and {more} more, which the JSON and HTML reports list."]
        yield from ((f"  {line}", "") for line in lines)
        if hint:
            yield f"  Hint: {hint}", "cyan"
    yield "", ""


def _rows(report: Report, quiet: bool) -> Iterator[_Row]:
    shown = report.errors if quiet else report.findings
    for severity in ("error", "warning"):
        for check in dict.fromkeys(f.check for f in shown if f.severity == severity):
            yield from _group([f for f in shown if (f.check, f.severity) == (check, severity)])
    if report.key_from and (shown or not quiet):
        yield key_pages(report), ""
    if not quiet:
        for one in report.waived:
            yield f"waived: {one.finding.check}: {sentence(one.finding)}", ""
            yield f"  Reason: {one.waiver.reason}", "dim"
        yield f"Read {', '.join(counts(report))}.", ""
        yield from ((f"Not read: {line}", "yellow") for line in _merged(report.unread.items()))
        if report.ignored:
            yield f"Ignored: {ignored(report)}, which the JSON and HTML reports list.", ""
        yield from ((line, "") for line in shared(report))
        yield f"Checks: {tally(report)}.", ""
    if not (quiet and report.ok) or report.unread:
        colour = "red" if not report.ok else "yellow" if report.unread else "green"
        yield verdict(report), f"bold {colour}"


def show_report(report: Report, quiet: bool = False) -> None:
    """When `quiet`, only errors are shown, so a sound book that was all read prints nothing."""
    console = Console(soft_wrap=True)
    for text, style in _rows(report, quiet):
        # A pipe's encoding may lack the book's alphabet.
        safe = printable(text).encode(console.encoding, "backslashreplace").decode(console.encoding)
        console.print(Text(safe, "" if console.no_color else style))
