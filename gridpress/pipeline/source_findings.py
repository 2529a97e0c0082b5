"""What was found in a book's sources, as the findings that its report counts."""

from collections.abc import Iterable

from gridpress.checks.harness.check import Finding, Measure
from gridpress.engine.problems import Problem
from gridpress.pipeline.prepare import Draft


def as_findings(problems: Iterable[Problem]) -> tuple[Finding, ...]:
    return tuple(
        Finding(
            None,
            problem.subject,
            problem.message,
            problem.hint,
            severity=problem.severity,
            check=problem.check or "sources",
            where=problem.where,
            measure=Measure(*problem.measure) if problem.measure else None,
        )
        for problem in dict.fromkeys(problems)
    )


def source_findings(draft: Draft) -> tuple[Finding, ...]:
    return as_findings(draft.faults.warnings)
