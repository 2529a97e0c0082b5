"""The pages in view, set before the book's other puzzles are made again.

A new page size or seed remakes every puzzle, which takes as long as the book is large. Meanwhile
each of the others is counted as it last was, so a first look may have a page number wrong.
"""

from dataclasses import dataclass, replace
from typing import Any

from gridpress.engine.book import Puzzle
from gridpress.engine.problems import Faults
from gridpress.pipeline.make_puzzles import Made, Task, make_puzzles, needs_making
from gridpress.pipeline.prepare import Draft, Prepared, book_of, tasks_of
from gridpress.render.export.cuts import cuts_of
from gridpress.render.pages.document import Document, compose
from gridpress.render.pages.page_plan import plan_pages

_WORTH = 3  # fewer puzzles are made sooner than the pages are planned twice


@dataclass(frozen=True)
class FirstLook:
    document: Document
    numbers: tuple[int, ...]  # its pages that are set; none of them holds an old puzzle


def _old_puzzles(last: Prepared, unmade: dict[int, Task], viewed: range) -> dict[int, Puzzle]:
    """The previous version of each unmade puzzle that is not on screen, by puzzle number."""
    in_view = {cut.number for cut in cuts_of(last.pages, False) if cut.page in viewed}
    specs = (spec for chapter in last.book.chapters for spec in chapter.specs)
    old: dict[int, Puzzle] = {}
    puzzle: Any
    for number, (spec, puzzle) in enumerate(zip(specs, last.book.puzzles, strict=True), 1):
        if number in unmade and number not in in_view:
            new = unmade[number].planned.spec
            if (new.kind, new.title) == (spec.kind, spec.title):
                old[number] = replace(puzzle, spec=new) if hasattr(puzzle, "spec") else puzzle
    return old


def first_look(draft: Draft, last: Prepared, viewed: range, made: Made) -> FirstLook | None:
    """The pages in view, made ahead of the rest; None if the whole book would be ready as soon.

    What is made here goes into `made`.
    """
    draft.faults.raise_errors()
    draft, design = replace(draft, faults=Faults()), draft.design  # the whole book warns again
    tasks = tasks_of(draft)
    draft.faults.raise_errors()
    unmade = {n: task for n, task in enumerate(tasks, 1) if needs_making(task, design.plan, made)}
    old = _old_puzzles(last, unmade, viewed)
    if len(old) < _WORTH:
        return None
    wanted = [task for number, task in enumerate(tasks, 1) if number not in old]
    new = iter(make_puzzles(wanted, design.plan, made, draft.faults))
    book = book_of(draft, [old.get(n) or next(new) for n in range(1, len(tasks) + 1)])
    pages = plan_pages(book, design)
    outdated = {cut.page for cut in cuts_of(pages, False) if cut.number in old}
    numbers = tuple(n for n in viewed if 1 <= n <= len(pages.pages) and n not in outdated)
    return FirstLook(compose(book, design, pages, only=numbers), numbers) if numbers else None
