"""Zip archives, which is what workbooks and Word documents are."""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

from gridpress.engine.problems import InputError, Problem

MAX_UNPACKED_BYTES = 100_000_000
ZIP_SIGNATURE = b"PK\x03\x04"

# What a damaged archive, or damaged XML in it, raises.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    ArithmeticError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
)


def open_archive(data: bytes, path: Path) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    size = sum(member.file_size for member in archive.infolist())
    if size > MAX_UNPACKED_BYTES:
        message = f"unpacks to {size // 10**6} MB; the limit is {MAX_UNPACKED_BYTES // 10**6}."
        raise InputError(Problem(str(path), message, "copy the word lists to a new file."))
    return archive


def member_names(data: bytes) -> list[str]:
    """The names in a zip archive, or none if `data` is not a valid one."""
    if not data.startswith(ZIP_SIGNATURE):
        return []
    try:
        return zipfile.ZipFile(io.BytesIO(data)).namelist()
    except DAMAGE:
        return []
