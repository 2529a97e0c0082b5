"""Reading text that is printed sideways or upside down, by turning the page."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import Glyph, Page, Point
from gridpress.checks.reading.pdf.lines import find_lines

_ENOUGH = 25  # glyphs; fewer are no grid


def turned_point(point: Point, quarters: int) -> Point:
    """The point turned clockwise about the origin, so that turning back needs no page size."""
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def turned_box(box: Box, quarters: int) -> Box:
    (a, b), (c, d) = turned_point(box[:2], quarters), turned_point(box[2:], quarters)
    return Box(min(a, c), min(b, d), max(a, c), max(b, d))


def _quarters(glyph: Glyph) -> int | None:
    """The turn that sets it upright, told from where in its box it starts."""
    box, near = glyph.box, 0.03 * glyph.size
    if abs(box.width - glyph.size) < near and abs(glyph.baseline - box.bottom) < near:
        return 1
    if abs(box.width - glyph.size) < near and abs(glyph.baseline - box.top) < near:
        return 3
    upside_down = abs(glyph.baseline - box.top - 0.2 * glyph.size) < near
    return 2 if upside_down and abs(box.height - glyph.size) < near else None


def slanted_letters(page: Page) -> int:
    """The letters that no quarter turn sets upright, but for those in a watermark's words."""
    turned = (line for line in page.lines if not line.glyphs[0].upright)  # all its glyphs, or none
    alone = (line for line in turned if all(len(word) == 1 for word in line.text.split()))
    glyphs = (glyph for line in alone for glyph in line.glyphs)
    return sum(not g.upright and g.text.isalpha() and not _quarters(g) for g in glyphs)


def _turned_page(page: Page, glyphs: list[Glyph], quarters: int) -> Page:
    boxes = ((glyph, turned_box(glyph.box, quarters)) for glyph in glyphs)
    upright = tuple(
        glyph._replace(box=box, baseline=box.bottom - 0.2 * glyph.size, upright=True)
        for glyph, box in boxes
    )
    paths = tuple(
        path._replace(
            points=tuple(turned_point(point, quarters) for point in path.points),
            box=turned_box(path.box, quarters),
        )
        for path in page.paths
    )
    return replace(page, glyphs=upright, lines=find_lines(upright), paths=paths)


def views(page: Page) -> Iterator[tuple[int, Page]]:
    """The page held each way up that has text, with that text alone, and the turn it took."""
    turned: dict[int | None, list[Glyph]] = defaultdict(list)
    for glyph in page.glyphs:
        if not glyph.upright:
            turned[_quarters(glyph)].append(glyph)
    if not turned:
        yield 0, page
        return
    glyphs = tuple(glyph for glyph in page.glyphs if glyph.upright)
    lines = tuple(line for line in page.lines if line.glyphs[0].upright)
    yield 0, replace(page, glyphs=glyphs, lines=lines)
    for quarters, group in turned.items():
        if quarters and len(group) >= _ENOUGH:
            yield quarters, _turned_page(page, group, quarters)
