"""Waiting for sources to be saved, and showing the result."""

import gc
import time
from collections.abc import Collection, Iterator
from pathlib import Path

import watchfiles

from gridpress.engine.problems import GridpressError, InputError, Problem, counted
from gridpress.preview.live import LiveBook
from gridpress.preview.state import PreviewState

_QUIET_MS = 20  # an editor's save is several events; it is over after this long
_LONGEST_MS = 400


def _saves(source: Path) -> Iterator[set[Path]]:
    """First an empty set, once the watch has begun, and then the files of each save."""
    source = source.resolve()
    folder = source if source.is_dir() else source.parent
    whole = source.is_dir() or source.name == "book.toml"

    def is_source(_: watchfiles.Change, name: str) -> bool:
        parts = Path(name).relative_to(folder).parts
        ours = parts[:1] == ("build",) or any(part.startswith((".", "~$")) for part in parts)
        return not ours and not name.endswith("~") and (whole or parts == (source.name,))

    # A file's folder is watched, since editors save by putting a new file in its place.
    events = watchfiles.watch(
        folder,
        watch_filter=is_source,
        recursive=whole,
        step=_QUIET_MS,
        debounce=_LONGEST_MS,
        rust_timeout=_LONGEST_MS // 4,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    try:
        for turn, changes in enumerate(events):
            if changes or not turn:
                yield {Path(name) for _, name in changes}
    except (OSError, RuntimeError) as error:
        hint = "set WATCHFILES_FORCE_POLLING=1 and try again."
        raise InputError(Problem(str(folder), f"cannot be watched: {error}.", hint)) from error


def _redraw(book: LiveBook, shown: PreviewState, saved: Collection[Path]) -> tuple[int, str]:
    """The count of pages drawn, and the verdict. Whatever goes wrong is shown, and ends nothing."""
    try:
        for proof in book.refresh(saved, shown.in_view):
            verdict = shown.show(proof)
        return len(proof.changed), verdict
    except GridpressError as error:
        return 0, f"{error}\n{shown.show_broken(error.problems)}"
    except Exception as error:
        message = f"the preview failed ({type(error).__name__}: {error})."
        problem = Problem("", message, "this is a fault in Gridpress; please report it.")
        return 0, f"{problem}\n{shown.show_broken([problem])}"


def _no_saves() -> Iterator[set[Path]]:
    """A book that flags alone describe is drawn once."""
    yield set()
    while True:
        time.sleep(1)


def watch(source: Path | None, book: LiveBook, shown: PreviewState) -> Iterator[str]:
    """Redraws for ever, and yields what to say in the terminal."""
    last = ""
    for saved in _saves(source) if source else _no_saves():
        drawn, verdict = _redraw(book, shown, saved)
        if drawn or verdict != last:  # or a log kept in the book's folder would set it off again
            yield f"Drew {counted(drawn, 'page')}. {verdict}" if drawn else verdict
        last = verdict
        # Tidy up while nobody waits, and spare the next save a walk through every kept page.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
