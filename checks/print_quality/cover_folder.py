"""What an earlier `gridpress cover` left in the interior's folder."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from gridpress.checks.model.check import Finding, Severity, Skip, file_check
from gridpress.checks.model.hints import Advice
from gridpress.checks.model.page import FileFacts
from gridpress.checks.model.printed import Job
from gridpress.checks.print_quality.cover import GROUP, REMAKE

_BEING_BUILT = ".interior.partial"
_INTERIORS = ("interior.pdf", "interior.rejected.pdf", _BEING_BUILT)


def _pages_covered(cover: Path) -> int:
    """The page count that Gridpress made this very file for, or 0."""
    try:
        record = json.loads(cover.with_name("cover.json").read_bytes())
        is_recorded = record["sha256"] == sha256(cover.read_bytes()).hexdigest()
        return int(record["pages"]) if is_recorded else 0
    except (OSError, ValueError, KeyError, TypeError):  # a cover need not be ours
        return 0


@file_check(GROUP, "Gridpress's rule that nothing is passed over without saying so")
def cover_in_folder(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """No rejected cover, and none for another page count, lies beside the interior.

    A folder whose interior has passed looks ready to upload. Neither holds back a new interior, so
    in a build they are warnings. So is a rejected cover where there is another to send.
    """
    if not facts.path or facts.path.name not in _INTERIORS or (job.cover and job.cover.alone):
        raise Skip("it needs an interior in the folder where it was built")
    building = facts.path.name == _BEING_BUILT
    cover, rejected = map(facts.path.with_name, ("cover.pdf", "cover.rejected.pdf"))
    severity: Severity
    if rejected.exists():
        left = "cover.pdf is an earlier one" if cover.exists() else "the book has no cover"
        message = f"{rejected.name}: the last cover failed its checks, and {left}."
        hint = Advice(
            "run `gridpress cover` again and fix what it reports, or delete this file.",
            action="remake-cover",
        )
        severity = "warning" if building or job.cover or cover.exists() else "error"
        yield Finding(None, rejected.name, message, hint, severity=severity)
    pages = len(facts.boxes)
    if not job.cover and (covered := _pages_covered(cover)) not in (0, pages):
        message = f"{cover.name}: it was made for {covered} pages; the book has {pages}."
        severity = "warning" if building else "error"
        yield Finding(None, cover.name, message, REMAKE, severity=severity)
