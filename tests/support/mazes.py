"""Mazes without a browser: the renderer's SVG is handed to the checks as a page's paths."""

import re

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from gridpress.checks.kinds.maze.kind import printed_maze
from gridpress.checks.kinds.maze.reading import find_mazes
from gridpress.checks.model.page import Page, Path
from gridpress.checks.model.printed import Job, PrintedBook
from gridpress.checks.reading.headings import Heading
from gridpress.checks.reading.pdf.geometry import bounds, polylines
from gridpress.checks.reading.regions import Region
from gridpress.checks.runner.registry import all_checks, attempt
from gridpress.delivery.jobs import job_for
from gridpress.engine.load_plan import plan_from_data
from gridpress.pipeline.prepare import draft_book, make_book
from gridpress.render.kinds import render_kind
from gridpress.render.pages.frames import frame_for
from gridpress.render.parts.measures import tile_space

_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h"}


def drafted(*items, folder=None, **top):
    """A book of one section. Each item has the keys of a maze."""
    section = {"title": "Part", "puzzles": [{"kind": "maze", **item} for item in items]}
    return draft_book(plan_from_data({"title": "Mazes", "section": [section], **top}, folder))


def page_of(svg):
    paths = []
    for turn, (role, rest, data) in enumerate(
        re.findall(r'<path class="(\w+)"(.*?) d="(.*?)"', svg)
    ):
        parse_path(data, pen := RecordingPen())
        steps = [
            (_OPERATORS[name], *((x, -y) for x, y in points))
            for name, points in pen.value
            if name in _OPERATORS
        ]
        width = re.search(r'stroke-width="(.*?)"', rest)
        paint = (None, (0,), float(width[1])) if width else ((0.5 * (role == "hole"),), None, 0)
        for points, closed in polylines(steps, 0):
            paths.append(Path(tuple(points), bounds(points), closed, *paint, turn))
    return Page(1, 1000, 1000, (), (), tuple(paths), ())


def read(svg, title="", is_answer=False):
    page = page_of(svg)
    (parts,) = find_mazes(page)
    return printed_maze(parts, 1, Region(page.box, is_answer, Heading(1, title), (), ()), Job({}))


def printed(draft):
    """Each puzzle and its answer, as the checks read them."""
    kind, design = render_kind("maze"), draft.design
    for maze in make_book(draft).puzzles:
        grid = kind.blocks(maze, frame_for(maze.spec, "Part", design))[0][1].values["grid"]
        answer = kind.answer(maze, design, *tile_space(design, 4)[1:]).figure
        yield read(grid.svg, maze.title), read(answer.svg, maze.title, is_answer=True)


def findings(draft):
    """Those of every check of mazes that needs no picture of the page."""
    puzzles, answers = zip(*printed(draft), strict=True)
    book, job = PrintedBook((), puzzles, answers, dict(enumerate(answers)), {}), job_for(draft)
    checks = [one for one in all_checks() if one.group == "Mazes" and one.scope == "book"]
    assert checks
    return [finding for check in checks for finding in attempt(check, book, job).findings]
