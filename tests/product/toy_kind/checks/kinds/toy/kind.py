"""Reading the nine squares from the page, and proving them."""

from collections.abc import Iterator, Sequence

from gridpress.checks.kinds import CheckKind, PageReading
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.drawing import SNUG, Drawing, Mark
from gridpress.checks.model.page import Page
from gridpress.checks.model.printed import Job, PrintedBook, PrintedGrid
from gridpress.checks.reading.lattices import Squares, find_lattices
from gridpress.checks.reading.regions import find_region

NAME = "toy"
EMPTY = "."
DIGITS = set("123456789")


def _rows(page: Page, lattice: Squares) -> tuple[str, ...]:
    written = {lattice.at(*glyph.box.centre): glyph.text for glyph in page.glyphs}
    return tuple("".join(written.get((r, c), EMPTY) for c in range(3)) for r in range(3))


def _is_toy(page: Page, lattice: Squares) -> bool:
    """Three squares by three, with large digits and nothing else: a crossword's are small."""
    inside = [glyph for glyph in page.glyphs if lattice.box.holds(*glyph.box.centre)]
    large = all(glyph.text in DIGITS and glyph.size > lattice.across / 2 for glyph in inside)
    return lattice.shape == (3, 3) and bool(inside) and large


def _read(page: Page, job: Job) -> PageReading:
    grids = []
    for lattice in find_lattices(page):
        if _is_toy(page, lattice) and (region := find_region(page, lattice.box, job)):
            (number, title), rows = region.heading, _rows(page, lattice)
            place = NAME, page.number, title, number, lattice.box
            grids.append(PrintedGrid(*place, rows, region.is_answer, region=region.box))
    return PageReading(tuple(grids))


def _explain(page: Page, grids: Sequence[PrintedGrid], job: Job) -> Drawing:
    """The squares' outlines must be seen, and must keep off the digits."""
    marks = []
    for grid in (grid for grid in grids if grid.kind == NAME):
        near = (path for path in page.paths if grid.box.grown(1).contains(path.box))
        outlines = [p for p in near if p.stroke and abs(3 * p.box.width - grid.box.width) < 1]
        marks.append(Mark("a line of the grid", grid.box, outlines, SNUG))
    return Drawing(marks, [path for mark in marks for path in mark.paths])


@book_check("Toys", "the rules of the puzzle")
def toy_digits(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Each toy lacks exactly one digit, and its answer supplies that one.

    With a digit printed twice, two would be missing and the puzzle could not be solved.
    """
    toys = {index: grid for index, grid in enumerate(book.puzzles) if grid.kind == NAME}
    if not toys:
        raise Skip("no toy was read")
    for index, toy in toys.items():
        given, answer = "".join(toy.rows), book.answer_to.get(index)
        missing = DIGITS - set(given)
        if len(missing) != 1 or EMPTY not in given:
            message = f"the grid lacks {len(missing)} digits; it must lack one."
            yield Finding(toy.page, toy.title, message, "reroll the puzzle.", toy.box)
        elif answer and "".join(answer.rows) != given.replace(EMPTY, missing.pop()):
            message = "the answer does not complete its puzzle."
            yield Finding(answer.page, toy.title, message, "build the book again.", answer.box)


KIND = CheckKind(NAME, _read, explain=_explain)
