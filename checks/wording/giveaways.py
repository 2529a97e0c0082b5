"""Clues that hold their own answers."""

from collections.abc import Iterator

from gridpress.checks.model.check import Finding
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.wording.placing import printed_wordings, rule_findings
from gridpress.checks.wording.spoilers import telling_clues


def giveaways(kind: str, book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Findings for clues that hold their own answers, in the planned puzzles of one kind."""
    own = [one for one in printed_wordings(book, job) if one.wording.kind == kind]
    return rule_findings(telling_clues, book, job, own)
