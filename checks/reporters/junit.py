"""JUnit XML for CI: a test case for each check."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gridpress.checks.model.check import Finding
from gridpress.checks.model.report import Report
from gridpress.checks.reporters.wording import printable, sentence, verdict


def _listed(findings: Iterable[Finding]) -> list[str]:
    return [f"{finding.severity}: {sentence(finding)} Hint: {finding.hint}" for finding in findings]


def as_junit(report: Report) -> str:
    suite = Element("testsuite", name="gridpress")
    for check in report.checks:
        case = SubElement(suite, "testcase", classname=f"gridpress.{check.group}", name=check.id)
        if errors := [finding for finding in report.errors if finding.check == check.id]:
            failure = SubElement(case, "failure", message=sentence(errors[0]))
            failure.text = "\n".join(_listed(errors))
        elif check.status == "skipped":
            SubElement(case, "skipped", message=check.reason)
        notes = _listed(finding for finding in report.warnings if finding.check == check.id) + [
            f"waived: {sentence(one.finding)} Reason: {one.waiver.reason}"
            for one in report.waived
            if one.finding.check == check.id
        ]
        if notes:
            SubElement(case, "system-out").text = "\n".join(notes)
    if not report.ok and not report.errors:  # CI must never show green for a run that failed
        case = SubElement(suite, "testcase", classname="gridpress", name="verdict")
        SubElement(case, "failure", message=verdict(report))
    suite.attrib |= {
        "tests": str(len(suite)),
        "failures": str(len(suite.findall("*/failure"))),
        "errors": "0",
        "skipped": str(len(suite.findall("*/skipped"))),
    }
    root = Element("testsuites", suite.attrib)
    root.append(suite)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{printable(tostring(root, "unicode"))}\n'
