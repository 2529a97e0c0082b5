"""Bytes to text, whatever saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from gridpress.engine.files import read_bytes
from gridpress.engine.problems import InputError, Problem

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")


def read_text(path: Path) -> str:
    """The file's text, with \\n for every line end and accents composed."""
    text, _ = decode(read_bytes(path), path)
    return unicodedata.normalize("NFC", LINE_END.sub("\n", text.lstrip("\ufeff")))


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text, byte order mark and all, and the encoding that gives `data` back from it."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        try:
            return data.decode("cp1252"), "cp1252"
        except UnicodeDecodeError:
            raise InputError(Problem(str(path), "is not text.", "save it as UTF-8.")) from None
