"""Cover lettering that is complete but unreadable: turned, mirrored or struck through."""

import math
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise

import numpy as np

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.check import Finding, file_check
from gridpress.checks.model.hints import DesignHint
from gridpress.checks.model.page import FileFacts, Glyph, Page, Path, Picture, is_rectangle
from gridpress.checks.model.printed import Job
from gridpress.checks.print_quality.cover import GROUP, REMAKE
from gridpress.checks.print_quality.cover_texts import CONTRAST, our_cover, without_text
from gridpress.checks.reading.marks import crosses, quoted

_SIDEWAYS = 100  # degrees; lettering may run up or down, as on a spine
_THIN = 0.4  # ems: anything thicker is a panel


@file_check(GROUP, "Gridpress's own rule")
def cover_text_turned(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """No letter on a cover of Gridpress's is mirrored or upside down.

    The file's text reads as it should either way. Lettering may be tilted, or run up or down.
    """
    wrap, _ = our_cover(facts, job)
    hint = DesignHint(REMAKE, "look in {own} for a transform, a scale or a rotation.")
    for fault, glyphs in (
        ("mirrored", [g for g in wrap.letters if g.mirrored]),
        ("upside down", [g for g in wrap.letters if abs(g.angle) > _SIDEWAYS and not g.mirrored]),
    ):
        if text := "".join(glyph.text for glyph in glyphs):
            yield wrap.finding(text, f"{quoted(text)} is {fault}.", hint)


def _middle(glyph: Glyph) -> Box:
    """What a line must cross to strike it out. An underline and a frame stay clear of it."""
    (x, y), size = glyph.box.centre, glyph.size
    if not glyph.upright:
        return Box(x, y, x, y).grown(0.15 * size)
    half = glyph.box.width / 4
    return Box(x - half, glyph.baseline - 0.5 * size, x + half, glyph.baseline - 0.12 * size)


def _runs_through(path: Path, box: Box) -> bool:
    return any(crosses(*side, box.grown(path.line_width / 2)) for side in pairwise(path.outline))


def _thickness(path: Path) -> float:
    if path.stroke:
        return path.line_width
    area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(path.outline))) / 2
    return 2 * area / (sum(math.dist(*side) for side in pairwise(path.outline)) or 1)


def _ground_turn(box: Box, page: Page) -> int:
    """The painting turn of the last opaque thing that covers the whole box."""
    panels = (p for p in page.paths if p.fill and is_rectangle(p.points) and p.box.contains(box))
    covers: list[Path | Picture] = [*panels, *(p for p in page.pictures if p.box.contains(box))]
    return max((cover.turn for cover in covers if cover.opaque), default=-1)


@file_check(GROUP, "Gridpress's own rule")
def cover_text_struck(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """No line runs through the lettering on a cover of Gridpress's.

    A rule that has slipped onto the title strikes it out, though every letter still shows. A line
    behind the letters counts if it stands out from their background.
    """
    wrap, _ = our_cover(facts, job)
    page, drawn = wrap.page, cache(partial(without_text, wrap))  # few covers need it
    boxes = np.array([path.box for path in page.paths])

    def is_struck(glyph: Glyph) -> bool:
        middle = _middle(glyph)
        reach = middle.grown(_THIN * glyph.size)
        near = ((boxes[:, :2] <= reach[2:]) & (boxes[:, 2:] >= reach[:2])).all(axis=1)
        turns = [
            path.turn
            for path in (page.paths[index] for index in np.flatnonzero(near))
            if _thickness(path) < _THIN * glyph.size and middle.shared_with(path.clip or page.box)
            if _runs_through(path, middle)
        ]
        if not turns or max(turns) > glyph.turn:
            return bool(turns)
        if max(turns) < _ground_turn(middle, page):
            return False
        scale, area = drawn().shape[1] / page.width, middle.grown(0.1 * glyph.size)
        left, top, right, bottom = (max(0, round(edge * scale)) for edge in area)
        ground = drawn()[top : bottom + 1, left : right + 1]
        return bool(ground.size and np.ptp(ground) >= CONTRAST)

    hint = DesignHint(REMAKE, "look in {own} for a text-decoration, or a line that has moved.")
    struck = [g for g in wrap.letters if page.paths and g.text.isalnum() and is_struck(g)]
    if text := "".join(glyph.text for glyph in struck):
        yield wrap.finding(text, f"a line runs through {quoted(text)}.", hint)
