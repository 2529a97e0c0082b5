"""Finding a book's own style sheet and templates."""

from pathlib import Path

from gridpress.engine.files import inside, listed
from gridpress.engine.problems import InputError, Problem


def own_file(folder: Path | None, name: str) -> Path | None:
    """The book's file of this name, if it has one."""
    if folder is None or not (folder / name).exists():
        return None
    if (path := inside(folder, name)) is None:
        message = "leads out of the book's folder."
        raise InputError(Problem(str(folder / name), message, "copy the file into the book."))
    return path


def own_files(folder: Path | None) -> tuple[str, ...]:
    paths = (folder / name for name in ("style.css", "templates") if folder)
    return tuple(path.name for path in paths if path.is_file() or listed(path))


def restyled(folder: Path | None) -> bool:
    """Whether the book has CSS or templates of its own."""
    return bool(own_files(folder))
