"""Splits a page's content stream into operators and operands.

pdfminer's parser takes a third of a verification's time. A stream that has only the plainest
syntax, as Chromium's have, is split by a regular expression instead, with the same result.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pdfminer.pdfinterp import PDFContentParser
from pdfminer.pdftypes import PDFStream
from pdfminer.psexceptions import PSEOF
from pdfminer.psparser import KWD, LIT

_END = rb"(?=[\s\[\]</])"
_NUMBER = rb"-?(?:\d{1,20}(?:\.\d*)?|\.\d+)" + _END
_HEX_STRING = rb"<(?:[0-9A-Fa-f]{2})*>"
_ARRAY = rb"\[(?:\s|%b|%b){0,5000}\]" % (_NUMBER, _HEX_STRING)
_NAME = rb"/\w+" + _END
_OPERATOR = rb"(?!BI|ID)[A-Za-z]{1,3}\*?" + _END  # an inline image is followed by raw bytes
_PLAIN = re.compile(rb"(?:%b|%b|%b|%b|%b)\s*" % (_NUMBER, _OPERATOR, _NAME, _HEX_STRING, _ARRAY))
_TOKEN = re.compile(rb"\[[^\]]*\]|<\w*>|/?[-.*\w]+")


@lru_cache(maxsize=8192)
def _value(token: bytes) -> Any:
    if token.startswith(b"<"):
        return bytes.fromhex(token[1:-1].decode())
    if token.startswith(b"/"):
        return LIT(token[1:].decode())
    if token[:1].isalpha():
        return KWD(token)
    return float(token) if b"." in token else int(token)


def _plain_objects(stream: bytes) -> Iterator[Any]:
    for match in _TOKEN.finditer(stream):
        token = match[0]
        if token.startswith(b"["):
            yield [_value(item) for item in _TOKEN.findall(token[1:-1])]
        else:
            yield _value(token)


def _pdfminer_objects(stream: bytes) -> Iterator[Any]:
    with suppress(PSEOF):
        parser = PDFContentParser([PDFStream({}, stream)])
        while True:
            yield parser.nextobject()[1]


def _is_plain(stream: bytes) -> bool:
    return not _PLAIN.sub(b"", stream).strip()


def content_objects(stream: bytes) -> Iterator[Any]:
    """The operands and operators in order, as pdfminer's types."""
    return _plain_objects(stream) if _is_plain(stream) else _pdfminer_objects(stream)
