"""Reading and writing users' files without loss."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from gridpress.engine.problems import InputError, Problem

MAX_FILE_BYTES = 50_000_000
# A virus scanner, an indexer or a sync program holds a file for a moment: wait four seconds.
_RETRIES, _PAUSE_SECONDS = 4000, 0.001
_CLOSE_IT = "close it in the program that has it open (a PDF viewer, Excel), and try again."
# What Windows and macOS leave in folders and zip archives. Hidden names cover .DS_Store.
_SYSTEM_NAMES = ("desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r", "__macosx")


class FileInUse(InputError):
    """Another program has one of the files open, and so none was changed."""


def is_system_file(inner: PurePath | str) -> bool:
    """Whether a name, or a path within the user's folder, belongs to the system or an editor."""
    parts = (part.lower() for part in PurePath(inner).parts)
    return any(part.startswith((".", "~$")) or part in _SYSTEM_NAMES for part in parts)


def listed(folder: Path) -> list[Path]:
    """What the user has put in `folder`, in an order that is the same on every system."""
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted((path for path in found if not is_system_file(path.name)), key=str)


def inside(folder: Path, name: str) -> Path | None:
    """The path of `name`, unless it leads out of the book's folder, through a link or otherwise."""
    path = folder / name.replace("\\", "/")
    try:
        return path if path.resolve().is_relative_to(folder.resolve()) else None
    except (OSError, RuntimeError, ValueError):
        return None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        barred = isinstance(error, PermissionError) and not os.path.isdir(path)  # noqa: PTH112
        hint = "close it if another program has it open, and check your rights to it."
        hint = hint if barred else "check the name of the file."
        raise InputError(Problem(str(path), f"cannot be read: {error.strerror}.", hint)) from error
    if len(data) > MAX_FILE_BYTES:
        limit = f"is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB."
        raise InputError(Problem(str(path), limit, "split the file."))
    return data


def unwritable(path: Path, error: OSError) -> InputError:
    hint = "choose a name and a folder that you may write to."
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        hint = "free some space, or choose a folder on another disk."
    return InputError(Problem(str(path), f"cannot be written: {error.strerror}.", hint))


@contextmanager
def _writing(shown: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(shown, error) from error


def _is_in_use(error: OSError) -> bool:
    return isinstance(error, PermissionError) or error.errno == errno.EBUSY


def _retrying(action: Callable[[], object]) -> None:
    for _ in range(_RETRIES):
        try:
            action()
        except OSError as error:
            if not _is_in_use(error):
                raise
            time.sleep(_PAUSE_SECONDS)
        else:
            return
    action()


def discard(partial: Path) -> None:
    """Remove a working file of ours, if it is there. Failing to is no error."""
    with suppress(OSError):
        if not partial.is_symlink() and not os.access(partial, os.W_OK):
            partial.chmod(stat.S_IWRITE)  # Windows does not remove a read-only file
        _retrying(partial.unlink)


@contextmanager
def _replacing(shown: Path) -> Iterator[None]:
    """Windows refuses to replace or remove a file that another program has open."""
    with _writing(shown):
        try:
            yield
        except OSError as error:
            if not _is_in_use(error):
                raise
            message = "cannot be replaced: it is open in another program, or it is read-only."
            raise FileInUse(Problem(str(shown), message, _CLOSE_IT)) from error


class _Change:
    """One file's new content, or its removal. Everything that needs space happens in `prepare`."""

    def __init__(self, path: Path, data: bytes | None, shown: Path | None = None) -> None:
        self._data, self._shown = data, shown or path
        # Write through a link instead of replacing it.
        self._target = path if data is None else path.resolve()
        self._new, self._old = (
            self._target.parent / f".{self._target.name}.{os.getpid()}.{age}.partial"
            for age in ("new", "old")
        )
        self._kept = self._begun = False

    def prepare(self) -> None:
        if self._data is None:
            return
        with _writing(self._shown):
            self._target.parent.mkdir(parents=True, exist_ok=True)
            with self._new.open("wb") as file:
                file.write(self._data)
                file.flush()
                os.fsync(file.fileno())
            if self._target.is_file():
                self._new.chmod(self._target.stat().st_mode)

    def keep_old(self) -> None:
        """Copies the old file, so that it is never missing, even if the process is killed."""
        with _replacing(self._shown):
            if self._target.is_file():
                _retrying(lambda: shutil.copy2(self._target, self._old, follow_symlinks=False))
                self._kept = True

    def apply(self) -> None:
        self._begun = True
        with _replacing(self._shown):
            if self._data is not None:
                _retrying(lambda: self._new.replace(self._target))
            elif self._target.is_file():
                _retrying(self._target.unlink)

    def undo(self) -> list[Problem]:
        # Look at the disk, since Ctrl-C can come between a step and the flag that records it.
        if not self._begun or (self._target if self._data is None else self._new).exists():
            return []
        try:
            if self._kept:
                _retrying(lambda: self._old.replace(self._target))
            elif self._data is not None:
                _retrying(self._target.unlink)
        except OSError:
            message = "could not be put back as it was, so it does not match the files beside it."
            return [Problem(str(self._shown), message, _CLOSE_IT)]
        return []

    def clear(self) -> None:
        discard(self._new)
        discard(self._old)


def write_atomically(path: Path, data: bytes, shown: Path | None = None) -> None:
    """Leave `path` either as it was or holding all of `data`. An error names `shown`, if given."""
    change = _Change(path, data, shown)
    try:
        change.prepare()
        change.apply()
    finally:
        change.clear()


def write_together(files: Mapping[Path, bytes | None]) -> None:
    """Write all of these files or change none. `None` removes a file, if it is there."""
    changes = [_Change(path, data) for path, data in files.items()]
    try:
        for step in (_Change.prepare, _Change.keep_old, _Change.apply):
            for change in changes:
                step(change)
    except BaseException as error:
        if left := [problem for change in reversed(changes) for problem in change.undo()]:
            cause = error.problems if isinstance(error, InputError) else ()
            raise InputError(*cause, *left) from error
        raise
    finally:
        for change in changes:
            change.clear()
