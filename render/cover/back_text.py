"""The user's text for the back, line by line as it was typed, with its lists lined up."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from gridpress.engine.files.markdown import Span, typed_lines
from gridpress.render.design import Design
from gridpress.render.parts.emphasis import MarkedLine, marked_line, run_of
from gridpress.render.text.typeset import Line, wrap, wrap_runs_evenly

# A bullet, a tick, an emoji or a number, and the space after it.
_MARKER = re.compile(r"(\d{1,2}[.)]|[^\w\s\"'“‘«„(—–…#&]{1,2}) +(?=\S|$)")
_GAP = 0.45  # ems after a marker
_ITEM = Markup(
    '<span style="display:inline-block;text-align:left;width:{width:.2f}pt">'
    '<span style="display:inline-block;width:{indent:.2f}pt">{marker} </span>{words}</span>'
)


def _marker_and_words(line: Sequence[Span]) -> tuple[str, Sequence[Span]]:
    if not (found := _MARKER.match(line[0].text)):
        return "", line
    rest = line[0]._replace(text=line[0].text[found.end() :])
    return found[1], [span for span in (rest, *line[1:]) if span.text]


def _item_line(marker: str, runs: Line, indent: float, width: float) -> MarkedLine:
    words = marked_line(runs)
    line = MarkedLine(f"{marker} {words}".strip())
    line.html = _ITEM.format(width=width, indent=indent, marker=marker, words=Markup(words.html))
    return line


def back_lines(
    design: Design, paragraphs: Sequence[str], size: float, width: float
) -> tuple[tuple[str, ...], ...]:
    """Each paragraph's printed lines. All list items share one left edge, and hang from it."""
    fonts = design.fonts
    typed = [list(map(_marker_and_words, typed_lines(text))) for text in paragraphs]
    items = [(marker, spans) for lines in typed for marker, spans in lines if marker]
    indent = _GAP * size + max((fonts["text"].width(m, size) for m, _ in items), default=0)

    def item_rows(spans: Sequence[Span]) -> list[Line]:
        return wrap(map(run_of, spans), fonts, size, width - indent)

    rows = (row for _, spans in items for row in item_rows(spans))
    widths = (sum(fonts[run.role].width(run.text, size) for run in row) for row in rows)
    list_width = indent + max(widths, default=0)

    def printed(marker: str, spans: Sequence[Span]) -> list[MarkedLine]:
        if not marker:
            runs = list(map(run_of, spans))
            return list(map(marked_line, wrap_runs_evenly(runs, fonts, size, width)))
        return [
            _item_line("" if index else marker, row, indent, list_width)
            for index, row in enumerate(item_rows(spans))
        ]

    return tuple(tuple(row for line in lines for row in printed(*line)) for lines in typed)
