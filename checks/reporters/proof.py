"""proof.html: one page that holds the verdict, every page of the book and each finding's place."""

import base64
import re
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from gridpress.checks.model.report import Report, Thumbnail
from gridpress.checks.reporters import wording
from gridpress.checks.reporters.json import ignored_fields
from gridpress.checks.reporters.viewer import shown_findings

_VERDICT = re.compile(rb'<header class="\w+">(.*?)<p id="verdict">.*?</p>', re.DOTALL)
_OLD = "Out of date: the latest run did not finish. These are the pages of an earlier one. "


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("proof.html")


def _address(thumbnail: Thumbnail) -> str:
    kind = "png" if thumbnail.data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(thumbnail.data).decode()}"


def _pages(report: Report) -> list[dict[str, object]]:
    captions = dict.fromkeys(report.unread, "Not read")
    for puzzle in report.puzzles:
        captions.setdefault(puzzle.page, puzzle.title)
        captions.setdefault(puzzle.answer_page or 0, "Answers")
    return [
        {"width": page.width, "height": page.height, "caption": captions.get(number, "")}
        for number, page in enumerate(report.thumbnails, 1)
    ]


def as_proof(report: Report, title: str) -> str:
    """The pages are shown if the report was made with `thumbnails=True`."""
    findings = shown_findings(report)
    ignored = [ignored_fields(one) for one in report.ignored]
    parts = _template().generate(
        title=title,
        report=report,
        wording=wording,
        findings=findings,
        book={"pages": _pages(report), "findings": findings, "ignored": ignored},
        address=_address,
    )
    # One letter beyond Latin-1 would double the memory that all the pictures take.
    return "".join(part.encode("ascii", "xmlcharrefreplace").decode() for part in parts)


def as_old_proof(proof: bytes, reasons: Sequence[str]) -> bytes | None:
    """The proof, with why a later build failed as its verdict. None if it is not a proof."""
    said = "".join(f"<span>{escape(wording.printable(reason))}</span>" for reason in reasons)
    notice = f'<p id="verdict">{_OLD}{said}</p>'.encode("ascii", "xmlcharrefreplace")
    marked, found = _VERDICT.subn(
        lambda old: b'<header class="failed">' + old[1] + notice, proof, 1
    )
    return marked if found else None
