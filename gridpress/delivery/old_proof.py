"""After a build that did not finish, the proof of an earlier one says that it is out of date."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from gridpress.delivery.build import folder_lock
from gridpress.engine.files import FileInUse
from gridpress.engine.problems import GridpressError, grouped
from gridpress.pipeline.outputs import FileInTheWay, Outputs, is_ours


def marking_old_proof(folder: Path) -> AbstractContextManager[None]:
    """Wraps a whole build into `folder`, and marks the old proof as outdated if the build fails."""
    return marking_outdated(folder / "proof.html", folder_lock(folder))


@contextmanager
def marking_outdated(proof: Path, lock: AbstractContextManager[None]) -> Iterator[None]:
    """Holds `lock` while it marks. `verify --html` has none: that folder is not ours to lock."""
    earlier = _identity(proof)
    try:
        yield
    except (FileInUse, FileInTheWay):
        raise  # all files or none, and this proof still belongs to the PDF beside it
    except BaseException as error:
        problems = error.problems if isinstance(error, GridpressError) else ()
        # The build's own error is the one to report, and a folder in use is the other build's.
        with suppress(GridpressError, OSError):
            is_earlier = earlier and _identity(proof) == earlier  # or else this build wrote it
            if is_earlier and is_ours(proof):
                with lock:
                    _mark(proof, [str(problem) for problem in grouped(problems)])
        raise


def _identity(proof: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = proof.stat()
        return status.st_ino, status.st_mtime_ns
    return None


def _mark(proof: Path, reasons: list[str]) -> None:
    from gridpress.checks.reporters.proof import as_old_proof

    if marked := as_old_proof(proof.read_bytes(), reasons):
        try:
            Outputs().write({proof: marked})
        except GridpressError:  # the disk is full; no proof is better than one that misleads
            proof.unlink()
