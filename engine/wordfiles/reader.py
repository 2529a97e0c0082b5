"""A word file, or a folder of them, as themed lists."""

from pathlib import Path

from gridpress.engine.wordfiles.model import LAYOUTS, WordFile, WordList
from gridpress.engine.wordfiles.pool import read_pool


def read_word_file(path: Path, layout: str | None = None, column: str | None = None) -> WordFile:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    lists = tuple(WordList(f.stem.replace("_", " ").title(), read_pool(f), str(f)) for f in files)
    return WordFile("a file per theme" if path.is_dir() else LAYOUTS["list"], lists)
