"""One self-contained page on which a crossword is solved."""

import base64
import hashlib
import json
import re
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined

from gridpress.engine.crossword.log import quoted
from gridpress.engine.crossword.markup import Span
from gridpress.engine.crossword.model import Crossword
from gridpress.engine.problems import Problem
from gridpress.render.crossword.play_looks import look

_SCRIPTS = ("play_view.js", "play.js")
_LONG_NOTES = 240  # characters; longer notes start folded


def _asset(name: str) -> str:
    return files("gridpress.render.crossword").joinpath(name).read_text("utf-8")


def _embedded(span: Span) -> bool:
    return span.image.startswith("data:image/")


def _linked(span: Span) -> bool:
    return bool(re.match("https?://", span.href, re.IGNORECASE))


def _span(span: Span) -> dict[str, Any]:
    parts = {
        "styles": sorted(span.styles),
        "colours": span.colours,
        "href": span.href * _linked(span),
        "image": span.image * _embedded(span),
    }
    text = span.text or "[picture]"
    return {"text": text} | {name: value for name, value in parts.items() if value}


def play_warnings(puzzle: Crossword) -> tuple[Problem, ...]:
    """What the page leaves out."""
    problems = []
    for entry, clue in zip(puzzle.entries, puzzle.clues, strict=True):
        for span in clue.spans:
            where = puzzle.where(clue.line)
            if span.image and not _embedded(span):
                found = f"{entry.name} shows the description of the picture {quoted(span.image)}."
                problems.append(Problem(where, found, "embed the picture as a data: URI."))
            if span.href and not _linked(span):
                found = f"{entry.name} shows its link to {quoted(span.href)} as plain text."
                problems.append(Problem(where, found, "use an http or https address."))
    return tuple(dict.fromkeys(problems))


def _data(puzzle: Crossword) -> dict[str, Any]:
    pictures: dict[str, int] = {}
    looks: dict[str, int] = {}
    cells = [
        {
            "kind": cell.kind,
            "number": puzzle.numbers.get(position),
            "readings": cell.readings,
            "given": cell.given,
            "bars": ["left"] * cell.bar_left + ["top"] * cell.bar_top,
            "looks": [
                looks.setdefault(json.dumps(look(cell, solved, pictures)), len(looks))
                for solved in (False, True)
            ],
        }
        for position, cell in puzzle.cells()
    ]
    entries = [
        {
            "name": entry.name,
            "number": entry.number,
            "direction": entry.direction,
            "cells": [row * puzzle.width + column for row, column in entry.cells],
            "spans": [_span(span) for span in clue.spans],
        }
        for entry, clue in zip(puzzle.entries, puzzle.clues, strict=True)
    ]
    late = [
        layer
        for _, cell in puzzle.cells()
        for layer in cell.layers(solved=True)
        if layer.phase == "after"
    ]
    texts = " ".join(layer.value for layer in late if layer.kind == "text")
    undescribed = f"The grid now shows {texts}" if texts else "Art has appeared in the grid."
    reveal = puzzle.alts("after") or ((undescribed,) if late else ())
    return {
        # Saved progress belongs to this grid and these clues.
        "id": hashlib.sha256(json.dumps([cells, entries]).encode()).hexdigest()[:16],
        "width": puzzle.width,
        "height": puzzle.height,
        "checkable": puzzle.has_solution,
        "cells": cells,
        "entries": entries,
        "looks": [json.loads(each) for each in looks],
        "pictures": list(pictures),
        "reveal": [*reveal, *filter(None, [puzzle.header("Explanation")])],
    }


def play_page(puzzle: Crossword) -> str:
    """The page's HTML. The puzzle must have clues."""
    script = '"use strict";\n' + "\n".join(map(_asset, _SCRIPTS))
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        _asset("play.html")
    )
    editor = puzzle.header("Editor")
    return template.render(
        title=puzzle.title or "Crossword",
        language=puzzle.header("Language") or "en",
        credits=[
            *filter(None, (puzzle.author, editor and f"edited by {editor}", puzzle.header("Date")))
        ],
        copyright=puzzle.header("Copyright"),
        notes=puzzle.notes,
        notes_open=sum(map(len, puzzle.notes)) <= _LONG_NOTES,
        data=_data(puzzle),
        style=_asset("play.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
