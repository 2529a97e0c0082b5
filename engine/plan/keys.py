"""What several kinds of puzzle make of the keys that they have in common."""

from gridpress.engine.plan.model import PuzzleFile, Theme
from gridpress.engine.plan.values import Values


def theme_from(values: Values, kind: str) -> Theme:
    keys = ("title", "difficulty", "shape", "message", "trivia")
    own = {key: values[key] for key in keys if key in values}
    return Theme(**own, kind=kind, where=values.where())


def puzzle_files(values: Values, key: str, kind: str) -> list[PuzzleFile]:
    folder, where = values.folder or "", values.where(key)
    return [
        PuzzleFile(kind=kind, path=path, label=path.relative_to(folder).as_posix(), where=where)
        for path in values[key]
    ]
