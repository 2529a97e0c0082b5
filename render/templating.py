"""Templates and style sheets: a book's own over ours, in Jinja2's sandbox."""

import traceback
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, PrefixLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gridpress.engine.files import inside
from gridpress.engine.problems import InputError, Problem, did_you_mean
from gridpress.engine.wordfiles import read_text

FOLDER = Path(__file__).parent / "templates"


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A path's methods would open any file on the computer.
        return not isinstance(value, PurePath) and super().is_safe_attribute(obj, attr, value)


def own_file(folder: Path | None, name: str) -> Path | None:
    """The book's file of this name, if it has one."""
    if folder is None or not (folder / name).exists():
        return None
    if (path := inside(folder, name)) is None:
        message = "leads out of the book's folder."
        raise InputError(Problem(str(folder / name), message, "copy the file into the book."))
    return path


def stray_templates(folder: Path | None) -> list[Problem]:
    """A misnamed template would be ignored without a word."""
    ours = sorted(path.name for path in FOLDER.glob("*.html"))
    own = sorted((folder / "templates").glob("[!_.]*")) if folder else []
    message = "replaces none of Gridpress's templates (a file of your own macros starts with _)."
    return [
        Problem(str(path), message, did_you_mean(path.name, ours))
        for path in own
        if path.name not in ours
    ]


class Templates:
    def __init__(self, folder: Path | None, shared: Mapping[str, Any]) -> None:
        def own(name: str) -> tuple[str, str, None] | None:
            path = own_file(folder, f"templates/{name}")
            return (read_text(path), str(path), None) if path else None

        ours = FileSystemLoader(FOLDER)
        self._own = str(folder / "templates") if folder else None
        self._jinja = _Sandbox(
            loader=ChoiceLoader([FunctionLoader(own), ours, PrefixLoader({"gridpress": ours})]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters["pt"] = lambda length: f"{length:.2f}pt"
        self._jinja.globals.update(shared)

    def fill(self, name: str, values: Mapping[str, Any]) -> str:
        try:
            return self._jinja.get_template(name).render(values)
        except InputError:
            raise
        except Exception as error:  # a user's template can raise anything
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if self._own and frame.filename.startswith(self._own)]
            if not own:
                raise
            message = f"this template cannot be filled: {type(error).__name__}: {error}."
            hint = f'mend it. To build on ours, start it with {{% extends "gridpress/{name}" %}}.'
            raise InputError(
                Problem(f"{own[-1].filename}:{own[-1].lineno}", message, hint)
            ) from error
