"""Crosswords, as the plan and the lock see them. They come finished, each from its file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridpress.engine.kinds import EngineKind, PlannedPuzzle, Sources, puzzle_files
from gridpress.engine.kinds.crossword.letters import without_repeated_figures
from gridpress.engine.kinds.crossword.lint import lint_crossword, require_complete
from gridpress.engine.kinds.crossword.load import parse_xd
from gridpress.engine.kinds.crossword.model import Crossword
from gridpress.engine.kinds.crossword.titles import titled, without_markup
from gridpress.engine.kinds.crossword.xd_writer import write_xd
from gridpress.engine.messages import Action, Message
from gridpress.engine.plan.model import Plan, PuzzleFile, PuzzleSpec
from gridpress.engine.plan.table import Table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import Problem
from gridpress.engine.series import Identity
from gridpress.engine.settings import Setting
from gridpress.engine.words.pool_files.names import title_of

Planned = PlannedPuzzle[PuzzleFile]  # its `source` is the crossword


def _can_be_printed(puzzle: Crossword) -> bool:
    return puzzle.has_clues and puzzle.has_solution


class CrosswordKind(EngineKind[PuzzleFile]):
    settings = (
        Setting(
            "file",
            "files",
            None,
            "A [crossword file](crosswords.md).",
            shapes_page=False,  # what is printed of the file is recorded instead
            widget="file",
            upload=("crosswords", ""),
        ),
    )
    rerolls = False

    def read_specs(self, values: Values, earlier: Sequence[PuzzleSpec]) -> list[PuzzleFile]:
        if not values.raw("file"):
            hint = Message(Action("give-key", key="file", example="crosswords/first.xd"), ".")
            values.fault("file", 'this crossword has no "file".', hint)
        return puzzle_files(values, "file", Crossword.kind)

    def load(self, planned: Planned, sources: Sources) -> Planned:
        loaded = sources.imported(planned.spec.path)
        # In a frozen book, an entry without a clue is a finding, which a waiver can accept.
        if not (sources.plan.is_frozen and _can_be_printed(loaded.puzzle)):
            require_complete(loaded.puzzle)
        puzzle = loaded.puzzle
        sources.faults.warnings += [*loaded.warnings, *lint_crossword(puzzle, in_print=True)]
        puzzle, warnings = without_markup(puzzle)
        sources.faults.warnings += warnings
        puzzle, warnings = titled(puzzle, title_of(planned.spec.path))
        sources.faults.warnings += warnings
        return replace(planned, spec=replace(planned.spec, title=puzzle.title), source=puzzle)

    def make(self, planned: Planned, plan: Plan, room: None) -> tuple[Crossword, list[Problem]]:
        return planned.source, []

    def identity(self, puzzle: Crossword) -> Identity:
        rows = ("".join(cell.solution[:1] or " " for cell in row) for row in puzzle.grid)
        return Identity(tuple(rows), tuple(puzzle.plain_words))

    def to_lock(self, puzzle: Crossword, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        return {"xd": write_xd(puzzle).rstrip("\n").split("\n")}

    def from_lock(self, table: Table, name: str, plan: Plan) -> Crossword:
        lines = table.raw("xd")
        text = "\n".join(map(str, lines)) if isinstance(lines, list) else ""
        return parse_xd(text, f"{table.where('xd')} (xd)").puzzle

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> Iterator[str]:
        # Compare through .xd, as the lock stores it: other formats may say one thing in several
        # ways.
        written = parse_xd(write_xd(planned.source), planned.source.source).puzzle
        # A lock may hold the title and the notes with their markup.
        frozen = planned.frozen.printed, without_markup(planned.frozen)[0].printed
        if not any(one.printed in frozen for one in (written, without_repeated_figures(written))):
            yield "its file has changed"


KIND = CrosswordKind()
