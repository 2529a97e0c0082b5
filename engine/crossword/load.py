"""The one way in: any supported crossword file to a Crossword."""

import codecs
from dataclasses import dataclass
from pathlib import Path

from gridpress.engine.crossword.log import Log
from gridpress.engine.crossword.model import Crossword
from gridpress.engine.crossword.xd_reader import read_xd
from gridpress.engine.files import read_bytes
from gridpress.engine.problems import Problem

CROSSWORD_SUFFIXES = (".xd", ".puz", ".ipuz", ".json")


@dataclass(frozen=True)
class Loaded:
    puzzle: Crossword
    warnings: tuple[Problem, ...]  # about the reading; `lint_crossword` has those about the puzzle


def load_crossword(path: Path) -> Loaded:
    """Raises InputError or RuleError with every problem of the file."""
    log = Log(str(path))
    puzzle = read_xd(read_bytes(path).removeprefix(codecs.BOM_UTF8).decode(), log)
    return Loaded(puzzle, tuple(log.warnings))
