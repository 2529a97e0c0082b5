"""The order of a report's findings: errors first, and causes before their consequences."""

from collections.abc import Collection, Iterable, Sequence

from gridpress.checks.model.check import Check, Finding

# Letters that are cut off, piled up or unseen are misread. So a fault in how a page is drawn makes
# its puzzle seem wrong, and then that puzzle's answer, and neither agrees with the sources.
_DRAWING = ("Layout", "Ink")


def causes_first(
    findings: Sequence[Finding], checks: Iterable[Check], key_pages: Collection[int]
) -> list[Finding]:
    """The findings of one check and severity stay together, and in their order."""
    groups = {check.id: check.group for check in checks}
    ranks = {group: rank for rank, group in enumerate(dict.fromkeys((*_DRAWING, *groups.values())))}
    outside_key = {finding.check for finding in findings if finding.page not in key_pages}

    def place(finding: Finding) -> tuple[bool, int, bool]:
        unread = finding.check not in groups  # nothing else can be trusted on such a page
        rank = -1 if unread else ranks[groups[finding.check]]
        return finding.severity != "error", rank, finding.check not in outside_key

    return sorted(findings, key=place)
