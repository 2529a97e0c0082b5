"""Hidden folders for work in progress, kept in the user's own folder and not in the system's."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir

from gridpress.engine.files import unwritable

_NAME = re.compile(r"\.gridpress-(\d{1,9})-[0-9a-f]{8}")


def _clear_abandoned(parent: Path) -> None:
    """Removes the scratch folders of processes that were killed."""
    for path in parent.glob(".gridpress-*"):
        if (name := _NAME.fullmatch(path.name)) and int(name[1]) != os.getpid():
            from psutil import pid_exists  # slow to load, and seldom needed

            if not pid_exists(int(name[1])):
                shutil.rmtree(path, ignore_errors=True)


def scratch_name(parent: Path) -> Path:
    """A path for a new scratch folder: in `parent`, or in the system's if that is read-only."""
    if parent.is_dir() and not os.access(parent, os.W_OK):
        parent = Path(gettempdir())
    _clear_abandoned(parent)
    return parent / f".gridpress-{os.getpid()}-{secrets.token_hex(4)}"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A scratch folder, removed afterwards. `parent` is never created: the book may have moved."""
    folder = scratch_name(parent)
    try:
        folder.mkdir(0o700)
    except OSError as error:
        raise unwritable(parent, error) from error
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def scratch_file(parent: Path, name: str, data: bytes) -> Iterator[Path]:
    with scratch_folder(parent) as folder:
        try:
            (folder / name).write_bytes(data)
        except OSError as error:
            raise unwritable(parent, error) from error
        yield folder / name
