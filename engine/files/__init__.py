"""Reading and writing users' files without loss."""

import os
from pathlib import Path

from gridpress.engine.problems import InputError, Problem

MAX_FILE_BYTES = 50_000_000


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
        raise InputError(
            Problem(str(path), f"cannot be read: {error.strerror}.", "check the name of the file.")
        ) from error
    if len(data) > MAX_FILE_BYTES:
        limit = f"is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB."
        raise InputError(Problem(str(path), limit, "split the file."))
    return data


def unwritable(path: Path, error: OSError) -> InputError:
    hint = "free some space or choose a folder that you may write to."
    return InputError(Problem(str(path), f"cannot be written: {error.strerror}.", hint))


def write_atomically(path: Path, data: bytes, shown: Path | None = None) -> None:
    """Leave `path` either as it was or holding all of `data`. An error names `shown`, if given."""
    target = path.resolve()  # write through a link instead of replacing it
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                partial.chmod(target.stat().st_mode)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(shown or path, error) from error
