"""The remedy for a worksheet with more versions than its puzzles have."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import (
    GridpressError,
    KeyChange,
    Problem,
    Remedy,
    command_line,
    counted,
)
from gridpress.engine.progress import listening
from gridpress.pipeline.make_puzzles import Made
from gridpress.pipeline.prepare import prepare

Versions = Callable[[int], Plan]  # the worksheet, with that many


def _most(load: Versions, asked: int) -> int:
    """The most versions that can be made, by bisection: a version does not depend on later ones."""
    made: Made = {}

    def is_refused(versions: int) -> bool:
        try:
            prepare(load(versions), made=made)
        except GridpressError:
            return True
        return False

    with listening(lambda *_: None):
        return bisect_left(range(1, asked), True, key=is_refused)


@contextmanager
def with_fewer_versions(load: Versions, asked: int, command: Sequence[str] = ()) -> Iterator[None]:
    """Ends an error with the most versions that can be made. `command` lacks only --versions."""
    try:
        yield
    except GridpressError as error:
        if any(one.key != "versions" for one in error.problems) or not (most := _most(load, asked)):
            raise
        label = f"ask for {counted(most, 'version')}"
        remedy = Remedy(label, (KeyChange((), "versions", most),))
        hint = f"{label}:\n    {command_line([*command, '--versions', str(most)])}"
        closing = Problem("", "there are too many versions.", hint, "versions", (remedy,))
        raise type(error)(*(replace(one, hint="") for one in error.problems), closing) from None
