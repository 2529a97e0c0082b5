"""The one way in: any supported crossword file to a Crossword. The content tells the format."""

import codecs
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridpress.engine.crossword.ipuz_reader import read_ipuz
from gridpress.engine.crossword.limits import MAX_ART_CHARACTERS, MAX_CHARACTERS
from gridpress.engine.crossword.log import BadValue, Log
from gridpress.engine.crossword.model import Crossword, Phase
from gridpress.engine.crossword.nyt_reader import read_nyt
from gridpress.engine.crossword.puz_reader import MAGIC, read_puz
from gridpress.engine.crossword.xd_reader import read_xd
from gridpress.engine.files import read_bytes
from gridpress.engine.problems import Problem

_FORMATS = "give an .xd, .puz or ipuz file, or the New York Times's JSON."
_BASE64 = re.compile(r";base64,[A-Za-z0-9+/=\\]+")
_JSON = re.compile(r'\s*(ipuz\s*\(|\{\s*["}]|\[\s*[\[{"\]])')


@dataclass(frozen=True)
class Options:
    key: int | None = None  # unlocks a .puz
    ignore_checksums: bool = False  # of a .puz
    overlays: Mapping[Phase, Path] = field(default_factory=dict)  # art for the newspaper's JSON
    fetch_overlays: bool = False


@dataclass(frozen=True)
class Loaded:
    puzzle: Crossword
    warnings: tuple[Problem, ...]  # about the reading; `lint_crossword` has those about the puzzle
    comments: tuple[int, ...] = ()  # lines with a comment that writing the puzzle would lose


def _decoded(data: bytes, log: Log) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        text = data.decode("cp1252", "replace")
        if "\0" not in text and ("\ufffd" in text or data.startswith(codecs.BOM_UTF8)):
            log.stop(line, "this line is not UTF-8.", "save the file as UTF-8.")
        log.warn(line, "the file is not UTF-8; it was read as Windows-1252.", "save it as UTF-8.")
    if "\0" in text:
        found = "is neither text nor a .puz file: it has a NUL byte, and lacks ACROSS&DOWN."
        log.stop(text.count("\n", 0, text.index("\0")) + 1, found, _FORMATS)
    if not text.strip():
        log.stop(0, "is empty.", _FORMATS)
    bare = _BASE64.sub("", text)
    if len(bare) - sum(map(bare.count, " \t\r\n")) > MAX_CHARACTERS:
        found = f"has more than the limit of {MAX_CHARACTERS:,} characters outside its pictures."
        log.stop(0, found, "keep one puzzle a file, and write large pictures in base64.")
    return text


def _json(text: str, log: Log) -> dict[str, Any]:
    if wrapper := re.match(r"\s*ipuz\s*\(", text):
        body = text[wrapper.end() :].rstrip().removesuffix(";").removesuffix(")")
        text = "\n" * wrapper[0].count("\n") + body
    try:
        root = json.loads(text, strict=False)
        json.dumps(root, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}."
        log.stop(error.lineno, cause, "correct it, or save the puzzle again.")
    except UnicodeEncodeError:
        log.stop(0, "holds half of a character, as a lone \\ud800 escape.", "save it again.")
    except (RecursionError, ValueError):
        log.stop(0, "its JSON is nested too deeply, or has an endless number.", _FORMATS)
    if not isinstance(root, dict) or not root.keys() & {"body", "puzzle", "kind"}:
        log.stop(0, "is JSON, but neither ipuz nor the New York Times's version 6.", _FORMATS)
    return root


def _read(data: bytes, options: Options, log: Log) -> Crossword:
    text, root = "", None
    if MAGIC not in data:
        if data.startswith(b"PK\3\4") or b"<crossword-compiler" in data[:1000]:
            log.stop(0, "is a jpz or zip file, which Gridpress does not read.", _FORMATS)
        text = _decoded(data, log)
        if re.match(r"\s*<(!doctype|html|\?xml|ACROSS PUZZLE)", text, re.IGNORECASE):
            log.stop(0, "is a web page, XML or Across Lite text.", _FORMATS)
        named_json = log.source.lower().endswith((".json", ".ipuz")) and "{" in text
        root = _json(text, log) if named_json or _JSON.match(text) else None
        if options.key is not None:
            log.warn(0, "--key was not needed: only a .puz file can be locked.")
    if root and "body" in root:
        return read_nyt(root, options.overlays, options.fetch_overlays, log)
    if options.overlays or options.fetch_overlays:
        log.stop(0, "overlays go with the New York Times's JSON only.", "leave the option out.")
    if root:
        return read_ipuz(root, log)
    return (
        read_xd(text, log) if text else read_puz(data, options.key, options.ignore_checksums, log)
    )


def parse_crossword(data: bytes, name: str, options: Options | None = None) -> Loaded:
    log = Log(name)
    try:
        puzzle = _read(data, options or Options(), log)
    except BadValue as bad:
        log.stop(0, bad.message, bad.hint)
    log.raise_errors()
    layers = (layer for _, cell in puzzle.cells() for layer in cell.design + cell.decorations)
    if sum(len(layer.value) for layer in layers) > MAX_ART_CHARACTERS:
        found = f"its cells' art is over the limit of {MAX_ART_CHARACTERS:,} characters in all."
        log.stop(0, found, "scale down the pictures that many cells share.")
    return Loaded(puzzle, tuple(dict.fromkeys(log.warnings)), tuple(log.comments))


def load_crossword(path: Path, options: Options | None = None) -> Loaded:
    """Raises InputError, or RuleError if clues and grid disagree, with every problem at once."""
    return parse_crossword(read_bytes(path), str(path), options)
