"""Recognising an output that its folder's record does not list, by its content.

Earlier releases kept no record, and a file may be copied without it.
"""

import csv
import io
import json
import re
from contextlib import suppress
from hashlib import md5
from pathlib import Path

from gridpress.pipeline.output_record import digest

EXPORT_LIST = ".export.json"
_PDF_END = re.compile(rb"(?<= /ID \[)<\w+><(\w+)>\] >>\nstartxref\n\d+\n%%EOF\n\Z")
_PROOF = re.compile(
    rb'<!doctype html>.*?<title>Proof: .*<script id="book" .*</script>\n</body>\n</html>\n?', re.S
)
_JUNIT = re.compile(rb'<\?xml [^>]*>\s*<testsuites name="gridpress".*</testsuites>\n?', re.S)
_ENTRY_COLUMNS = ["theme", "entry", "state", "where", "reason"]
_PLAIN_STATES, _EXPLAINED_STATES = ("used", "flagged"), ("spare", "repeated", "unusable")


def _is_pdf(data: bytes) -> bool:
    """Whether it is our unedited PDF, which ends with qpdf's digest of its content."""
    import pikepdf

    if not (end := _PDF_END.search(data, max(0, len(data) - 200))):
        return False
    with suppress(pikepdf.PdfError), pikepdf.open(io.BytesIO(data)) as pdf:
        info = dict(pdf.trailer.get("/Info", pikepdf.Dictionary()).items())
        texts = [bytes(info[key]) for key in sorted(info) if isinstance(info[key], pikepdf.String)]
        body = md5(data[: end.start()], usedforsecurity=False).hexdigest()
        # qpdf hashes this as a C string, which ends at the first zero byte.
        seed = b" ".join([f"{body} QPDF ".encode(), *texts]).partition(b"\0")[0]
        is_unedited = md5(seed, usedforsecurity=False).hexdigest().encode() == end[1]
        has_our_boxes = all("/TrimBox" in page and "/BleedBox" in page for page in pdf.pages)
        return is_unedited and has_our_boxes and "/Producer" not in info
    return False


def _is_json(data: bytes) -> bool:
    """report.json or cover.json, spaced as we write them."""
    keys = json.loads(data)
    if keys.keys() >= {"format", "ok", "pages", "puzzles", "checks", "findings"}:
        return data == f"{json.dumps(keys, indent=2, ensure_ascii=False)}\n".encode()
    return keys.keys() >= {"format", "pages", "spine_width"} and data == json.dumps(keys).encode()


def _is_entries(data: bytes) -> bool:
    """Whether it is our entries.csv, with nothing added. A user's list may have the same name."""
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    if header != _ENTRY_COLUMNS or not data.endswith(b"\r\n"):
        return False
    for _theme, _entry, state, _where, reason in rows:
        if state not in (_PLAIN_STATES + _EXPLAINED_STATES) or (reason and state in _PLAIN_STATES):
            return False
    return True


def _is_exported(path: Path, data: bytes) -> bool:
    with suppress(OSError, ValueError, KeyError, TypeError):
        pictures = json.loads(path.with_name(EXPORT_LIST).read_bytes())["files"]
        return bool(pictures[path.name] == digest(data))
    return False


def is_recognised(path: Path, data: bytes) -> bool:
    if _is_exported(path, data):
        return True
    if data.startswith(b"%PDF-"):
        return _is_pdf(data)
    with suppress(ValueError, csv.Error, RecursionError):
        if data.startswith(b"{"):
            return _is_json(data)
        if path.name == "entries.csv":
            return _is_entries(data)
    return bool(_PROOF.fullmatch(data) or _JUNIT.fullmatch(data))
