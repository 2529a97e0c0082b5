"""How Gridpress knows its own files again.

A hidden file in each folder lists those that were written there. A page that is published alone
carries a seal instead.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

RECORD = ".gridpress.json"
_SEAL = b"<!-- Written by Gridpress, sha256 "


class OutputRecordEntry(NamedTuple):
    # Of the content, and of the version that it replaced: a run may be killed between the two.
    digests: Sequence[str]
    parts: Sequence[str] = ()  # of a file that users edit: a digest of each part that we wrote


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def sealed(page: bytes) -> bytes:
    """The HTML, with a last line that holds its digest."""
    return page + _SEAL + f"{digest(page)} -->\n".encode()


def has_seal(data: bytes) -> bool:
    return _SEAL in data


def is_seal_whole(data: bytes) -> bool:
    return has_seal(data) and sealed(data.rpartition(_SEAL)[0]) == data


def read_record(folder: Path) -> dict[str, OutputRecordEntry]:
    """By file name. A record that is missing or damaged lists nothing."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        files = json.loads((folder / RECORD).read_bytes())["files"]
        return {
            name: OutputRecordEntry([*own["digests"]], [*own["parts"]])
            for name, own in files.items()
        }
    return {}


def record_bytes(files: Mapping[str, OutputRecordEntry]) -> bytes:
    listed = {name: written._asdict() for name, written in files.items()}
    return json.dumps({"format": 1, "files": listed}, indent=1, sort_keys=True).encode()


def recorded(path: Path) -> OutputRecordEntry | None:
    """The file's record. For a link, it is the record beside the link's target."""
    target = path.resolve()
    return read_record(target.parent).get(target.name)
