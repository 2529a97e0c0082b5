"""Sudokus, as the plan and the lock see them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridpress.engine.kinds import EngineKind, PlannedPuzzle, Sources, SpecContext
from gridpress.engine.kinds.sudoku.make import make_sudoku, pattern
from gridpress.engine.kinds.sudoku.puzzle import BOXES, EMPTY, GRADES, Sudoku, SudokuSpec, units_of
from gridpress.engine.load_plan import MAX_PUZZLES
from gridpress.engine.plan.keys import read_line
from gridpress.engine.plan.model import ANSWERS_PER_PAGE, Plan
from gridpress.engine.plan.table import Table
from gridpress.engine.problems import Faults, InputError, Problem, RuleError
from gridpress.engine.series import Identity

Planned = PlannedPuzzle[SudokuSpec]

SMALLEST = 4
MOST_OF_THE_SMALLEST = 120  # in a book; there are not many more that differ


def _size(table: Table) -> int:
    given = table.raw("size")
    sizes = {way: size for size in BOXES for way in (f"{size}", f"{size}x{size}")}
    name = "9" if given is None else str(given).lower().replace("×", "x").replace(" ", "")
    if name not in sizes:
        table.fault("size", f'a sudoku\'s "size" cannot be {given!r}.', "give 4, 6 or 9.")
    return sizes.get(name, 9)


def _is_grid(rows: Sequence[str], size: int, signs: str) -> bool:
    return len(rows) == size and all(len(row) == size and set(row) <= set(signs) for row in rows)


def _is_solved(puzzle: Sudoku) -> bool:
    givens, digits, units = "".join(puzzle.rows), "".join(puzzle.solution), units_of(puzzle.size)
    kept = all(given in (EMPTY, digit) for given, digit in zip(givens, digits, strict=True))
    return kept and all(
        len({digit for at, digit in enumerate(digits) if unit >> at & 1}) == puzzle.size
        for unit in (*units.lines, *units.boxes)
    )


class SudokuKind(EngineKind[SudokuSpec]):
    difficulties = GRADES
    puzzles_a_process = 12

    def read_specs(self, table: Table, context: SpecContext) -> list[SudokuSpec]:
        size, usual = _size(table), context.difficulty
        if size == SMALLEST and usual == "medium":  # what a section has when it says nothing
            usual = "easy"
        spec = SudokuSpec(
            read_line(table, "title"),
            table.choice("difficulty", GRADES, usual),
            size,
            int(table.choice("per_page", tuple(map(str, ANSWERS_PER_PAGE)), "1")),
            kind=Sudoku.kind,
            where=table.where(),
        )
        first = 1 + sum(other.kind == Sudoku.kind for other in context.earlier)
        numbers = range(first, first + table.number("count", 1, 1, MAX_PUZZLES))
        return [replace(spec, label=f"{Sudoku.kind} {number}") for number in numbers]

    def load(self, planned: Planned, sources: Sources) -> Planned:
        spec = planned.spec
        if spec.size == SMALLEST and spec.difficulty != "easy":
            message = f"a 4x4 sudoku cannot be {spec.difficulty}: the easy steps solve every one."
            raise InputError(
                Problem(spec.where, message, "make it easier or larger.", "difficulty", by_hand="")
            )
        return replace(planned, spec=replace(spec, title=spec.title or sources.text(Sudoku.kind)))

    def choose(self, section: Sequence[Planned], plan: Plan, faults: Faults) -> Sequence[Planned]:
        small = [s for s in plan.puzzles if isinstance(s, SudokuSpec) and s.size == SMALLEST]
        if len(small) > MOST_OF_THE_SMALLEST:
            message = (
                f"the book has {len(small)} sudokus of 4x4; so few of them differ "
                f"that the limit is {MOST_OF_THE_SMALLEST}."
            )
            hint, by_hand = "ask for fewer or larger ones.", "ask for fewer."
            with faults.caught():
                raise InputError(Problem(small[-1].where, message, hint, "size", by_hand=by_hand))
        return section

    def make(self, planned: Planned, plan: Plan, room: None) -> tuple[Sudoku, list[Problem]]:
        spec = planned.spec
        if planned.frozen:
            return replace(planned.frozen, title=spec.title), []
        if grids := make_sudoku(spec.size, spec.difficulty, planned.stream):
            return Sudoku(spec.title, spec.difficulty, *grids), []
        message = f'no {spec.difficulty} grid was found for "{spec.name}".'
        raise RuleError(Problem(spec.where, message, "try another seed."))

    def identity(self, puzzle: Sudoku) -> Identity:
        return Identity(puzzle.rows, solution=puzzle.solution, pattern_of=pattern)

    def to_lock(self, puzzle: Sudoku, planned: Planned, plan: Plan) -> Mapping[str, Any]:
        grids = {"grid": list(puzzle.rows), "solution": list(puzzle.solution)}
        return {"difficulty": puzzle.difficulty, **grids}

    def from_lock(self, table: Table, name: str, plan: Plan) -> Sudoku:
        rows, solution = table.texts("grid"), table.texts("solution")
        size, digits = len(rows), "123456789"[: len(rows)]
        if not (
            size in BOXES
            and _is_grid(rows, size, digits + EMPTY)
            and _is_grid(solution, size, digits)
        ):
            hint = "undo the edit, or delete this puzzle from the lock and freeze with --update."
            table.fault("grid", f'"{name}" is not a whole sudoku with its solution.', hint)
        return Sudoku(name, table.choice("difficulty", GRADES, ""), rows, solution)

    def stale(self, planned: Planned, earlier: Sequence[Planned], plan: Plan) -> Iterator[str]:
        frozen, spec = planned.frozen, planned.spec
        if not _is_solved(frozen):
            yield "its solution does not solve it"
        if frozen.size != spec.size:
            yield f"its size has changed from {frozen.size} to {spec.size}"
        if frozen.difficulty != spec.difficulty:
            yield f"its difficulty has changed from {frozen.difficulty} to {spec.difficulty}"


KIND = SudokuKind()
