"""Sudokus, as the plan and the lock see them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gridpress.engine.kinds import EngineKind, PlannedPuzzle, Sources
from gridpress.engine.kinds.sudoku.make import make_sudoku, pattern
from gridpress.engine.kinds.sudoku.puzzle import BOXES, EMPTY, GRADES, Sudoku, SudokuSpec, units_of
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.engine.plan.table import Table
from gridpress.engine.plan.values import Values
from gridpress.engine.problems import Faults, InputError, Problem, RuleError
from gridpress.engine.series import Identity
from gridpress.engine.settings import COUNT, DIFFICULTY, PER_PAGE, SIZE, TITLE

Planned = PlannedPuzzle[SudokuSpec]

SMALLEST = 4
MOST_OF_THE_SMALLEST = 120  # in a book; there are not many more that differ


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
    settings = (
        replace(TITLE, default_text='"Sudoku"'),
        replace(COUNT, details="A book can have 120 of 4×4, since few more differ."),
        replace(
            SIZE,
            type="integer",
            default=9,
            choices=sorted(BOXES),
            synonyms={f"{size}x{size}": size for size in BOXES},
            labels={size: f"{size} × {size}" for size in BOXES},
            details="A box of a 6×6 is three cells wide and two high.",
        ),
        replace(DIFFICULTY, help="A grade. A 4×4 is `easy`, also in a `medium` section."),
        replace(
            PER_PAGE,
            choices=(1, 2, 4, 6),
            details="Cells under 12 pt are refused, and in large print digits under 18 pt.",
        ),
    )
    difficulties = GRADES
    puzzles_a_process = 12

    def read_specs(self, values: Values, earlier: Sequence[PuzzleSpec]) -> list[SudokuSpec]:
        size, level = values["size"], values["difficulty"]
        # "medium" is what a section has when it says nothing.
        if size == SMALLEST and level == "medium" and not values.is_given("difficulty"):
            level = "easy"
        spec = SudokuSpec(
            values["title"], level, size, values["per_page"], kind=Sudoku.kind, where=values.where()
        )
        first = 1 + sum(other.kind == Sudoku.kind for other in earlier)
        numbers = range(first, first + values["count"])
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
