"""A book's folder as the editor changes it: all or nothing, never unseen, and with an undo."""

import hashlib
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from gridpress.engine.files import inside, read_bytes, write_together
from gridpress.engine.problems import InputError, Problem
from gridpress.web.preview.saves import is_source

_STEPS = 100  # that can be undone
_COMPARED_BYTES = 1_000_000  # a larger file counts as changed when its date does

Files = Mapping[Path, bytes | None]  # None: there is no such file


class Conflict(InputError):
    """The files are not those that the page showed."""


@dataclass(frozen=True)
class Step:
    label: str
    before: Files
    after: Files


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def _conflict(where: str) -> Conflict:
    message = "was changed by another program or tab, so your change was not saved."
    return Conflict(Problem(where, message, "look at it as it is, and make the change again."))


class BookFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._turn, self._seen = threading.Lock(), ""

    def file(self, name: str | Path) -> Path:
        if path := inside(self.path, str(name)):
            return path
        message = "leads out of the book's folder."
        raise InputError(Problem(str(name), message, "copy the file into the book."))

    def _sources(self) -> Iterator[Path]:
        for top, folders, names in os.walk(self.path):
            inner = Path(top).relative_to(self.path)
            folders[:] = sorted(name for name in folders if is_source(inner / name))
            yield from (Path(top, name) for name in sorted(names) if is_source(inner / name))

    def revision(self, dated: bool = False) -> str:
        """A name that changes whenever any source does; if `dated`, even if it is changed back."""
        digest = hashlib.sha256(os.fsencode(self.path))
        for path in self._sources():
            with suppress(OSError, InputError):  # gone meanwhile, or a link out of the folder
                facts = self.file(path).stat()
                small = not dated and path.is_file() and facts.st_size < _COMPARED_BYTES
                digest.update(os.fsencode(f"\0{path}\0{facts.st_size}\0"))
                digest.update(path.read_bytes() if small else str(facts.st_mtime_ns).encode())
        return digest.hexdigest()[:20]

    @contextmanager
    def turn(self, seen: str) -> Iterator[None]:
        """Locks the folder for one change, asked for by a page that shows the revision `seen`."""
        with self._turn:
            self._seen = seen
            self._refuse_unseen()
            yield

    def _refuse_unseen(self) -> None:
        if self.revision() != self._seen:
            raise _conflict("The book")

    def commit(self, label: str, files: Files) -> None:
        """Writes the files as one undoable step. Call it within `turn`."""
        before = {path: _content(self.file(path)) for path in files}
        self._refuse_unseen()  # working out the change took time
        self._write(before, files)
        self._record(Step(label, before, files))

    @contextmanager
    def recording(self, label: str, path: Path) -> Iterator[None]:
        """Makes the pipeline's own write of a file an undoable step. Use it within `turn`."""
        before = _content(self.file(path))
        yield
        self._record(Step(label, {path: before}, {path: _content(path)}))

    def _record(self, step: Step) -> None:
        if step.before != step.after:
            self.done, self.undone = [*self.done[1 - _STEPS :], step], []

    def undo(self) -> None:
        if self.done:
            self._refuse_changed(self.done[-1].after, "undone")
            self._write(self.done[-1].after, self.done[-1].before)
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._refuse_changed(self.undone[-1].before, "redone")
            self._write(self.undone[-1].before, self.undone[-1].after)
            self.done.append(self.undone.pop())

    def _refuse_changed(self, left: Files, verb: str) -> None:
        """Refuses if another program has changed the files since. Trying again will not help."""
        for path in left:
            if _content(self.file(path)) != left[path]:
                name = path.relative_to(self.path).as_posix()
                message = f"this cannot be {verb}: another program has changed {name} since."
                raise Conflict(Problem("", message, "make the change yourself, to keep both."))

    def _write(self, old: Files, new: Files) -> None:
        for path in old:
            if _content(self.file(path)) != old[path]:
                raise _conflict(str(path))
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError(Problem(str(path), "is read-only.", "allow writing to it."))
        write_together({path: data for path, data in new.items() if data != old[path]})
        for path in (path for path in new if new[path] is None):
            with suppress(OSError):  # a folder goes with its last file
                for parent in path.relative_to(self.path).parents[:-1]:
                    (self.path / parent).rmdir()
