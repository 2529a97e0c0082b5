"""The page viewer's files, and findings in the form that it takes."""

from pathlib import Path

from gridpress.checks.harness.report import Report
from gridpress.checks.reporters.json import finding_fields

SCRIPT = Path(__file__).with_name("viewer.js")
STYLE = Path(__file__).with_name("viewer.css")


def source_finding(where: str, message: str, hint: str, severity: str) -> dict[str, object]:
    """A fault in the sources, which is on no page."""
    text = {"where": where, "message": message, "hint": hint and f"Hint: {hint}"}
    return {"severity": severity, "check": "sources", **text}


def shown_findings(report: Report) -> list[dict[str, object]]:
    standing = [
        finding_fields(one) | {"hint": one.hint and f"Hint: {one.hint}"} for one in report.findings
    ]
    return standing + [
        finding_fields(one.finding) | {"severity": "waived", "hint": f"Reason: {one.waiver.reason}"}
        for one in report.waived
    ]
