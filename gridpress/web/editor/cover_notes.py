"""What is wrong with a cover, and its remedies, as the page shows them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gridpress.checks.model.check import Finding
from gridpress.checks.reporters.json import finding_fields
from gridpress.checks.runner.waivers import is_of_cover
from gridpress.delivery.cover import Printing, key_of
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import Problem
from gridpress.pipeline.options import Options
from gridpress.remedies.cover import CoverTrial, with_cover_remedies
from gridpress.web.preview.state import Note, problem_note


def cover_notes(findings: Iterable[Finding]) -> list[Note]:
    return [
        finding_fields(one) | {"key": key_of(one), "on_cover": is_of_cover(one.check)}
        for one in findings
    ]


def remedy_notes(
    problems: Sequence[Problem], plan: Plan, printing: Printing, scratch: Path
) -> list[Note]:
    """A note with the remedies, if any work. The covers that are tried pass through `scratch`."""
    told = with_cover_remedies(problems, plan, CoverTrial(plan, Options(), printing, scratch))
    return [problem_note(one, "error") for one in told if one.remedies]
