"""The shape of a check, and the register of them all."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from gridpress.checks.boxes import Box
from gridpress.checks.printed import Job, PrintedBook, Sheet


@dataclass(frozen=True)
class Finding:
    page: int | None
    subject: str
    message: str  # what was measured and what is required
    hint: str
    box: Box | None = None
    severity: Literal["error", "warning"] = "error"
    check: str = ""  # filled in by the runner


class Skip(Exception):
    """Raised, with the reason, by a check that does not apply or has nothing to look at."""


PageCheck = Callable[[Sheet, Job], Iterable[Finding]]
BookCheck = Callable[[PrintedBook, Job], Iterable[Finding]]


@dataclass(frozen=True)
class Check:
    id: str
    group: str
    scope: Literal["page", "book"]
    summary: str  # the docstring's first line: what must hold
    rationale: str  # the rest of the docstring
    source: str  # where its threshold comes from
    run: Callable[[Any, Job], Iterable[Finding]]


REGISTER: dict[str, Check] = {}


def _register(
    run: Callable[[Any, Job], Iterable[Finding]],
    scope: Literal["page", "book"],
    group: str,
    source: str,
) -> None:
    summary, _, rationale = (inspect.getdoc(run) or "").partition("\n\n")
    name = run.__name__.replace("_", "-")
    REGISTER[name] = Check(name, group, scope, summary, " ".join(rationale.split()), source, run)


def page_check(group: str, source: str) -> Callable[[PageCheck], PageCheck]:
    """Register a check that runs on every page. Its id is its name, with hyphens."""

    def register(run: PageCheck) -> PageCheck:
        _register(run, "page", group, source)
        return run

    return register


def book_check(group: str, source: str) -> Callable[[BookCheck], BookCheck]:
    """Register a check that runs once, when every page has been read."""

    def register(run: BookCheck) -> BookCheck:
        _register(run, "book", group, source)
        return run

    return register
