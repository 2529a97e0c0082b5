"""Findings that a book's owner has accepted, each with a reason."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.checks.harness.check import (
    CRASH,
    REGISTER,
    Finding,
    Skip,
    findings_check,
    known_checks,
)
from gridpress.checks.harness.expected import Waiver
from gridpress.checks.harness.printed import Job
from gridpress.checks.harness.report import Waived
from gridpress.checks.print_quality import cover


def _covers(waiver: Waiver, finding: Finding) -> bool:
    return (
        waiver.check == finding.check
        and bool(waiver.reason.strip())
        and finding.subject != CRASH
        and waiver.page in (None, finding.page)
        and (waiver.subject is None or waiver.subject.casefold() == finding.subject.casefold())
    )


def waive(findings: Sequence[Finding], job: Job) -> tuple[list[Finding], list[Waived]]:
    """The findings that stand, and those that are waived."""
    return _waive(findings, job.expected.waivers if job.expected else ())


def is_of_cover(check: str) -> bool:
    return check in REGISTER and REGISTER[check].group == cover.GROUP


def waive_on_cover(
    findings: Sequence[Finding], waivers: Sequence[Waiver]
) -> tuple[list[Finding], list[Waived]]:
    """The same for a cover that is checked alone, with a finding for each of its unused waivers."""
    own = [waiver for waiver in waivers if is_of_cover(waiver.check)]
    standing, waived = _waive(findings, own)
    unused = (replace(one, check="waiver-unused") for one in _unused(own, findings))
    return [*standing, *unused], waived


def _waive(
    findings: Sequence[Finding], waivers: Sequence[Waiver]
) -> tuple[list[Finding], list[Waived]]:
    standing, waived = [], []
    for finding in findings:
        if waiver := next((waiver for waiver in waivers if _covers(waiver, finding)), None):
            waived.append(Waived(finding, waiver))
        else:
            standing.append(finding)
    return standing, waived


@findings_check("Waivers", "Gridpress's own rule")
def waiver_unused(findings: Sequence[Finding], job: Job) -> Iterator[Finding]:
    """Every waiver in book.toml names a real check, gives a reason and covers a finding.

    A waiver that has outlived its finding would hide the next one in silence.
    """
    if not job.expected or not job.expected.waivers:
        raise Skip("there are no waivers")
    # A build comes before its cover, so `gridpress cover` answers for those.
    has_cover = job.cover and not job.cover.advisory
    due = [one for one in job.expected.waivers if has_cover or not is_of_cover(one.check)]
    yield from _unused(due, findings)


def _unused(waivers: Sequence[Waiver], findings: Sequence[Finding]) -> Iterator[Finding]:
    known = known_checks()
    for waiver in waivers:
        if waiver.check not in known:
            fault = "names no check"
            near = difflib.get_close_matches(waiver.check, known, n=1)
            hint = f'did you mean "{near[0]}"?' if near else "`gridpress explain` lists the checks."
        elif not waiver.reason.strip():
            fault, hint = "gives no reason", "say why the finding is acceptable."
        elif not any(_covers(waiver, finding) for finding in findings):
            fault, hint = "covers no finding", "remove it, or correct its page or subject."
        else:
            continue
        place = f"{waiver.where}: " if waiver.where else ""
        yield Finding(None, waiver.check, f'{place}the waiver of "{waiver.check}" {fault}.', hint)
