"""The files with which a book goes over our templates and style sheets."""

from pathlib import Path

from gridpress.engine.files import inside, listed
from gridpress.engine.problems import InputError, Problem, did_you_mean

FOLDER = Path(__file__).parents[1] / "templates"  # ours
FOLDERS = (FOLDER, *sorted(FOLDER.parent.glob("kinds/*/templates")))  # with each kind's


def own_file(folder: Path | None, name: str) -> Path | None:
    """The book's file of this name, if it has one."""
    if folder is None or not (folder / name).exists():
        return None
    if (path := inside(folder, name)) is None:
        message = "leads out of the book's folder."
        raise InputError(Problem(str(folder / name), message, "copy the file into the book."))
    return path


def our_templates() -> dict[str, Path]:
    return dict(sorted((path.name, path) for each in FOLDERS for path in each.glob("*.html")))


def stray_templates(folder: Path | None) -> list[Problem]:
    """A misnamed template would be ignored without a word."""
    ours = our_templates()
    own = listed(folder / "templates") if folder else []
    message = "replaces none of Gridpress's templates (a file of your own macros starts with _)."
    return [
        Problem(str(path), message, did_you_mean(path.name, ours))
        for path in own
        if path.name not in ours and not path.name.startswith("_")
    ]


def own_files(folder: Path | None) -> tuple[str, ...]:
    paths = (folder / name for name in ("style.css", "templates") if folder)
    return tuple(path.name for path in paths if path.is_file() or listed(path))


def restyled(folder: Path | None) -> bool:
    """Whether the book has CSS or templates of its own."""
    return bool(own_files(folder))
