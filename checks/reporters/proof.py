"""proof.html: one page that holds the verdict, every page of the book and each finding's place."""

import base64
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from gridpress.checks.harness.report import Report, Thumbnail
from gridpress.checks.reading.boxes import Box
from gridpress.checks.reporters import wording

_PADDING = 2.5  # points between a finding's box and what it marks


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


def _place(marked: Box | None, page: Thumbnail, padding: float = _PADDING) -> str:
    """A finding's box as CSS. One without a box, or off the page, takes the whole page."""
    whole = Box(0, 0, page.width, page.height)
    box = (marked and marked.grown(padding).shared_with(whole)) or whole
    return (
        f"left:{box.left / page.width:.2%};top:{box.top / page.height:.2%};"
        f"width:{box.width / page.width:.2%};height:{box.height / page.height:.2%}"
    )


def as_proof(report: Report, title: str) -> str:
    """The pages are shown if the report was made with `thumbnails=True`."""
    notes: list[dict[str, Any]] = [
        {"finding": finding, "level": finding.severity, "reason": ""} for finding in report.findings
    ]
    notes += [
        {"finding": one.finding, "level": "waived", "reason": one.waiver.reason}
        for one in report.waived
    ]
    on_page: dict[int, list[dict[str, Any]]] = {}
    by_check: dict[str, list[dict[str, Any]]] = {}
    for number, note in enumerate(notes):
        note["id"] = number
        on_page.setdefault(note["finding"].page, []).append(note)
        by_check.setdefault(note["finding"].check, []).append(note)
    titles: dict[int, str] = {}
    for puzzle in report.puzzles:
        titles.setdefault(puzzle.page, puzzle.title)
        titles.setdefault(puzzle.answer_page or 0, "Answers")
    pages = list(enumerate(report.thumbnails, 1))
    # The first page is a right-hand page, so it stands alone.
    spreads = [pages[max(start, 0) : start + 2] for start in range(-1, len(pages), 2)]
    parts = _template().generate(
        title=title,
        report=report,
        wording=wording,
        spreads=spreads if pages else [],
        on_page=on_page,
        by_check=by_check,
        titles=titles,
        address=_address,
        place=_place,
    )
    # One letter beyond Latin-1 would double the memory that all the pictures take.
    return "".join(part.encode("ascii", "xmlcharrefreplace").decode() for part in parts)
