"""Reading a user's file as text, in the encoding that chardet finds."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from gridpress.engine.files import read_bytes
from gridpress.engine.problems import InputError, Problem

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Windows and older Macs save in the languages that Gridpress prints.
_ENCODINGS = (*_UNICODE, "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "mac-roman")
_NOT_TEXT = {
    "application/zip": "a zip archive, such as a spreadsheet or a Word document",
    "application/pdf": "a PDF",
    "image/png": "a picture",
    "image/jpeg": "a picture",
}
_SAVE_AGAIN = 'save it as plain text or "CSV UTF-8".'
_WORDS_SHOWN = 3
LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x85\u2028\u2029]")


def read_text(path: Path) -> str:
    """The file's text, with \\n for every line end and accents composed."""
    text, _ = decode(read_bytes(path), path)
    return unicodedata.normalize("NFC", plain_lines(text))


def plain_lines(text: str) -> str:
    return LINE_END.sub("\n", text.lstrip("\ufeff"))


def decode(
    data: bytes, path: Path | str, encodings: Sequence[str] = _ENCODINGS, hint: str = _SAVE_AGAIN
) -> tuple[str, str]:
    """The text, and the encoding in which to save it again. `hint` is for a binary file."""
    import chardet  # slow to load

    found = chardet.detect(
        data, max_bytes=len(data) + 1, compat_names=False, include_encodings=("ascii", *encodings)
    )
    encoding = "utf-8" if found["encoding"] == "ascii" else found["encoding"]
    if data.startswith(b"{\\rtf"):
        raise InputError(Problem(str(path), "is a rich-text document, not plain text.", hint))
    if encoding is None:
        kind = _NOT_TEXT.get(found["mime_type"] or "")
        message = f"is {kind}, not plain text." if kind else "is not text."
        raise InputError(Problem(str(path), message, hint))
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        line = len(LINE_END.findall(data[: error.start].decode(encoding, "replace"))) + 1
        message = f"this line is not valid {encoding_name(encoding)}."
        hint = "retype it, and save the file as UTF-8."
        raise InputError(Problem(f"{path}:{line}", message, hint)) from None


def encoding_name(encoding: str) -> str:
    """The name that a "Save as" dialog uses."""
    if encoding in _UNICODE:
        return encoding.upper().removesuffix("-SIG")
    return "Mac Roman" if encoding == "mac-roman" else encoding.replace("cp", "Windows-")


def how_decoded(text: str, encoding: str) -> str:
    """Names a guessed code page, with words that would show a wrong guess. Empty for Unicode."""
    if encoding in _UNICODE:
        return ""
    words = dict.fromkeys(word for word in re.split(r'[\s,;"]+', text) if not word.isascii())
    shown = ", ".join(f'"{word[:30]}"' for word in list(words)[:_WORDS_SHOWN])
    return f"read as {encoding_name(encoding)}" + (f", which gives {shown}" if shown else "")
