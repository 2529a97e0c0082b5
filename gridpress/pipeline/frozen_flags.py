"""The flags that a book was frozen with, which its lock keeps for every later build."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridpress.engine.load_plan import load_plan
from gridpress.engine.plan.lock_head import LOCK_NAME, lock_head
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import InputError, Problem, command_line
from gridpress.pipeline.options import Options, checked, is_given, with_options

_OPPOSITES = {"pdfx": "no_pdfx", "no_pdfx": "pdfx"}


def _given(options: Options) -> dict[str, Any]:
    return {name: value for name, value in vars(options).items() if is_given(value)}


def _locked(folder: Path | None) -> dict[str, Any]:
    """By the names of `Options`."""
    problems: list[Problem] = []
    if not folder or not (head := lock_head(folder, problems)):
        return {}
    table, flags = head.table("flags"), dict[str, Any]()
    for name, unset in vars(Options()).items():
        if table.raw(name) is None:
            continue
        if name == "earlier":
            flags[name] = [Path(os.path.normpath(folder / path)) for path in table.texts(name)]
        elif name == "seed":
            flags[name] = table.get(name, 0)
        else:
            flags[name] = table.get(name, "" if unset is None else unset)
    table.finish()
    if problems:
        raise InputError(*problems)
    try:
        checked(Options(**flags))
    except InputError as error:
        where = table.where()
        placed = (replace(p, where=where, message=f"{p.where} {p.message}") for p in error.problems)
        raise InputError(*placed) from None
    return flags


def _under(options: Options, locked: dict[str, Any]) -> dict[str, Any]:
    """The locked flags that `options` leave in force."""
    given = _given(options)
    return {
        n: own for n, own in locked.items() if n not in given and _OPPOSITES.get(n) not in given
    }


def with_frozen_flags(plan: Plan, options: Options) -> Plan:
    """`with_options`, where the command's flags go over the lock's, and those over book.toml."""
    if not plan.folder or not (flags := _under(options, _locked(plan.folder))):
        return with_options(plan, options)
    lock = plan.folder / LOCK_NAME
    shown = command_line(Options(**flags).flags()).removeprefix("gridpress ")
    note = f"{lock} keeps the flags that it was frozen with, which go over book.toml: {shown}"
    plan = replace(plan, notes=(*plan.notes, note))
    # The puzzles are settled, so a reprint does not need the earlier volumes.
    for gone in [path for path in flags.get("earlier", ()) if not path.is_file()]:
        flags["earlier"].remove(gone)
        message = f"this edition was frozen after {gone}, which is not there to compare it with."
        hint = "give its new place to `freeze` with --earlier, or take it out of the lock's flags."
        missing = Problem(str(lock), message, hint, check="series-repeat", subject=gone.name)
        plan = replace(plan, warnings=(*plan.warnings, missing))
    return with_options(plan, replace(options, **flags))


def _from_book(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another of Windows' drives
        return path.resolve().as_posix()


def flags_to_lock(folder: Path, options: Options) -> dict[str, Any]:
    """Those of `options` and of the present lock that say something else than book.toml."""
    flags = _under(options, _locked(folder)) | _given(checked(options))
    if not flags:
        return {}
    book = load_plan(folder)
    plain = with_options(book, Options())
    flags = {n: own for n, own in flags.items() if with_options(book, Options(**{n: own})) != plain}
    if "earlier" in flags:
        flags["earlier"] = [_from_book(Path(path), folder) for path in flags["earlier"]]
    return flags
