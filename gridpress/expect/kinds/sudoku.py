"""What the checks are told of a sudoku: its size and grade, and its digits only from the lock."""

from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.sudoku.model import ExpectedSudoku
from gridpress.engine.kinds.sudoku.kind import SMALLEST
from gridpress.engine.kinds.sudoku.puzzle import GRADES
from gridpress.engine.plan.model import Plan
from gridpress.engine.words.pools import PoolFiles
from gridpress.expect.kinds import Planned, SourceKind
from gridpress.expect.puzzles import fixed, labelled, puzzle_texts
from gridpress.render.design import Design


class SudokuKind(SourceKind):
    def expected(
        self, planned: Planned, section: int, design: Design, pools: PoolFiles
    ) -> ExpectedSudoku:
        plan, spec = design.plan, planned.spec
        labels = planned.section.title, fixed(plan, spec.difficulty)
        return ExpectedSudoku(
            kind="sudoku",
            title=spec.title,
            section=section,
            size=spec.size,
            difficulty=spec.difficulty,
            texts=puzzle_texts(plan, "sudoku.html", spec.title, labels, page=(), answer=()),
        )

    def instructions(self, puzzles: Sequence[Planned], plan: Plan) -> Iterator[str]:
        yield fixed(plan, "sudoku_rules")
        example = [SMALLEST] if plan.explains_fully("sudoku") else []
        for size in sorted({*example, *(planned.spec.size for planned in puzzles)}):
            yield fixed(plan, "sudoku_digits", size=size)
        ranks = {GRADES.index(planned.spec.difficulty) for planned in puzzles}
        for rank, grade in enumerate(GRADES):
            if rank in ranks:
                yield labelled(plan, grade, f"sudoku_{grade}")
            elif rank < max(ranks) and plan.explains_fully("sudoku"):
                yield fixed(plan, f"sudoku_{grade}")

    def task(self, planned: Planned, plan: Plan) -> str:
        return fixed(plan, "sudoku_task", size=planned.spec.size)

    def describe(self, planned: Planned) -> str:
        spec = planned.spec
        return f"{spec.name}, {spec.size}x{spec.size}, {spec.difficulty}"


KIND = SudokuKind()
