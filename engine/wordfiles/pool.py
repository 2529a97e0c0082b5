"""Pool files: one theme's entries."""

import csv
import io
from pathlib import Path

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.wordfiles.model import Confidence, Row
from gridpress.engine.wordfiles.text import read_text

_CONFIDENCES: dict[str, Confidence] = {
    "": "high",
    "high": "high",
    "medium": "medium",
    "flag": "flag",
}


def read_pool(path: Path) -> tuple[Row, ...]:
    delimiter = "," if path.suffix.lower() == ".csv" else "\t"
    reader = csv.reader(io.StringIO(read_text(path)), delimiter=delimiter)
    rows, problems = [], []
    for cells in reader:
        word, confidence, note = (" ".join(cell.split()) for cell in [*cells, "", "", ""][:3])
        where = f"{path}:{reader.line_num}"
        if not word or (reader.line_num == 1 and word.lower() == "word"):
            continue
        if confidence.lower() in _CONFIDENCES:
            rows.append(Row(word.replace("’", "'"), _CONFIDENCES[confidence.lower()], note, where))
        else:
            hint = "use one of: high, medium, flag."
            problems.append(Problem(where, f'"{confidence}" is not a confidence.', hint))
    if problems:
        raise InputError(*problems)
    return tuple(rows)
