"""The texts of an exported picture, compared with those of the verified page."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pypdfium2
from PIL import Image

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.expected import ExpectedPuzzle, LanguageData
from gridpress.checks.model.expected_texts import NUMBER, SIGN
from gridpress.checks.model.report import ReadPuzzle
from gridpress.checks.reading.fixed_texts import says, squashed

_FAINTEST = 12  # of 255, between a letter and its background
_LEFT_BEHIND = ("the pointer", "the line above the title", "the answer's number")
_CLUE_NUMBER = re.compile(r"^\S+-\w+: ")


class TextLine(NamedTuple):
    text: str
    letters: tuple[Box, ...]


def text_lines(document: pypdfium2.PdfDocument, number: int) -> list[TextLine]:
    page = document[number - 1]
    height, reader = page.get_height(), page.get_textpage()
    signs = [pypdfium2.raw.FPDFText_GetUnicode(reader, at) for at in range(reader.count_chars())]

    def box(at: int) -> Box:
        left, bottom, right, top = reader.get_charbox(at)
        return Box(left, height - top, right, height - bottom)

    return [
        TextLine(line[0], letters)
        for line in re.finditer(r"[^\r\n]+", "".join(map(chr, signs)))
        if (letters := tuple(box(at) for at in range(*line.span()) if chr(signs[at]).isalnum()))
    ]


def pointers(lines: Iterable[TextLine], language: LanguageData) -> list[Box]:
    """The boxes of the page's pointers, which are left out of exported pictures."""
    return [
        around(line.letters).grown(line.letters[0].height)
        for line in lines
        if any(says(line.text, key, [language]) for key in ("answer_on_page", "puzzle_on_page"))
    ]


def _shows(letter: Box, image: Image.Image, scale: float) -> bool:
    left, top, right, bottom = (edge * scale for edge in letter)
    area = math.floor(left) - 1, math.floor(top) - 1, math.ceil(right) + 1, math.ceil(bottom) + 1
    greys = image.crop(area).tobytes()
    return max(greys) - min(greys) >= _FAINTEST


def unseen(lines: Iterable[TextLine], cut: Image.Image, whole: Image.Image, scale: float) -> str:
    """The picture's lines that show on the verified page, and not in the picture."""
    return " ".join(
        line.text
        for line in lines
        if any(not _shows(one, cut, scale) and _shows(one, whole, scale) for one in line.letters)
    )


def due_texts(puzzle: ReadPuzzle, ordered: ExpectedPuzzle, is_answer: bool) -> Iterator[str]:
    """What goes with a puzzle's grid, or with its answer's."""
    for text in ordered.texts.answer if is_answer else ordered.texts.page:
        if text.needed and text.name not in _LEFT_BEHIND:
            yield from re.split(f"[{NUMBER}{SIGN}]", text.text)
    if not is_answer:
        yield from (_CLUE_NUMBER.sub("", word) for word in puzzle.words)


def lost(due: Iterable[str], pages: Sequence[TextLine], pictures: Sequence[TextLine]) -> str:
    """The first text that a puzzle's pages have and its pictures lack."""
    printed, kept = (squashed("".join(line.text for line in lines)) for lines in (pages, pictures))
    return next((t for t in due if squashed(t) in printed and squashed(t) not in kept), "")
