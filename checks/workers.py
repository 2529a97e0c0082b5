"""Shares the pages among the cores.

Helpers are new interpreters fed through pipes. `multiprocessing` would either fork a program that
has threads, or run a caller's script again. A helper ends when its pipe closes, so none outlives
its parent, and whatever one fails to deliver is done here instead.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gridpress.checks.inspection import Inspected, inspector
from gridpress.checks.pdf.errors import UnreadablePdf
from gridpress.checks.pdf.reader import Pdf, open_pdf
from gridpress.checks.printed import Job

MAX_PROCESSES = 8  # each takes about 100 MB
_PAGES_A_PROCESS = 20  # fewer are done sooner than a helper starts
_AHEAD = 3  # pages sent at a time, so that a helper never waits for its parent
_START = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"from {__name__} import serve; serve()"
)


def serve() -> None:
    """A helper's life."""
    orders, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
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
        send(sys.path)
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
def _helper(
    task: object, waiting: deque[int], done: dict[int, Inspected]
) -> Iterator[threading.Thread]:
    helper = subprocess.Popen(
        [sys.executable, "-P", "-c", _START],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    feeder = threading.Thread(target=_feed, args=(helper, task, waiting, done), daemon=True)
    try:
        feeder.start()
        yield feeder
    finally:
        helper.kill()
        helper.wait()
        if feeder.is_alive():
            feeder.join()
        with suppress(OSError), helper:  # closes the pipes
            pass


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def inspect_pages(
    pdf: Pdf,
    path: Path,
    job: Job,
    thumbnails: bool,
    progress: Callable[[int, int], None],
    numbers: Sequence[int] = (),
) -> list[Inspected]:
    """These pages or all, in order. `progress` is called in this thread only."""
    numbers = numbers or range(1, len(pdf) + 1)
    waiting = deque(numbers)
    done: dict[int, Inspected] = {}
    task = path.absolute(), job, thumbnails
    with ExitStack() as stack:
        feeders = []
        with suppress(OSError):  # no more processes can be started: go on with those there are
            for _ in range(min(cores(), MAX_PROCESSES, len(numbers) // _PAGES_A_PROCESS) - 1):
                feeders.append(stack.enter_context(_helper(task, waiting, done)))
        inspect = stack.enter_context(inspector(pdf, path, job, thumbnails))
        progress(0, len(numbers))
        with suppress(UnreadablePdf):  # raised again below, and then for the first bad page
            for number in _take(waiting):
                done[number] = inspect(number)
                progress(len(done), len(numbers))
        waiting.clear()
        for feeder in feeders:
            if len(done) < len(numbers):
                feeder.join()
        for number in numbers:
            if number not in done:
                done[number] = inspect(number)
        progress(len(numbers), len(numbers))
    return [done[number] for number in numbers]
