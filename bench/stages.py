"""One build's stages, one after another, in seconds: `stages.py BOOK OUT`.

A real build overlaps several of them, so they add up to more than it takes.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

seconds: dict[str, float] = {}


@contextmanager
def stage(name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    seconds[name] = time.perf_counter() - started


with stage("loading Python modules"):
    from gridpress.delivery.build import deliver
    from gridpress.pipeline.options import Options
    from gridpress.pipeline.prepare import Prepared, draft_book, make_book
    from gridpress.pipeline.sources import load_source
    from gridpress.render.pages.document import compose
    from gridpress.render.pages.page_plan import plan_pages
    from gridpress.render.pdf.chromium import Chromium
    from gridpress.render.pdf.finish import finish
with stage("reading the sources and choosing words"):
    draft = draft_book(load_source(Path(sys.argv[1]), Options()))
with stage("placing and proving"):
    book = make_book(draft)
with stage("planning pages and filling templates"):
    pages = plan_pages(book, draft.design)
    document = compose(book, draft.design, pages, False)
with stage("starting the browser and printing a page"):
    chromium = Chromium()
    chromium.print(document, [1])
with stage("printing"), chromium:
    runs = chromium.print(document)
with stage("binding the PDF"):
    pdf = finish(runs, len(document.pages), document.size)
with stage("verifying and writing the reports"):
    assert deliver(Prepared(draft, book, pages), pdf, Path(sys.argv[2])).ok
print(json.dumps(seconds))
