"""Reading .xd, and the limits that a crossword keeps whatever file it came from."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from gridpress.engine.files.text import decode, how_decoded
from gridpress.engine.kinds.crossword.limits import MAX_ART_CHARACTERS, MAX_CHARACTERS
from gridpress.engine.kinds.crossword.log import BadValue, Log
from gridpress.engine.kinds.crossword.model import Crossword
from gridpress.engine.kinds.crossword.xd_reader import read_xd
from gridpress.engine.problems import Problem

FORMATS = "give an .xd, .puz or ipuz file, or the New York Times's JSON."
_BASE64 = re.compile(r";base64,[A-Za-z0-9+/=\\]+")


@dataclass(frozen=True)
class Loaded:
    puzzle: Crossword
    warnings: tuple[Problem, ...]  # about the reading; `lint_crossword` has those about the puzzle
    comments: tuple[int, ...] = ()  # lines with a comment that writing the puzzle would lose


def decoded(data: bytes, log: Log) -> str:
    text, encoding = decode(data, log.source, hint=FORMATS)
    if guess := how_decoded(text, encoding):
        line = next((n for n, row in enumerate(text.split("\n"), 1) if not row.isascii()), 0)
        log.warn(line, f"the file is not UTF-8; it was {guess}.", "save it as UTF-8.")
    return _within_limits(text, log)


def _within_limits(text: str, log: Log) -> str:
    if "\0" in text:
        found = "is neither text nor a .puz file: it has a NUL byte, and lacks ACROSS&DOWN."
        log.stop(text.count("\n", 0, text.index("\0")) + 1, found, FORMATS)
    if not text.strip():
        log.stop(0, "is empty.", FORMATS)
    bare = _BASE64.sub("", text)
    if len(bare) - sum(map(bare.count, " \t\r\n")) > MAX_CHARACTERS:
        found = f"has more than the limit of {MAX_CHARACTERS:,} characters outside its pictures."
        log.stop(0, found, "keep one puzzle in each file, and write large pictures in base64.")
    return text


def loaded(name: str, read: Callable[[Log], Crossword]) -> Loaded:
    log = Log(name)
    try:
        puzzle = read(log)
    except BadValue as bad:
        log.stop(0, bad.message, bad.hint)
    log.raise_errors()
    layers = (layer for _, cell in puzzle.cells() for layer in cell.design + cell.decorations)
    if sum(len(layer.value) for layer in layers) > MAX_ART_CHARACTERS:
        found = f"its cells' art is over the limit of {MAX_ART_CHARACTERS:,} characters in all."
        log.stop(0, found, "scale down the pictures that many cells share.")
    return Loaded(puzzle, tuple(dict.fromkeys(log.warnings)), tuple(log.comments))


def parse_xd(text: str, name: str) -> Loaded:
    return loaded(name, lambda log: read_xd(_within_limits(text.removeprefix("\ufeff"), log), log))
