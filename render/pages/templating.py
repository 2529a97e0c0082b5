"""Templates and style sheets: a book's own over ours, in Jinja2's sandbox."""

import traceback
from collections.abc import Mapping
from pathlib import Path, PurePath
from types import CodeType
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, PrefixLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from gridpress.engine.files.own_design import own_file
from gridpress.engine.files.text import read_text
from gridpress.engine.problems import InputError, Problem
from gridpress.render.pages.overrides import FOLDERS


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A path's methods would open any file on the computer.
        return not isinstance(value, PurePath) and super().is_safe_attribute(obj, attr, value)


class _Compiled(BytecodeCache):
    """A cache of compiled templates: compiling takes longer than filling a whole book."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._kept.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.checksum, bucket.code


_COMPILED = _Compiled()


class Templates:
    def __init__(self, folder: Path | None, shared: Mapping[str, Any]) -> None:
        def own(name: str) -> tuple[str, str, None] | None:
            path = own_file(folder, f"templates/{name}")
            return (read_text(path), str(path), None) if path else None

        ours = FileSystemLoader(FOLDERS)
        self._own = str(folder / "templates") if folder else None
        self._jinja = _Sandbox(
            loader=ChoiceLoader([FunctionLoader(own), ours, PrefixLoader({"gridpress": ours})]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self._jinja.filters["pt"] = lambda length: f"{length:.2f}pt"
        self._jinja.globals.update(shared, fill=lambda *called: Markup(self.fill(*called)))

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
            hint = (
                f'correct it. To build on ours, start it with {{% extends "gridpress/{name}" %}}.'
            )
            raise InputError(
                Problem(f"{own[-1].filename}:{own[-1].lineno}", message, hint)
            ) from error
