"""The checks, described from the register: for `gridpress explain` and docs/checks.md."""

import textwrap
from itertools import groupby

from gridpress.checks.check import Check, all_checks

_PREAMBLE = """\
# Checks

`gridpress verify` and `gridpress build` run every check below on the finished PDF.
[Reports](reports.md) explains statuses and waivers, and [Printers](printers.md) has the printers'
figures. `gridpress explain CHECK` shows one entry.

This page is made from the checks themselves: `gridpress explain --markdown > docs/checks.md`.
"""


def _groups() -> list[tuple[str, list[Check]]]:
    grouped = groupby(all_checks(), lambda check: check.group.capitalize())
    return [(group, list(checks)) for group, checks in grouped]


def overview() -> str:
    width = max(len(check.id) for check in all_checks())
    return "\n\n".join(
        "\n".join([group, *(f"  {check.id:{width}}  {check.summary}" for check in checks)])
        for group, checks in _groups()
    )


def _paragraphs(check: Check, width: int) -> str:
    parts = check.summary, check.rationale, f"Source: {check.source.rstrip('.')}."
    return "\n\n".join(
        textwrap.fill(part, width, break_long_words=False, break_on_hyphens=False) for part in parts
    )


def explanation(check: Check) -> str:
    return f"{check.id} ({check.group.lower()})\n\n{_paragraphs(check, 80)}"


def as_markdown() -> str:
    parts = [_PREAMBLE]
    for group, checks in _groups():
        parts.append(f"## {group}\n")
        parts += [f"### {check.id}\n\n{_paragraphs(check, 100)}\n" for check in checks]
    return "\n".join(parts)
