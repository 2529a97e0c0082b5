"""What was found in a book's sources, as the findings that its verdict counts."""

from collections.abc import Collection, Iterable

from gridpress.checks.model.check import Finding, Measure, Stage
from gridpress.checks.model.expected import Waiver
from gridpress.checks.model.report import Verdict
from gridpress.checks.runner.waivers import judge_without_pages
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import Problem
from gridpress.pipeline.prepare import Draft


def as_finding(problem: Problem) -> Finding:
    return Finding(
        None,
        problem.subject,
        problem.message,
        problem.hint,
        severity=problem.severity,
        check=problem.check,
        where=problem.where,
        measure=Measure(*problem.measure) if problem.measure else None,
    )


def as_findings(problems: Iterable[Problem]) -> tuple[Finding, ...]:
    return tuple(dict.fromkeys(map(as_finding, problems)))


def waivers_of(plan: Plan) -> tuple[Waiver, ...]:
    return tuple(Waiver(**vars(waiver)) for waiver in plan.waivers)


def stages_of(draft: Draft) -> frozenset[Stage]:
    """How far the search for faults in its sources has gone."""
    if draft.faults.errors or draft.design.plan.versions:  # in part, or not as a book
        return frozenset()
    return frozenset(("reading", "making") if draft.is_made else ("reading",))


def judge_problems(
    problems: Iterable[Problem], plan: Plan, stages: Collection[Stage] = ()
) -> Verdict:
    return judge_without_pages(
        as_findings(problems), waivers_of(plan), lambda check: check.stage in stages
    )


def judge_sources(draft: Draft) -> Verdict:
    """The verdict on the sources, for a command that checks no page."""
    return judge_problems(draft.faults.warnings, draft.design.plan, stages_of(draft))
