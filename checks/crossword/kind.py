"""Crosswords, as the reader of a whole book sees them.

Only Gridpress's own pages are read, known by their pointers: other programs draw word searches in
ruled squares too.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count, takewhile

from gridpress.checks.crossword.columns import Item, directed, read_columns
from gridpress.checks.crossword.drawing import explain
from gridpress.checks.crossword.model import NAME, Crossword, named
from gridpress.checks.crossword.squares import Squares, find_lattices, read_squares
from gridpress.checks.harness.expected import LanguageRules
from gridpress.checks.harness.printed import Job, PrintedGrid
from gridpress.checks.kinds import Kind, PageReading, Settled
from gridpress.checks.reading.boxes import Box, around
from gridpress.checks.reading.fixed_texts import mentions, says
from gridpress.checks.reading.headings import (
    Heading,
    answer_heading,
    puzzle_heading,
    rows_of,
    run_together,
)
from gridpress.checks.reading.pdf.page import Line, Page

_MARKS = {"block": "#", "omitted": " ", "open": "."}


def _prose(lines: Iterable[Line]) -> str:
    return run_together(" ".join(line.text for line in row) for row in rows_of(lines))


def _grid(page: Page, lattice: Squares, heading: Heading, prose: str, solved: bool) -> Crossword:
    squares = read_squares(page, lattice, solved, prose)

    def mark(row: int, column: int) -> str:
        square = squares[row, column]
        return (solved and square.kind == "open" and square.letters[:1]) or _MARKS[square.kind]

    down, across = lattice.shape
    return Crossword(
        kind=NAME,
        page=page.number,
        title=heading.title,
        number=heading.number,
        box=lattice.box,
        rows=tuple("".join(mark(row, column) for column in range(across)) for row in range(down)),
        is_answer=solved,
        squares=squares,
        prose=prose,
    )


def _tile(
    page: Page, lattice: Squares, pointers: Sequence[Line], job: Job
) -> tuple[Crossword, Box]:
    """An answer, and the place of all that goes with it. Its neighbours may be of any kind."""
    grid, middle = lattice.box, lattice.box.centre[0]
    others = [x for line in pointers if abs((x := line.box.centre[0]) - middle) > 20]
    heads = [line for line in page.lines[:1] if says(line.text, "answers", job.languages.values())]

    def is_mine(line: Line) -> bool:
        x = line.box.centre[0]
        return all(abs(x - middle) < abs(x - other) for other in others)

    ends = [line.box.centre[1] for line in (*heads, *filter(is_mine, pointers))]
    ceiling = max((y for y in ends if y < grid.top), default=0)
    floor = min((y for y in ends if y > grid.bottom), default=page.height)
    mine = list(filter(is_mine, page.lines))
    above = [line for line in mine if ceiling < line.box.centre[1] < grid.top]
    below = [line for line in mine if grid.bottom < line.box.centre[1] < floor]
    answer = _grid(page, lattice, answer_heading(above, job), _prose(below), solved=True)
    return answer, around([grid, *(line.box for line in above + below)])


def _read(page: Page, job: Job) -> PageReading:
    languages, lattices = job.languages.values(), find_lattices(page)
    if not lattices:  # it may hold the rest of the clues of the page before
        items = read_columns(page.lines, page.number, job)
        return PageReading(notes={NAME: items} if items else {})
    lines = [
        line
        for line in page.lines
        if not any(lattice.box.holds(*line.box.centre) for lattice in lattices)
    ]
    forth = any(mentions(line.text, "answer_on_page", languages) for line in lines[-3:])
    back = [line for line in lines if says(line.text, "puzzle_on_page", languages)]
    headed = any(says(line.text, "answers", languages) for line in lines[:1])
    if not forth and (back or headed) and (job.expected or (back and headed)):
        tiles = [_tile(page, lattice, back, job) for lattice in lattices]
        return PageReading(tuple(grid for grid, _ in tiles), claimed=tuple(b for _, b in tiles))
    lattice = max(lattices, key=lambda each: len(each.outlined))
    above = [line for line in lines if line.box.centre[1] < lattice.box.top]
    puzzle = _grid(page, lattice, puzzle_heading(above, job), _prose(above), solved=False)
    items = read_columns([line for line in lines if line not in above], page.number, job)
    numbered = any(square.number for square in puzzle.squares.values())
    if not ((forth or job.expected) and (numbered or items)):
        return PageReading()
    return PageReading((puzzle,), claimed=(page.box,), notes={NAME: items})


def _items(page: PageReading | None) -> tuple[Item, ...]:
    notes = page.notes.get(NAME) if page else None
    return notes if isinstance(notes, tuple) else ()


def _with_clues(puzzle: Crossword, pages: Mapping[int, PageReading]) -> Crossword:
    def goes_on(number: int) -> bool:
        return bool(_items(pages.get(number))) and not pages[number].grids

    later = tuple(takewhile(goes_on, count(puzzle.page + 1)))
    clues = tuple(directed(item for n in (puzzle.page, *later) for item in _items(pages[n])))
    return replace(
        puzzle,
        clues=clues,
        words=tuple(f"{named((clue.direction, clue.number))}: {clue.text}" for clue in clues),
        facing_page=later[0] if later else None,
        overleaf=later[1:],
    )


def _settle(
    found: Sequence[PrintedGrid],
    pages: Mapping[int, PageReading],
    own_language: LanguageRules | None,
    job: Job,
) -> Settled:
    grids = [grid for grid in found if isinstance(grid, Crossword)]
    puzzles = [_with_clues(grid, pages) for grid in grids if not grid.is_answer]
    answers = [grid for grid in grids if grid.is_answer]
    answers.sort(key=lambda grid: (grid.page, round(grid.box.top / 50), grid.box.left))
    # A lone puzzle has no number, so its answer's heading may be read as having one: "1984 Again".
    lone = len(puzzles) == len(answers) == 1 and not puzzles[0].number
    return Settled((*puzzles, *answers), ((puzzles[0], answers[0]),) if lone else ())


KIND = Kind(NAME, 10, _read, _settle, explain)
