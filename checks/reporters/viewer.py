"""The page viewer's files, and findings in the form that it takes."""

from pathlib import Path

from gridpress.checks.model.report import Report, Verdict
from gridpress.checks.reporters.json import finding_fields
from gridpress.checks.reporters.wording import waiver_reason

SCRIPT = Path(__file__).with_name("viewer.js")
STYLE = Path(__file__).with_name("viewer.css")


def shown_findings(report: Report | Verdict) -> list[dict[str, object]]:
    return [finding_fields(one) for one in report.findings] + [
        finding_fields(one.finding) | {"severity": "waived", "hint": waiver_reason(one)}
        for one in report.waived
    ]
