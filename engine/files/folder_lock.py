"""A lock on a folder, for commands that read its files and then rewrite them."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Locks the folder, so that a second command cannot overwrite the first one's change."""
    with ExitStack() as held:
        with suppress(OSError):  # a missing folder is reported by its reader
            if sys.platform == "win32":  # which cannot lock a folder
                from filelock import FileLock

                name = sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
                held.enter_context(FileLock(Path(gettempdir(), f"gridpress-{name}.lock")))
            else:
                import fcntl

                handle = os.open(folder, os.O_RDONLY)
                held.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield
