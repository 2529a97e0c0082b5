"""Word files as people save them. The readers tidy entries and never judge them."""

from gridpress.engine.wordfiles.model import LAYOUTS, Confidence, Row, WordFile, WordList
from gridpress.engine.wordfiles.pool import read_pool
from gridpress.engine.wordfiles.reader import read_word_file
from gridpress.engine.wordfiles.text import read_text

__all__ = [
    "LAYOUTS",
    "Confidence",
    "Row",
    "WordFile",
    "WordList",
    "read_pool",
    "read_text",
    "read_word_file",
]
