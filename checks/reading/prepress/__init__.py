"""A file as a printer's preflight sees it. Its readers load pikepdf, so they are imported late."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path


@dataclass
class PageInks:
    """What a page paints with, in its forms, patterns, gradients and pictures too."""

    spaces: dict[str, str] = field(default_factory=dict)  # "RGB": "a picture", say
    heaviest: tuple[float, str] = (0, "")  # the most ink in one place, where 1 is 100%, and what
    black_text: tuple[float, ...] = ()  # the CMYK of some small black text that has other inks
    unmeasured: str = ""  # something in CMYK whose ink cannot be worked out
    effects: set[str] = field(default_factory=set)  # "transparency", "a transfer curve"


@dataclass(frozen=True)
class PageFrame:
    boxes: Mapping[str, tuple[float, ...]]  # the page's boxes: "TrimBox" and so on
    annotations: tuple[tuple[float, ...], ...]  # the places of all but the printer's own


@dataclass(frozen=True)
class Prepress:
    version: str
    info: Mapping[str, str]  # a name keeps its slash: "/False"
    has_id: bool
    intents: tuple[Mapping[str, str], ...]  # for PDF/X; a profile is given as its number of inks
    extras: frozenset[str]  # "encryption", "JavaScript" and the like
    frames: tuple[PageFrame, ...]
    inks: tuple[PageInks, ...]


@lru_cache(maxsize=2)  # an interior and its cover
def _read(path: Path, stamp: tuple[int, ...]) -> Prepress:
    from gridpress.checks.reading.prepress.structure import read_file

    return read_file(path)


def read_prepress(path: Path) -> Prepress:
    status = path.stat()
    return _read(path, (status.st_mtime_ns, status.st_ino, status.st_size))
