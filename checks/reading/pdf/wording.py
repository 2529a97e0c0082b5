"""The fixed texts that a book words its own way, which its PDF lists in its catalogue.

The list says only which words to look for. Whether they are printed is still read from the pages.
"""

from pathlib import Path
from typing import NamedTuple

import pdfplumber
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

_LONGEST = 2000  # bytes of one text


class RecordedTexts(NamedTuple):
    language: str
    texts: dict[str, str]


def read_wording(path: Path) -> RecordedTexts | None:
    try:
        with pdfplumber.open(path) as pdf:
            listed = resolve1(pdf.doc.catalog["FixedTexts"])
            language, texts = (resolve1(listed[key]) for key in ("Lang", "Texts"))
            decoded = {key: decode_text(resolve1(text)[:_LONGEST]) for key, text in texts.items()}
            return RecordedTexts(decode_text(language), decoded)
    except Exception:  # it has no list, or a damaged one, and is read as any other PDF is
        return None
