"""Findings that a book's owner has accepted, each with a reason."""

import difflib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gridpress.checks.model.check import CRASH, Check, Finding, Skip, findings_check
from gridpress.checks.model.expected import Waiver
from gridpress.checks.model.hints import Advice
from gridpress.checks.model.printed import Job
from gridpress.checks.model.report import Verdict, Waived
from gridpress.checks.runner.registry import known_checks

_COVER = "Cover"  # the group of checks


def _is_from_sources(finding: Finding) -> bool:
    """Whether the finding is from the sources, with no page and perhaps no subject or measure."""
    return not finding.page and bool(finding.where)


def _names(waiver: Waiver, finding: Finding) -> bool:
    if waiver.check != finding.check or finding.subject == CRASH or not waiver.reason.strip():
        return False
    any_subject = waiver.subject is None or (_is_from_sources(finding) and not finding.subject)
    return (waiver.page in (None, finding.page) or _is_from_sources(finding)) and (
        any_subject or (waiver.subject or "").casefold() == finding.subject.casefold()
    )


def _reaches(waiver: Waiver, finding: Finding) -> bool:
    """Whether the finding is no further from its limit than the waiver accepts."""
    if not (measure := finding.measure):
        return waiver.measured is None or _is_from_sources(finding)
    worst = measure.worst_unseen if waiver.measured is None else waiver.measured
    if worst is None:
        return True
    return measure.shown >= worst if measure.value < measure.limit else measure.shown <= worst


def _beyond(waiver: Waiver, finding: Finding) -> Finding:
    if not finding.measure:
        hint = Advice(finding.hint, " Its waiver is for a fault that was measured.")
        return replace(finding, hint=hint)
    given = "gives no figure" if waiver.measured is None else f"accepts {waiver.measured:g}"
    accept = Advice(f"give it measured = {finding.measure.shown:g}", action="waive-again")
    hint = Advice(finding.hint, f" Its waiver {given}; to accept this, ", accept, ".")
    return replace(finding, hint=hint)


def waive(findings: Sequence[Finding], waivers: Sequence[Waiver]) -> Verdict:
    standing, waived = [], []
    for finding in findings:
        named = [waiver for waiver in waivers if _names(waiver, finding)]
        if waiver := next((waiver for waiver in named if _reaches(waiver, finding)), None):
            waived.append(Waived(finding, waiver))
        else:
            standing.append(_beyond(named[-1], finding) if named else finding)
    return Verdict(tuple(standing), tuple(waived))


def is_of_cover(check: str) -> bool:
    known = known_checks().get(check)
    return known is not None and (known.group == _COVER or known.stage == "cover")


def judge_without_pages(
    findings: Sequence[Finding], waivers: Sequence[Waiver], has_run: Callable[[Check], bool]
) -> Verdict:
    """The verdict on sources or a cover alone. A waiver is unused only if its check `has_run`."""
    if not waivers:
        return Verdict(_errors_first(findings))
    judged = waive(findings, waivers)
    unused = (replace(one, check="waiver-unused") for one in _unused(waivers, findings, has_run))
    return replace(judged, findings=_errors_first([*judged.findings, *unused]))


def _errors_first(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: finding.severity != "error"))


@findings_check("Waivers", "Gridpress's own rule")
def waiver_unused(findings: Sequence[Finding], job: Job) -> Iterator[Finding]:
    """Every waiver in book.toml names a real check, gives a reason and covers a finding.

    A waiver that has outlived its finding would hide the next one in silence.
    """
    if not job.expected or not job.expected.waivers:
        raise Skip("there are no waivers")

    def has_run(check: Check) -> bool:
        if check.group == _COVER:  # a build comes before its cover
            return bool(job.cover and not job.cover.advisory)
        return check.stage is None or check.stage in job.source_stages

    yield from _unused(job.expected.waivers, findings, has_run)


def _unused(
    waivers: Sequence[Waiver], findings: Sequence[Finding], has_run: Callable[[Check], bool]
) -> Iterator[Finding]:
    known = known_checks()
    for waiver in waivers:
        if waiver.check not in known:
            fault = "names no check"
            near = difflib.get_close_matches(waiver.check, known, n=1)
            listed = Advice("`gridpress explain` lists the checks.", action="withdraw-waiver")
            hint = f'did you mean "{near[0]}"?' if near else listed
        elif not waiver.reason.strip():
            fault, hint = "gives no reason", "say why the finding is acceptable."
        elif has_run(known[waiver.check]) and not any(_names(waiver, one) for one in findings):
            fault = "covers no finding"
            hint = Advice("remove it, or correct its page or subject.", action="withdraw-waiver")
        else:
            continue
        message = f'the waiver of "{waiver.check}" {fault}.'
        yield Finding(None, waiver.check, message, hint, where=waiver.where)
