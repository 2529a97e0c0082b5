"""Reading the sudokus on one page, whoever made it."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridpress.checks.kinds import PageReading
from gridpress.checks.kinds.sudoku import labels
from gridpress.checks.kinds.sudoku.boxes import SHAPES, likely_boxes, ruled_boxes
from gridpress.checks.kinds.sudoku.grader import grade_of
from gridpress.checks.kinds.sudoku.model import EXAMPLE, NAME, Sudoku
from gridpress.checks.kinds.sudoku.ruling import Ruling, find_rulings
from gridpress.checks.kinds.sudoku.solver import EMPTY, solve
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.page import UNKNOWN, Glyph, Line, Page, lightness
from gridpress.checks.model.printed import Job
from gridpress.checks.reading.fixed_texts import mentions, squashed
from gridpress.checks.reading.lattices import find_lattices
from gridpress.checks.reading.marks import WHITE
from gridpress.checks.reading.regions import Region, find_region, is_unheaded

ODD = "?"  # a cell that holds anything but one digit
_BLANKS = frozenset("0.·•_-–—*")
_TOO_LARGE = 12, 16, 25  # sizes whose cells hold letters, or two digits
_LONE_DIGITS = 17  # the fewest givens of a 9x9
_LARGE = 0.4  # of a cell: a digit as large as this is no label, wherever it stands


class Doubt(NamedTuple):
    """Why something on a page was not read, if it is a sudoku."""

    reason: str
    sure: bool  # if not, it counts only in a book of sudokus


def _shows(glyph: Glyph, page: Page) -> bool:
    """Some programs print the solution in white."""
    if lightness(glyph.colour) < WHITE:
        return True
    earlier = (path for path in page.paths if path.turn < glyph.turn)
    under = [path.fill for path in earlier if path.fill and path.box.holds(*glyph.box.centre)]
    return bool(under) and lightness(under[-1]) < WHITE


def _written(page: Page, ruling: Ruling) -> list[list[Glyph]]:
    """In each cell. A watermark is larger than a cell, or slants."""
    cells: list[list[Glyph]] = [[] for _ in range(ruling.size**2)]
    box = ruling.box
    for glyph in page.glyphs:
        fits = glyph.upright and glyph.size < 1.3 * box.height / ruling.size
        if fits and glyph.text.strip() and box.holds(*glyph.box.centre) and _shows(glyph, page):
            cells[ruling.index(*glyph.box.centre)].append(glyph)
    return cells


def _is_central(glyph: Glyph, cell: Box) -> bool:
    (x, y), (middle_x, middle_y) = glyph.box.centre, cell.centre
    central = abs(x - middle_x) < cell.width / 4 and abs(y - middle_y) < cell.height / 4
    return central or glyph.size > _LARGE * cell.height


def _sign(glyphs: Sequence[Glyph], cell: Box) -> str:
    texts = {glyph.text for glyph in glyphs}  # bold may be one digit struck twice
    if texts <= _BLANKS:
        return EMPTY
    text, apart = min(texts), abs(glyphs[0].box.left - glyphs[-1].box.left) > glyphs[0].size / 4
    if len(texts) > 1 or apart or len(text) > 1 or not text.isdecimal():
        return ODD
    return str(unicodedata.decimal(text)) if _is_central(glyphs[0], cell) else ODD


def _has_diagonal(page: Page, box: Box) -> bool:
    lines = (path for path in page.paths if path.stroke and len(path.points) == 2)
    inside = (line.box for line in lines if box.grown(2).contains(line.box))
    return any(min(one.width / box.width, one.height / box.height) > 0.9 for one in inside)


def _runs_off(page: Page, box: Box) -> bool:
    """Rules that lie wholly off the page are not read, so the grid may seem to end in time."""
    sheet, inner = page.box.grown(0.5), box.grown(-1)
    rules = (path.box for path in page.paths if not path.box.contains(box))
    return any(rule.shared_with(inner) and not sheet.contains(rule) for rule in rules)


def _why_not(page: Page, ruling: Ruling, cells: str, grids: Sequence[Box]) -> str:
    if ruling.size in _TOO_LARGE:
        return f"it has a {ruling.size}x{ruling.size} grid; sudokus of 4, 6, 8 and 9 can be read"
    if ODD in cells:
        return "it has a grid whose cells hold more than single digits, such as pencil marks"
    if variant := labels.variant_named(page.lines, ruling.box, grids):
        return f'it has a "{variant}", whose further rules are not known'
    if _has_diagonal(page, ruling.box):
        return "it has a sudoku with a marked diagonal, whose further rules are not known"
    return ""


def _outside(page: Page, grids: Sequence[Box]) -> list[Line]:
    return [line for line in page.lines if not any(box.holds(*line.box.centre) for box in grids)]


def _sudoku(
    page: Page, ruling: Ruling, cells: str, region: Region | None, grids: Sequence[Box], job: Job
) -> Sudoku:
    size, ruled = ruling.size, ruled_boxes(ruling)
    heading, label = labels.their_heading(_outside(page, grids), ruling.box, grids, job)
    is_answer = EMPTY not in cells or job.key_after > 0
    # A pointer is not enough: other books say "Answer on page 9" too.
    if region and (job.expected or region.is_answer or region.heading.number):
        heading, label = region.heading, labels.own_label(region, job) or label
        is_answer = region.is_answer or (is_answer and not job.expected)
    grid = Sudoku(
        kind=NAME,
        page=page.number,
        title=heading.title,
        number=heading.number,
        box=ruling.box,
        rows=tuple(cells[at : at + size] for at in range(0, len(cells), size)),
        is_answer=is_answer,
        region=region.box if region else None,
        ruling=ruling,
        boxes=ruled or likely_boxes(cells, size),
        boxes_ruled=bool(ruled),
        on_page=not _runs_off(page, ruling.box),
        label=label,
        labelled_grade=labels.grade_names(job).get(squashed(label), ""),
    )
    if grid.is_answer:
        return grid
    solutions = solve(cells, grid.boxes)
    grade = grade_of(cells, grid.boxes) if solutions.found == 1 else ""
    return replace(grid, solutions=solutions, grade=grade)


def _has_lone_digits(lines: Iterable[Line], fewest: int) -> bool:
    """More of them than of all other words and numbers."""
    words = [word for line in lines for word in line.text.split() if any(map(str.isalnum, word))]
    lone = sum(len(word) == 1 and word.isdecimal() for word in words)
    return lone >= max(fewest, len(words) / 2)


def _unruled(page: Page, grids: Sequence[Box], tables: Sequence[Box], job: Job) -> Iterator[Doubt]:
    for table in tables:
        if _has_lone_digits((li for li in page.lines if table.holds(*li.box.centre)), 1):
            cut = _runs_off(page, table)
            fault = "runs off the page" if cut else "is not ruled as a sudoku is"
            yield Doubt(f"it has a grid of digits that {fault}", sure=cut)
    if _has_lone_digits(_outside(page, grids), _LONE_DIGITS):
        named = any(mentions(line.text, NAME, job.languages.values()) for line in page.lines)
        yield Doubt("it has many lone digits, but no ruled grid holds them", named)


def read_page(page: Page, job: Job) -> PageReading:
    if not any(glyph.text.isdecimal() or glyph.text == UNKNOWN for glyph in page.glyphs):
        return PageReading()
    rulings, tables = find_rulings(page)
    boxes, grids, doubts = [ruling.box for ruling in rulings], [], []
    for ruling in rulings:
        written = _written(page, ruling)
        texts = [glyph.text for cell in written for glyph in cell if glyph.text not in _BLANKS]
        if 2 * sum(text.isdecimal() or text == UNKNOWN for text in texts) <= len(texts):
            continue
        cells = "".join(_sign(glyphs, ruling.cell(at)) for at, glyphs in enumerate(written))
        region = find_region(page, ruling.box, job)
        if region and ruling.size == EXAMPLE and EMPTY not in cells:
            region = None if is_unheaded(page, region, job) else region
        if region:
            # Our other kinds outline each of their squares.
            outlined = any(ruling.box.holds(*one.box.centre) for one in find_lattices(page))
            if ruling.size in SHAPES and not outlined and any(map(str.isdecimal, cells)):
                grids.append(_sudoku(page, ruling, cells, region, boxes, job))
        elif ruling.size not in (*SHAPES, *_TOO_LARGE):
            tables.append(ruling.box)
        elif reason := _why_not(page, ruling, cells, boxes):
            doubts.append(Doubt(reason, sure=bool(ruling.walls)))
        else:
            grids.append(_sudoku(page, ruling, cells, None, boxes, job))
    doubts += () if job.expected else _unruled(page, boxes, tables, job)
    grids.sort(key=lambda grid: (sum(box.bottom <= grid.box.top for box in boxes), grid.box.left))
    return PageReading(tuple(grids), notes={NAME: tuple(doubts)} if doubts else {})
