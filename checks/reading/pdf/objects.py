"""pdfminer's objects as plain values."""

import zlib
from typing import Any

from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSLiteral

from gridpress.checks.reading.pdf.errors import UnreadablePdf, past_limit

MAX_STREAM_BYTES = 32_000_000
_FLUSHED = b"\0\0\xff\xff"  # some programs end a stream with this, and no last block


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
    """An array of numbers; empty for anything else."""
    members = [plain(item) for item in items(value)]
    numeric = all(isinstance(member, int | float) for member in members)
    return [float(member) for member in members] if numeric else []


def too_long() -> UnreadablePdf:
    return past_limit(f"a page's drawing is over {MAX_STREAM_BYTES // 1_000_000} MB")


def _inflated(data: bytes) -> tuple[bytes, bool]:
    # Skip the zlib header, so that a wrong checksum is ignored, as viewers ignore it.
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        inflated = inflater.decompress(data[2:], MAX_STREAM_BYTES)
    except zlib.error:
        return b"", False
    if len(inflated) == MAX_STREAM_BYTES:
        raise too_long()
    return inflated, inflater.eof or data.rstrip(b"\r\n").endswith(_FLUSHED)


def unpacked(stream: PDFStream) -> tuple[bytes, bool]:
    """A stream's data, and whether it is complete.

    pdfminer would cache it for ever, unpack it to any size, and silently skip a broken stream.
    """
    if (data := stream.rawdata) is None:
        return stream.get_data(), True
    if stream.decipher:
        data = stream.decipher(stream.objid or 0, stream.genno or 0, data, stream.attrs)
    for name, options in stream.get_filters() if data.strip() else ():
        flate = plain(name) in ("FlateDecode", "Fl")
        inflated, whole = _inflated(data) if flate else (b"", True)
        if not whole:
            return inflated, False
        if flate and "Predictor" not in table(options):
            data = inflated
        else:
            data = PDFStream({"Filter": name, "DecodeParms": options}, data).get_data()
    return data, True
