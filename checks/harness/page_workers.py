"""Shares the pages among the cores. Whatever a helper fails to deliver is done here instead."""

import gc
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from gridpress.checks.harness.check import all_checks
from gridpress.checks.harness.inspection import Inspected, inspector
from gridpress.checks.harness.printed import Job
from gridpress.checks.harness.worker_pool import WorkerPool
from gridpress.checks.reading.pdf.errors import UnreadablePdf
from gridpress.checks.reading.pdf.reader import Pdf, open_pdf

_AHEAD = 3  # pages sent at a time, so that a helper never waits for its parent


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A page is thousands of tuples and no cycles; looking for them takes a tenth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def serve() -> None:
    """A helper's life."""
    orders, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with _seldom_collecting():
        all_checks()  # loaded before there is anything to do
        path, job, thumbnails = pickle.load(orders)
        with open_pdf(path) as pdf, inspector(pdf, path, job, thumbnails) as inspect:
            result = None  # the first says that it is ready
            while True:
                pickle.dump(result, results)
                results.flush()
                result = inspect(pickle.load(orders))


def _take(waiting: deque[int]) -> Iterator[int]:
    with suppress(IndexError):
        while True:
            yield waiting.popleft()


def _feed(
    helper: subprocess.Popen[bytes], task: object, waiting: deque[int], done: dict[int, Inspected]
) -> None:
    orders, results = helper.stdin, helper.stdout
    assert orders and results

    def send(message: object) -> None:
        pickle.dump(message, orders)
        orders.flush()

    def receive() -> None:
        page: Inspected = pickle.load(results)
        done[page.summary.number] = page

    with suppress(Exception):  # the helper has ended, and its pages are still missing from `done`
        send(task)
        pickle.load(results)
        sent = 0
        for number in _take(waiting):
            send(number)
            sent += 1
            if sent >= _AHEAD:
                receive()
        for _ in range(min(sent, _AHEAD - 1)):
            receive()


@contextmanager
def _feeding(
    workers: WorkerPool, task: object, waiting: deque[int], done: dict[int, Inspected]
) -> Iterator[None]:
    feeders = [
        threading.Thread(target=_feed, args=(helper, task, waiting, done), daemon=True)
        for helper in workers.helpers
    ]
    try:
        for feeder in feeders:
            feeder.start()
        yield
    finally:
        workers.stop()
        for feeder in feeders:
            if feeder.is_alive():
                feeder.join()


def inspect_pages(
    pdf: Pdf,
    path: Path,
    job: Job,
    thumbnails: bool,
    progress: Callable[[int, int], None],
    numbers: Sequence[int] = (),
    workers: WorkerPool | None = None,
) -> list[Inspected]:
    """These pages or all, in order. `progress` is called in this thread only."""
    numbers = numbers or range(1, len(pdf) + 1)
    # The answers take longest. With light pages last, little is done twice at the end.
    waiting = deque(reversed(numbers))
    done: dict[int, Inspected] = {}
    workers = workers or WorkerPool()
    with (
        workers.start(len(numbers)),
        _seldom_collecting(),
        _feeding(workers, (path.absolute(), job, thumbnails), waiting, done),
        inspector(pdf, path, job, thumbnails) as inspect,
    ):
        progress(0, len(numbers))
        with suppress(UnreadablePdf):  # raised again below, and then for the first bad page
            for number in _take(waiting):
                done[number] = inspect(number)
                progress(len(done), len(numbers))
        waiting.clear()
        # No helper is waited for: one that hangs has only the few pages that it was sent.
        for number in numbers:
            if number not in done:
                done[number] = inspect(number)
    progress(len(numbers), len(numbers))
    return [done[number] for number in numbers]
