"""A short text with Markdown's emphasis, as measured lines: trivia, an intro, a cover's back."""

from markupsafe import Markup

from gridpress.engine.files.markdown import MarkdownSpan, marked_spans, unmarked
from gridpress.render.design import Design
from gridpress.render.text.typeset import Line, Run, wrap_runs_evenly

_ROLES = ("text", "italic", "bold", "bold_italic")


class MarkedLine(str):
    """A line that is plain text to Python, and that a template prints with its emphasis."""

    html = ""

    def __html__(self) -> str:
        return self.html


def run_of(span: MarkdownSpan, base: str = "text") -> Run:
    """The span as a run in the right font. Emphasis within italics stands upright."""
    italic = span.italic != base.endswith("italic")
    return Run(span.text, _ROLES[italic + 2 * (span.bold or base.startswith("bold"))])


def marked_line(runs: Line) -> MarkedLine:
    line = MarkedLine("".join(run.text for run in runs))
    line.html = "".join(Markup('<span class="{1}">{0}</span>').format(*run) for run in runs)
    return line


def marked_lines(
    design: Design, text: str, role: str, size: float, width: float = 0, base: str = ""
) -> tuple[str, ...]:
    """Like `Design.lines`, with emphasis. The words around emphasis are in `base`, if given."""
    spans = marked_spans(text)
    if not any(span.italic or span.bold for span in spans):
        return design.lines(unmarked(text), role, size, width)
    runs = [run_of(span, base or role) for span in spans]
    return tuple(
        map(marked_line, wrap_runs_evenly(runs, design.fonts, size, width or design.width))
    )
