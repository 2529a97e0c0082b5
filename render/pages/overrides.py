"""The files with which a book overrides our templates and style sheets."""

from pathlib import Path

from gridpress.engine.files import listed
from gridpress.engine.problems import Problem, did_you_mean

FOLDER = Path(__file__).parents[1] / "templates"  # ours
FOLDERS = (FOLDER, *sorted(FOLDER.parent.glob("kinds/*/templates")))  # with each kind's


def our_templates() -> dict[str, Path]:
    return dict(sorted((path.name, path) for each in FOLDERS for path in each.glob("*.html")))


def stray_templates(folder: Path | None) -> list[Problem]:
    """Problems for misnamed templates, which would otherwise be silently ignored."""
    ours = our_templates()
    own = listed(folder / "templates") if folder else []
    message = "replaces none of Gridpress's templates (a file of your own macros starts with _)."
    return [
        Problem(str(path), message, did_you_mean(path.name, ours))
        for path in own
        if path.name not in ours and not path.name.startswith("_")
    ]
