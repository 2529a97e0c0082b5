"""pdfminer's objects as plain values."""

import zlib
from typing import Any

from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSLiteral

from gridpress.checks.pdf.errors import UnreadablePdf, past_limit

MAX_STREAM_BYTES = 32_000_000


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


def too_long() -> UnreadablePdf:
    return past_limit(f"a page's drawing is over {MAX_STREAM_BYTES // 1_000_000} MB")


def _inflated(data: bytes) -> bytes:
    # Without its header, so that a wrong checksum is forgiven, as viewers do.
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    data = inflater.decompress(data[2:], MAX_STREAM_BYTES)
    if len(data) == MAX_STREAM_BYTES:
        raise too_long()
    if not inflater.eof:
        raise ValueError("a stream is cut short")
    return data


def contents(stream: Any) -> bytes:
    """A stream's data.

    pdfminer would keep it for ever, unpack it to any size, and pass over a broken one in silence.
    """
    stream = resolve1(stream)
    if not isinstance(stream, PDFStream):
        raise ValueError("a stream is missing")
    if (data := stream.rawdata) is None:
        return stream.get_data()
    if stream.decipher:
        data = stream.decipher(stream.objid or 0, stream.genno or 0, data, stream.attrs)
    for name, options in stream.get_filters() if data else ():
        flate = plain(name) in ("FlateDecode", "Fl")
        unpacked = _inflated(data) if flate else b""
        if not flate or "Predictor" in table(options):
            unpacked = PDFStream({"Filter": name, "DecodeParms": options}, data).get_data()
        data = unpacked
    return data
