"""Shares the pages among the cores."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from gridpress.checks.model.printed import Job
from gridpress.checks.reading.pdf.reader import Pdf, open_pdf
from gridpress.checks.runner.inspection import Inspected, inspector
from gridpress.checks.runner.page_pool import PagePool
from gridpress.checks.runner.registry import all_checks


@contextmanager
def _less_garbage_collection() -> Iterator[None]:
    """Collects garbage less often: pages have no cycles, and it takes a tenth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def preload() -> None:
    with _less_garbage_collection():
        all_checks()


@contextmanager
def _open_inspector(path: Path, job: Job, thumbnails: bool) -> Iterator[Callable[[int], Inspected]]:
    with (
        _less_garbage_collection(),
        open_pdf(path) as pdf,
        inspector(pdf, path, job, thumbnails) as inspect,
    ):
        yield inspect


def inspect_pages(
    pdf: Pdf,
    path: Path,
    job: Job,
    thumbnails: bool,
    progress: Callable[[int, int], None],
    numbers: Sequence[int] = (),
    workers: PagePool | None = None,
) -> list[Inspected]:
    """These pages or all, in order. `progress` is called in this thread only."""
    numbers = numbers or range(1, len(pdf) + 1)
    in_a_helper = partial(_open_inspector, path.absolute(), job, thumbnails)
    with (
        (workers or PagePool()).start(len(numbers)) as pool,
        _less_garbage_collection(),
        inspector(pdf, path, job, thumbnails) as inspect,
    ):
        # The answers come last and take longest, so little is done twice at the end.
        return pool.share(inspect, numbers, in_a_helper, progress)
