"""The flags that a book was frozen with, which its lock keeps for every later build."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridpress.engine.load_plan import load_plan
from gridpress.engine.messages import Action, Message
from gridpress.engine.plan.lock_head import LOCK_NAME, lock_head
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.values import Flags
from gridpress.engine.problems import InputError, Problem, command_line
from gridpress.engine.settings import FLAGS
from gridpress.pipeline.options import Options, flag_values


def _locked(folder: Path | None, options: Options) -> tuple[Options, str]:
    """The lock's flags that `options` leave in force, and their line."""
    problems: list[Problem] = []
    if not folder or not (head := lock_head(folder, problems)):
        return Options(), ""
    table, given, flags = head.table("flags"), flag_values(options), dict[str, Any]()
    for name, flag in FLAGS.items():
        if table.raw(name) is None or flag.setting.name in given:
            continue
        if flag.setting.takes_files:
            flags[name] = [Path(os.path.normpath(folder / path)) for path in table.texts(name)]
        else:
            flags[name] = table.get(name, False) if flag.is_switch else table.raw(name)
    table.finish()
    if problems:
        raise InputError(*problems)
    return Options(**flags), table.where()


def with_frozen_flags(read: Callable[[Flags], Plan], folder: Path | None, options: Options) -> Plan:
    """The plan that `read` gives with the command's flags, and under those the lock's."""
    locked, where = _locked(folder, options)
    if not folder or not locked.given():
        return read(flag_values(options))
    lock, earlier = folder / LOCK_NAME, locked.earlier or []
    shown = command_line(locked.flags()).removeprefix("gridpress ")
    note = f"{lock} keeps the flags that it was frozen with, which override book.toml: {shown}"
    # The puzzles are settled, so a reprint does not need the earlier volumes.
    warnings = []
    for gone in (path for path in earlier if not path.is_file()):
        message = f"this edition was frozen after {gone}, which is not there to compare it with."
        hint = Message(Action("find-earlier"), ".")
        warnings.append(Problem(str(lock), message, hint, check="series-repeat", subject=gone.name))
    locked = replace(locked, earlier=[path for path in earlier if path.is_file()] or None)
    plan = read(flag_values(locked, where) | flag_values(options))
    return replace(plan, notes=(*plan.notes, note), warnings=(*plan.warnings, *warnings))


def _from_book(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another of Windows' drives
        return path.resolve().as_posix()


def _plan_with(folder: Path, flags: dict[str, Any]) -> Plan | None:
    try:
        return load_plan(folder, flag_values(Options(**flags)))
    except InputError:
        return None


def flags_to_lock(folder: Path, options: Options) -> dict[str, Any]:
    """The flags of `options` and of the present lock without which the plan would differ."""
    flags = _locked(folder, options)[0].given() | options.given()
    plan = _plan_with(folder, flags) if flags else None
    kept = {}
    for name, value in flags.items():
        others = {other: own for other, own in flags.items() if other != name}
        if plan and _plan_with(folder, others) == plan:
            continue
        if FLAGS[name].setting.takes_files:
            paths = value if isinstance(value, list | tuple) else [value]
            value = [_from_book(Path(path), folder) for path in paths]
        kept[name] = value
    return kept
