"""A criss-cross in the lock, and how it can disagree with its sources."""

from collections.abc import Iterator
from typing import Any

from gridpress.engine.kinds.crisscross.board import WordBoard
from gridpress.engine.kinds.crisscross.puzzle import (
    GAP,
    CrissCross,
    CrissCrossSpec,
    rows_of,
    words_in,
)
from gridpress.engine.kinds.crossword.model import Position
from gridpress.engine.kinds.frozen import report_damage
from gridpress.engine.plan.markup import is_same_clue
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.table import Table
from gridpress.engine.words.entries import Entry, Pool


def write_body(puzzle: CrissCross) -> dict[str, Any]:
    words = [{"text": e.text, **({"clue": e.clue} if e.clue else {})} for e in puzzle.entries]
    starters = [{"row": row + 1, "column": column + 1} for row, column in puzzle.starters]
    return {"grid": puzzle.rows, "words": words, **({"starters": starters} if starters else {})}


def _entry(table: Table, plan: Plan) -> Entry:
    text, clue = table.required("text"), table.get("clue", "")
    table.finish()
    return Entry(text, plan.language.letters(text), "", text, clue)


def _starter(table: Table) -> Position:
    at = table.get("row", 0) - 1, table.get("column", 0) - 1
    table.finish()
    return at


def read_body(table: Table, name: str, plan: Plan) -> CrissCross:
    rows = table.texts("grid")
    entries = tuple(_entry(word, plan) for word in table.tables("words", "word", "text"))
    starters = tuple(map(_starter, table.tables("starters", "starter")))
    if not entries or len(set(map(len, rows))) != 1:
        report_damage(table, "grid", name)
    return CrissCross(CrissCrossSpec(name), rows, entries, starters)


def _is_whole(frozen: CrissCross) -> bool:
    rows, words = frozen.rows, list(words_in(frozen.rows))
    if sorted(laid.word for laid in words) != sorted(entry.letters for entry in frozen.entries):
        return False
    board = WordBoard(len(rows), len(rows[0]))
    board.lay_again(words)
    lettered = {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != GAP}
    return rows_of(board.words) == rows and lettered.issuperset(frozen.starters)


def disagreements(frozen: CrissCross, pool: Pool) -> Iterator[str]:
    if not _is_whole(frozen):
        yield "its grid does not hold just its words, all joined"
    clues = {entry.text: entry.clue for entry in pool.admitted}
    changed = [
        e.text for e in frozen.entries if not is_same_clue(e.clue, clues.get(e.text, e.clue))
    ]
    if changed:
        yield f"the clue has changed for {', '.join(changed)}"
