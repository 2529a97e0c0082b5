"""pdfminer's objects as plain values."""

import copy
import zlib
from typing import Any

from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSLiteral

from gridpress.checks.pdf.errors import past_limit

MAX_STREAM_BYTES = 64_000_000


def plain(value: Any) -> Any:
    """Follow a reference; a name becomes a str."""
    value = resolve1(value)
    if isinstance(value, PSLiteral):
        return value.name if isinstance(value.name, str) else value.name.decode(errors="replace")
    return value


def table(value: Any) -> dict[str, Any]:
    """A dictionary, or a stream's; empty for anything else."""
    value = resolve1(value)
    if isinstance(value, PDFStream):
        return value.attrs
    return value if isinstance(value, dict) else {}


def items(value: Any) -> list[Any]:
    """An array's members as they stand; empty for anything else."""
    value = resolve1(value)
    return value if isinstance(value, list) else []


def numbers(value: Any) -> list[float]:
    return [float(plain(item)) for item in items(value)]


def contents(stream: Any) -> bytes:
    """A stream's data. pdfminer would keep it for ever, and passes over a broken one in silence."""
    stream = resolve1(stream)
    if not isinstance(stream, PDFStream):
        raise ValueError("a stream is missing")
    filters = [(plain(name), options) for name, options in stream.get_filters()]
    if stream.rawdata and not stream.decipher and filters == [("FlateDecode", {})]:
        # Without its header, so that a wrong checksum is forgiven, as viewers do.
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        data = inflater.decompress(stream.rawdata[2:], MAX_STREAM_BYTES)
        if len(data) == MAX_STREAM_BYTES:
            raise past_limit(f"a page's drawing is over {MAX_STREAM_BYTES // 1_000_000} MB")
        if not inflater.eof:
            raise ValueError("a stream is cut short")
        return data
    return copy.copy(stream).get_data()
