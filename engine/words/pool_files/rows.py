"""Cells to the rows of a pool."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.plan.pool_row import Confidence, Row
from gridpress.engine.problems import Problem, did_you_mean
from gridpress.engine.words.pool_files.tidy import one_line, tidy_list, unescape_formula

CONFIDENCES: dict[str, Confidence] = {"high": "high", "medium": "medium", "flag": "flag"}
REJECTED = re.compile(r"rejected(: |$)")  # how a rejected row's note starts
_EXCERPT = 60


def excerpt(text: str) -> str:
    text = one_line(text)
    return f'"{text[:_EXCERPT]}…"' if len(text) > _EXCERPT else f'"{text}"'


def tidy_rows(rows: Sequence[Row]) -> tuple[Row, ...]:
    texts = tidy_list([row.text for row in rows])
    return tuple(
        row if text == row.text else replace(row, text=text)
        for row, text in zip(rows, texts, strict=True)
    )


def make_row(
    text: str, confidence: str, note: str, where: str, problems: list[Problem], clue: str = ""
) -> Row:
    known = CONFIDENCES.get(confidence.lower() or "high")
    if not known:
        message = f"{excerpt(confidence)}, beside {excerpt(text)}, is not a confidence."
        problems.append(Problem(where, message, did_you_mean(confidence[:_EXCERPT], CONFIDENCES)))
    if known == "flag" and not note and REJECTED.match(clue):
        note, clue = clue, ""  # some pools keep their notes under the heading "clue"
    return Row(
        text,
        known or "flag",
        unescape_formula(one_line(note)),
        where,
        unescape_formula(one_line(clue)),
    )
