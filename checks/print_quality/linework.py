"""The lines and marks that a puzzle needs: they can be seen, and they keep off its letters."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.check import Finding, Measure, Severity, page_check
from gridpress.checks.model.drawing import Mark
from gridpress.checks.model.hints import MISDRAWN
from gridpress.checks.model.page import Glyph, Path, lightness
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.contrast import Paint, measure, paper_within
from gridpress.checks.print_quality.drawings import our_drawing
from gridpress.checks.print_quality.letters import Floats, Letters, letters_of
from gridpress.checks.reading.marks import WHITE, pt
from gridpress.checks.reading.running_text import is_grid_face

_INK = 51  # of 255: the minimum difference between a letter and its background
_INK_ROWS, _INK_COLUMNS = np.linspace(0.02, 0.98, 13), 41  # the samples taken of a letter
_HAIRLINE = 0.25  # points


class _Fault(NamedTuple):
    text: str
    measure: Measure | None = None


_MISSING = _Fault("is missing")


def _paints(mark: Mark, papers: Mapping[Box, float]) -> list[Paint]:
    ground = papers[mark.ground] if isinstance(mark.ground, Box) else mark.ground
    strokes = [Paint(path, True, ground, mark.is_sign) for path in mark.paths if path.stroke]
    fills = [Paint(path, False, ground, mark.is_sign) for path in mark.paths if path.fill]
    return strokes + fills


def _fault(paint: Paint, contrast: float, whole: bool) -> _Fault | None:
    if contrast < paint.least:
        text = (
            f"differs from its background by {contrast:.0%} of black, and needs {paint.least:.0%}"
        )
        return _Fault(text, Measure(round(contrast * 100), paint.least * 100))
    if paint.stroked and (width := paint.path.line_width) < _HAIRLINE - 0.005:
        text = f"is {pt(width)} thick, and needs {pt(_HAIRLINE)}"
        return _Fault(text, Measure(round(width, 2), _HAIRLINE))
    return None if whole else _Fault("is covered, cut off or faded")


def _unseen(marks: Sequence[Mark], sheet: Sheet) -> Iterator[tuple[Mark, _Fault]]:
    boxes = {mark.ground for mark in marks if isinstance(mark.ground, Box)}
    papers = {box: paper_within(box, sheet) for box in boxes}
    each = [_paints(mark, papers) for mark in marks]
    paints = [paint for own in each for paint in own]
    faults = map(_fault, paints, *measure(paints, sheet)) if paints else iter(())
    for mark, own in zip(marks, each, strict=True):
        found = [next(faults) for _ in own] or [_MISSING]
        if all(found) and (first := found[0]):
            yield mark, first


def _more(count: int) -> str:
    return f" ({count - 1} more on the page)" if count > 1 else ""


@page_check("Ink", "Gridpress's own rule: 20% of black for a line, 6% for a tint, and 0.25 pt")
def mark_invisible(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Grid lines, blocks, frames, the marks of an answer, tick boxes and blanks can be seen.

    A white line is in the file as surely as a black one. Each is looked for along its length, in a
    picture of the page. A plain frame that was left out altogether is a warning.
    """
    found: dict[Severity, list[tuple[Mark, _Fault]]] = {}
    for mark, fault in _unseen(our_drawing(sheet, job).marks, sheet):
        severity: Severity = "warning" if mark.optional and fault == _MISSING else "error"
        found.setdefault(severity, []).append((mark, fault))
    for severity, faults in found.items():
        mark, fault = faults[0]
        message = f"{mark.name} {fault.text}{_more(len(faults))}."
        yield Finding(
            sheet.page.number,
            mark.name,
            message,
            MISDRAWN,
            mark.box,
            severity,
            lenient=True,
            measure=fault.measure,
        )


def _has_edge(path: Path) -> bool:
    return bool(path.stroke) or lightness(path.fill or (1,)) < WHITE


def _ink_widths(letters: Letters, sheet: Sheet) -> Floats:
    """The width of each letter's ink.

    In the grid face, every letter's box is that of the widest.
    """
    widths = letters.right - letters.left
    across = np.linspace(-0.5, 0.5, _INK_COLUMNS)
    bare = np.asarray(sheet.without_text().convert("L"))
    printed, ground = (letters.samples(_INK_ROWS, 0, page, across) for page in (None, bare))
    inked = (abs(printed - ground) > _INK).reshape(len(widths), -1, _INK_COLUMNS).any(axis=1)
    share = 2 * (inked * abs(across)).max(axis=1)
    in_grid_face = np.array([is_grid_face(glyph.font) for glyph in letters.glyphs])
    return np.where(in_grid_face & (share > 0), widths * share, widths)


def _touched(mark: Mark, letters: Letters, widths: Floats) -> list[Glyph]:
    """The letters that the mark touches. Each is taken as an oval, since few fill their corners."""
    paths = [path for path in mark.paths if _has_edge(path) and len(path.points) > 1]
    xs, ys = letters.middles
    places = mark.cells or [mark.box.grown(letters.size.max())]
    if not paths or not (index := letters.within(places)).size:
        return []
    outlines = [np.array(path.outline) for path in paths]
    starts = np.concatenate([points[:-1] for points in outlines])
    steps = np.concatenate([points[1:] for points in outlines]) - starts
    half = max(path.line_width / 2 if path.stroke else 0 for path in paths)
    wide = widths[index, None] * mark.clearance / 2 + half + 1e-6
    tall = (letters.bottom[index] - letters.top[index])[:, None] * mark.clearance / 2 + half + 1e-6
    # Scaled so that each oval is the unit circle.
    x, y = (starts[:, 0] - xs[index, None]) / wide, (starts[:, 1] - ys[index, None]) / tall
    dx, dy = steps[:, 0] / wide, steps[:, 1] / tall
    share = (-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-12)).clip(0, 1)
    touched = ((x + share * dx) ** 2 + (y + share * dy) ** 2 < 1).any(axis=1)
    return [letters.glyphs[at] for at in index[touched]]


@page_check("Ink", "Gridpress's own rule")
def mark_on_letter(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """No frame, outline of a shape, grid line, tick box or blank touches a letter.

    A line along the foot of an F makes it an E. An outline in an answer must keep off the letters
    of its own word; it has to cross those of others, which `letter-obscured` measures.
    """
    marks, letters = our_drawing(sheet, job).marks, letters_of(sheet)
    touched: dict[str, list[Glyph]] = {}
    boxed = letters.right - letters.left
    near = [m for m in marks if letters.glyphs and m.clearance and _touched(m, letters, boxed)]
    widths = _ink_widths(letters, sheet) if near else boxed  # which draws the page again
    for mark in near:
        if glyphs := _touched(mark, letters, widths):
            touched.setdefault(mark.name, []).extend(glyphs)
    for name, glyphs in touched.items():
        message = f'{name} touches "{glyphs[0].text}"{_more(len(glyphs))}.'
        yield Finding(sheet.page.number, name, message, MISDRAWN, glyphs[0].box, lenient=True)
