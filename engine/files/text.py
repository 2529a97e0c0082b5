"""Bytes to text, whatever saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from gridpress.engine.files import read_bytes
from gridpress.engine.files.codepages import likeliest_code_page
from gridpress.engine.problems import InputError, Problem

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive, such as a spreadsheet or a Word document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE_BYTES = 20_000
_SAVE_AGAIN = 'save it as plain text or "CSV UTF-8".'
LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x85\u2028\u2029]")


def read_text(path: Path) -> str:
    """The file's text, with \\n for every line end and accents composed."""
    text, _ = decode(read_bytes(path), path)
    return unicodedata.normalize("NFC", plain_lines(text))


def plain_lines(text: str) -> str:
    return LINE_END.sub("\n", text.lstrip("\ufeff"))


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text, byte order mark and all, and the encoding that gives `data` back from it."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(data[:_SAMPLE_BYTES])
    if not encoding:
        _refuse_binary(data[:_SAMPLE_BYTES], path)
    try:
        return data.decode(encoding or "utf-8"), encoding or "utf-8"
    except UnicodeDecodeError as error:
        if not encoding and not _partly_utf8(data) and (page := likeliest_code_page(data)):
            return data.decode(page), page
        before = data[: error.start].decode(encoding or "utf-8", "replace")
        where = f"{path}:{len(LINE_END.findall(before)) + 1}"
        message = f"this line is not valid {(encoding or 'utf-8').upper()}."
        raise InputError(Problem(where, message, f"retype it, and {_SAVE_AGAIN}")) from None


def _unmarked_utf16(data: bytes) -> str | None:
    """In alphabetic scripts every other byte of UTF-16 is a small number."""
    even, odd = (len(_CONTROL.findall(data[start::2])) for start in (0, 1))
    if len(data) % 2 or len(data) < 4 or max(even, odd) < 0.4 * len(data) or even == odd:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _refuse_binary(data: bytes, path: Path) -> None:
    kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), "")
    if kind or len(_CONTROL.findall(data)) > 2 + len(data) // 20:
        message = f"is {kind}, not plain text." if kind else "is not text."
        raise InputError(Problem(str(path), message, _SAVE_AGAIN))


def _partly_utf8(data: bytes) -> bool:
    """Whether two editors left two encodings, so that any one code page would garble some."""
    lines = [line for line in data.splitlines() if not line.isascii()]
    sound = sum("\ufffd" not in line.decode("utf-8", "replace") for line in lines)
    return sound * 3 >= len(lines)
