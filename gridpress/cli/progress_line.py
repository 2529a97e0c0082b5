"""Showing on stderr how far a command has come, once it has taken a while."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import TextIO

# Seconds before the first line, and between lines. A log keeps each line; a terminal reuses one.
_IN_A_TERMINAL, _IN_A_LOG = (1.0, 0.2), (5.0, 5.0)


class ProgressLine:
    def __init__(
        self, stream: TextIO | None = None, clock: Callable[[], float] = monotonic
    ) -> None:
        self._stream, self._clock, self._shown = stream or sys.stderr, clock, 0
        self._wait, self._every = _IN_A_TERMINAL if self._stream.isatty() else _IN_A_LOG
        self._work, self._due = "", 0.0

    def __call__(self, work: str, done: int, total: int) -> None:
        if work != self._work:
            self._work, self._due = work, self._clock() + self._wait
        if done == total:
            self.clear()
        elif self._clock() >= self._due:
            self._due, line = self._clock() + self._every, f"{work}: {done} of {total}"
            if self._stream.isatty():
                self._shown = max(self._shown, len(line))
                print(f"\r{line:{self._shown}}", end="", file=self._stream, flush=True)
            else:
                print(line, file=self._stream, flush=True)

    def clear(self) -> None:
        if self._shown:
            print(f"\r{'':{self._shown}}\r", end="", file=self._stream, flush=True)
        self._shown = 0
