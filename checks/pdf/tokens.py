"""Content streams as operators with their operands (ISO 32000-1, 7.8.2).

pdfminer's own tokenizer takes most of the time of a plain pdfplumber read; one regular
expression does the same work ten times as fast.
"""

import re
from collections.abc import Iterator
from typing import Any

_REGULAR = rb"[^\x00\s()<>\[\]{}/%]"
_STRING = rb"\((?:[^()\\]|\\.)*+\)"
for _ in range(8):  # balanced brackets may stand unescaped inside a string
    _STRING = rb"\((?:[^()\\]|\\.|" + _STRING + rb")*+\)"
# Chromium shows a page a letter at a time. Taking a run of them as one token halves the work.
_NUMBER = rb"(-?(?:\d++\.?+\d*+|\.\d++))"
_SHOWN = rb"<((?:[\dA-F]{2})++)> Tj\n"
_PLACED = re.compile(
    rb"BT\n/(\w++) %b Tf\n1 0 0 -1 %b %b Tm\n%bET\n" % (_NUMBER, _NUMBER, _NUMBER, _SHOWN)
)
_MOVED = re.compile(rb"%b 0 Td %b" % (_NUMBER, _SHOWN))
_RUNS = b"|".join(
    b"(?:%b){1,999}+" % re.sub(rb"\((?!\?)", b"(?:", run.pattern) for run in (_PLACED, _MOVED)
)
PLACED_LETTERS, MOVED_LETTERS = b"(placed)", b"(moved)"  # no real operator has brackets
_TOKEN = re.compile(
    _RUNS + rb"|[-+.\d]++|<[\da-fA-F\s]*+>|BI(?=[\s/]).*?(?:\sID\s.*?(?:[\s>]EI(?=\s|\Z)|\Z)|\Z)"
    rb"|/?" + _REGULAR + rb"++|" + _STRING + rb"|<<|>>|[\[\]]|%[^\r\n]*+|\(.*",
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\([0-7]{1,3}|\r\n|.)", re.DOTALL)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f"}
_NAME_ESCAPE = re.compile(rb"#([\da-fA-F]{2})")
_NUMERIC = frozenset(b"+-.0123456789")
_RUN_STARTS = _NUMERIC | {ord("B")}
_CONSTANTS = {b"true": True, b"false": False, b"null": None}


def _unescape(match: re.Match[bytes]) -> bytes:
    code = match[1]
    if code[0] in b"01234567":
        return bytes([int(code, 8) % 256])
    return b"" if code[0] in b"\r\n" else _ESCAPED.get(code, code)


def _name(token: bytes) -> str:
    if b"#" in token:
        token = _NAME_ESCAPE.sub(lambda match: bytes.fromhex(match[1].decode()), token)
    return token[1:].decode(errors="replace")


def _hex(token: bytes) -> bytes:
    digits = b"".join(token[1:-1].split()).decode()
    return bytes.fromhex(digits + "0" * (len(digits) % 2))


def instructions(content: bytes) -> Iterator[tuple[bytes, list[Any]]]:
    """Numbers come as floats, names as str, strings as bytes; an inline image is one `BI`."""
    operands: list[Any] = []
    outer: list[list[Any]] = []
    for match in _TOKEN.finditer(content):
        token = match[0]
        first = token[0]
        if token[-1] == 10 and first in _RUN_STARTS and not token.startswith(b"BI"):
            if first == 66:
                yield PLACED_LETTERS, [_PLACED.findall(token)]
            else:
                yield MOVED_LETTERS, [_MOVED.findall(token)]
            operands = []
        elif first in _NUMERIC:
            try:
                operands.append(float(token))
            except ValueError:  # viewers read a malformed number as zero
                operands.append(0.0)
        elif token == b"[" or token == b"<<":
            outer.append(operands)
            operands = []
        elif token == b"]" or token == b">>":
            if outer:
                inner, operands = operands, outer.pop()
                operands.append(inner if token == b"]" else _pairs(inner))
        elif first == 60:  # <
            operands.append(_hex(token))
        elif first == 47:  # /
            operands.append(_name(token))
        elif first == 40:  # (
            operands.append(_ESCAPE.sub(_unescape, token[1:-1]))
        elif token in _CONSTANTS:
            operands.append(_CONSTANTS[token])
        elif first != 37:  # %
            if first == 66 and token.startswith(b"BI") and len(token) > 2:
                header = next(instructions(token[2:]), (b"", []))[1]
                token, operands = b"BI", [_pairs(header)]
            yield token, operands
            operands = []
            outer.clear()


def _pairs(items: list[Any]) -> dict[str, Any]:
    pairs = zip(items[::2], items[1::2], strict=False)
    return {key: value for key, value in pairs if isinstance(key, str)}
