"""Comparing an export's pictures with the book that was verified."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product

import pypdfium2

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.report import Report
from gridpress.checks.print_quality import exports
from gridpress.delivery.jobs import job_for
from gridpress.engine.problems import Problem, RuleError
from gridpress.pipeline.prepare import Prepared
from gridpress.render.export.cuts import Cut

_OWN_DESIGN = (
    "a picture keeps nothing of the page around its puzzle, so in your own style.css or "
    "templates, keep each text and its background inside the block `body`; or try without them."
)


def unsound(name: str, fault: str) -> RuleError:
    return RuleError(Problem(name, f"the picture {fault}, so nothing was exported.", _OWN_DESIGN))


@dataclass
class _Pictured:
    """All the pictures of one puzzle, or of its answer."""

    name: str = ""
    pages: list[int] = field(default_factory=list)
    lines: list[exports.TextLine] = field(default_factory=list)


class ExportProof:
    """`drawn` has a page for each cut."""

    def __init__(
        self,
        prepared: Prepared,
        report: Report,
        verified: pypdfium2.PdfDocument,
        drawn: pypdfium2.PdfDocument,
    ) -> None:
        self._job, self._report, self._drawn = job_for(prepared.draft), report, drawn
        self._language = self._job.languages[self._job.language]
        self._image = lru_cache(maxsize=1)(partial(exports.page_image, verified))
        self._lines = lru_cache(maxsize=8)(partial(exports.text_lines, verified))
        self._pictured = defaultdict[tuple[int, bool], _Pictured](_Pictured)

    def place_of(self, cut: Cut, page: int, name: str) -> Box:
        """Checks the picture on this `page` of `drawn`, and returns its box."""
        image, lines = exports.page_image(self._drawn, page), exports.text_lines(self._drawn, page)
        pointers = exports.pointers(self._lines(cut.page), self._language)
        of, whole = (cut.number, cut.is_answer), self._image(cut.page)
        fault = exports.cut_fault(image, whole, self._report, cut.page, of, lines, pointers)
        if fault or not (box := exports.ink_box(image)):
            raise unsound(name, fault)
        own = self._pictured[of]
        own.name = own.name or name
        own.pages.append(cut.page)
        own.lines += lines
        return box

    def require_all(self, grid_only: bool) -> None:
        """Every puzzle and answer has its picture, with the texts that its pages give it."""
        assert self._job.expected, "it has its sources"
        pairs = enumerate(zip(self._report.puzzles, self._job.expected.puzzles, strict=False), 1)
        for (number, (puzzle, ordered)), is_answer in product(pairs, (False, True)):
            own = self._pictured[number, is_answer]
            if not own.pages:
                what = "the answer to puzzle" if is_answer else "puzzle"
                raise unsound(f"{what} {number}", "is missing")
            lines = (line for page in own.pages for line in self._lines(page))
            printed = [line for line in lines if not exports.has_pointer(line, self._language)]
            due = () if grid_only else exports.due_texts(puzzle, ordered, is_answer)
            if text := exports.lost(due, printed, own.lines):
                raise unsound(own.name, f'lacks "{text}"')
