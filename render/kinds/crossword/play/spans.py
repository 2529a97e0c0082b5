"""Styled text for the play page: clues, the title and the notes."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from gridpress.engine.kinds.crossword.log import quoted
from gridpress.engine.kinds.crossword.markup import Span, header_spans
from gridpress.engine.kinds.crossword.model import Crossword
from gridpress.engine.problems import Problem
from gridpress.render.kinds.crossword.colours import legible

# `--soft` in page.css, light and dark: of the backgrounds under text, the nearest to mid-grey.
_GROUNDS = ("#DCE9FF", "#263A5E")


def _embedded(span: Span) -> bool:
    return span.image.startswith("data:image/")


def _linked(span: Span) -> bool:
    return bool(re.match("https?://", span.href, re.IGNORECASE))


def as_written(span: Span) -> dict[str, Any]:
    """The span for the page, with the author's own colours and only what is safe to show."""
    parts = {
        "styles": sorted(span.styles),
        "colours": span.colours,
        "href": span.href if _linked(span) else "",
        "image": span.image if _embedded(span) else "",
    }
    text = span.text or "[picture]"
    return {"text": text} | {name: value for name, value in parts.items() if value}


def span_data(spans: Iterable[Span]) -> list[dict[str, Any]]:
    data = [as_written(span) for span in spans]
    for span in data:
        if "colours" in span:
            pairs = zip(span["colours"], _GROUNDS, strict=True)
            span["colours"] = [legible(ink, ground, 4.5) for ink, ground in pairs]
    return data


def losses(puzzle: Crossword) -> Iterator[Problem]:
    """The pictures that the page does not load, and the links that it does not follow."""
    texts = [("the title", 0, header_spans(puzzle.title))]
    texts += [("a note", 0, header_spans(note)) for note in puzzle.notes]
    for entry, clue in zip(puzzle.entries, puzzle.clues, strict=True):
        texts.append((entry.name, clue.line, clue.spans))
    for name, line, spans in texts:
        for span in spans:
            if span.image and not _embedded(span):
                found = f"{name} shows the description of the picture {quoted(span.image)}."
                yield Problem(puzzle.where(line), found, "embed the picture as a data: URI.")
            if span.href and not _linked(span):
                found = f"{name} shows its link to {quoted(span.href)} as plain text."
                yield Problem(puzzle.where(line), found, "use an http or https address.")
