"""Reading the keys that the book and several kinds of puzzle have in common."""

from pathlib import Path

from gridpress.engine.files import inside
from gridpress.engine.plan.model import DIFFICULTIES, PuzzleFile, Theme
from gridpress.engine.plan.table import Table


def read_files(
    table: Table,
    key: str,
    folder: Path | None,
    if_outside: str = "copy it into the book.",
    concern: str = "",
) -> tuple[Path, ...]:
    paths = []
    for name in table.texts(key):
        path = folder and inside(folder, name)
        if path is None:
            table.fault(key, f'"{name}" is outside the book\'s folder.', if_outside, concern)
        elif not path.is_file():
            hint = "give its path from the book's folder."
            table.fault(key, f'there is no file "{path}".', hint, concern)
        else:
            paths.append(path)
    return tuple(paths)


def read_file(table: Table, key: str, folder: Path | None, concern: str = "") -> Path | None:
    paths = read_files(table, key, folder, concern=concern)
    if len(paths) > 1:
        table.fault(key, f'"{key}" names {len(paths)} files.', "give one.")
    return next(iter(paths), None)


def read_line(table: Table, key: str) -> str:
    return " ".join(table.get(key, "").split())


def read_theme(table: Table, kind: str, difficulty: str, shaped: bool = False) -> Theme:
    return Theme(
        kind=kind,
        title=table.required("title"),
        difficulty=table.choice("difficulty", DIFFICULTIES, difficulty),
        shape=table.get("shape", "") if shaped else "",
        message=read_line(table, "message"),
        trivia=read_line(table, "trivia"),
        where=table.where(),
    )


def read_puzzle_files(table: Table, key: str, kind: str, folder: Path | None) -> list[PuzzleFile]:
    return [
        PuzzleFile(kind=kind, path=path, label=label, where=table.where(key))
        for path in read_files(table, key, folder)
        for label in [path.relative_to(folder or "").as_posix()]
    ]
