"""Helper processes. This module is light, so that they can start while their parent loads.

They are new interpreters fed through pipes. `multiprocessing` would either fork a program that
has threads, or run a caller's script again. A helper ends when its pipe closes, so none outlives
its parent.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from typing import Self

MAX_PROCESSES = 8  # each takes about 100 MB
_PAGES_A_PROCESS = 20  # fewer are done sooner than a helper starts
_START = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"from {__package__}.page_workers import serve; serve()"
)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool:
    """Use it in a `with` block, for one verification."""

    def __init__(self) -> None:
        self.helpers: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        for helper in self.helpers:
            with suppress(OSError), helper:  # closes its pipes
                pass
        self.helpers.clear()

    def start(self, pages: int) -> Self:
        """Start as many more as a book of this length is worth."""
        wanted = min(cores(), MAX_PROCESSES, pages // _PAGES_A_PROCESS) - 1
        with suppress(OSError):  # no more can be started: go on with those there are
            while len(self.helpers) < wanted:
                helper = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                )
                self.helpers.append(helper)
                assert helper.stdin
                pickle.dump(sys.path, helper.stdin)
                helper.stdin.flush()
        return self

    def stop(self) -> None:
        for helper in self.helpers:
            helper.kill()
        for helper in self.helpers:
            helper.wait()
