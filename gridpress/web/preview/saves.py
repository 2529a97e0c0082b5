"""Noticing that a book's sources were saved."""

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

import watchfiles

from gridpress.engine.files import is_system_file
from gridpress.engine.problems import InputError, Problem

_QUIET_MS = 20  # an editor's save is several events; it is over after this long
_LONGEST_MS = 400
_LOOK_MS = 100  # between looks at whether the folder is still the same one


def is_source(inner: Path) -> bool:
    """Whether a path in the book's folder is a source: not built, nor a program's own file."""
    built = inner.parts[:1] == ("build",)
    return not (built or is_system_file(inner) or inner.name.endswith("~"))


def _folder_of(source: Path) -> tuple[Path, int] | None:
    """The folder to watch and its inode, since a watch follows a folder that is moved away."""
    try:
        source = source.resolve()
        folder = source if source.is_dir() else source.parent
        return folder, folder.stat().st_ino
    except OSError:
        return None


class Saves:
    """Within a `with` block: an empty set once the watch has begun, then the files of each save."""

    def __init__(self, source: Path | None) -> None:
        self._source = source  # none: a book that flags alone describe, which is drawn once
        self._news = threading.Condition()
        self._saved: set[Path] | None = None if source else set()
        self._error: InputError | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_watch, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._thread.join()

    def __iter__(self) -> Iterator[set[Path]]:
        while not self._stopped.is_set():
            with self._news:
                self._news.wait_for(self.waiting, 1)  # on Windows, Ctrl-C cannot end a wait
                saved, self._saved = self._saved, None
            if self._error:
                raise self._error
            if saved is not None:
                yield saved

    def waiting(self) -> bool:
        """Whether a save is waiting, so that whatever is being drawn is already out of date."""
        return self._saved is not None or self._stopped.is_set()

    def stop(self) -> None:
        with self._news:
            self._stopped.set()
            self._news.notify_all()

    def _add(self, paths: Iterable[Path]) -> None:
        with self._news:
            self._saved = {*(self._saved or ()), *paths}
            self._news.notify_all()

    def _keep_watch(self) -> None:
        source, again = self._source, False
        while source and not self._stopped.is_set():
            watched = _folder_of(source)
            try:
                if watched:
                    self._watch(source, watched, again)
                else:
                    self._add(())
                    while not _folder_of(source) and not self._stopped.wait(_LOOK_MS / 1000):
                        pass
            except (OSError, RuntimeError) as error:
                if _folder_of(source) == watched and not isinstance(error, FileNotFoundError):
                    hint = "set WATCHFILES_FORCE_POLLING=1 and try again."
                    problem = Problem(str(source), f"cannot be watched: {error}.", hint)
                    self._error = InputError(problem)
                    self.stop()
            again = True

    def _watch(self, source: Path, watched: tuple[Path, int], again: bool) -> None:
        """Watches the folder until another has taken its place."""
        folder, name = watched[0], source.resolve().name
        whole = source.is_dir() or name == "book.toml"

        def matters(_: watchfiles.Change, path: str) -> bool:
            inner = Path(path).relative_to(folder)
            return is_source(inner) and (whole or inner.parts in ((name,), ()))

        # A file's folder is watched, since editors save by putting a new file in its place.
        events = watchfiles.watch(
            folder,
            watch_filter=matters,
            recursive=whole,
            step=_QUIET_MS,
            debounce=_LONGEST_MS,
            rust_timeout=_LOOK_MS,
            yield_on_timeout=True,
            stop_event=self._stopped,
            ignore_permission_denied=True,
        )
        for turn, changes in enumerate(events):
            if _folder_of(source) != watched or (watchfiles.Change.deleted, str(folder)) in changes:
                return
            if again and whole and not turn:  # any file of the new folder may differ
                self._add(p for p in folder.rglob("*") if is_source(p.relative_to(folder)))
            elif changes or not turn:
                self._add(Path(path) for _, path in changes)
