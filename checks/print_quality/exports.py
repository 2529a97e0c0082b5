"""An exported picture and its texts, compared with the verified page."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.expected import ExpectedPuzzle, LanguageData
from gridpress.checks.model.expected_texts import NUMBER, SIGN
from gridpress.checks.model.report import ReadPuzzle, Report
from gridpress.checks.reading.fixed_texts import number_in, says, squashed

_FAINTEST = 12  # of 255, between a letter and its background
_POINTERS = ("answer_on_page", "puzzle_on_page")
_LEFT_BEHIND = ("the pointer", "the line above the title", "the answer's number")
_CLUE_NUMBER = re.compile(r"^\S+-\w+: ")
_SCALE = 1.5  # pixels to a point
_PAPER = 250  # of 255: anything darker is ink
_UNLIKE = 96  # of 255; a book's conversion to CMYK changes less
_DARK = 160
_NEAR = 2  # pixels
_CELL_EDGE = 0.1  # of a grid's side: its outermost cells may be blank around their letters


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


def has_pointer(line: TextLine, language: LanguageData) -> bool:
    """Whether the line is a page's foot. pdfium may join the page's own number to the pointer."""
    return any(number_in(line.text, key, [language]) for key in _POINTERS)


def pointers(lines: Iterable[TextLine], language: LanguageData) -> list[Box]:
    """The boxes of the page's pointers, which are left out of exported pictures."""
    return [
        around(line.letters).grown(line.letters[0].height)
        for line in lines
        if any(says(line.text, key, [language]) for key in _POINTERS)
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


def page_image(document: pypdfium2.PdfDocument, number: int) -> Image.Image:
    image: Image.Image = document[number - 1].render(_SCALE, grayscale=True).to_pil().convert("L")
    return image


def _darker_than(image: Image.Image, grey: int) -> Image.Image:
    return image.point(lambda own: 255 if own < grey else 0)


def ink_box(image: Image.Image) -> Box | None:
    edges = _darker_than(image, _PAPER).getbbox()
    return Box(*(edge / _SCALE for edge in edges)) if edges else None


def _in_pixels(box: Box) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(edge * _SCALE) for edge in box)
    return left, top, right, bottom


def _grids_on(report: Report, page: int) -> Iterable[tuple[int, bool, Box]]:
    for number, puzzle in enumerate(report.puzzles, 1):
        if puzzle.page == page and puzzle.box:
            yield number, False, puzzle.box
        if puzzle.answer_page == page and puzzle.answer_box:
            yield number, True, puzzle.answer_box


def cut_fault(
    cut: Image.Image,
    whole: Image.Image,
    report: Report,
    page: int,
    of: tuple[int, bool],
    lines: Sequence[TextLine] = (),
    left_out: Iterable[Box] = (),
) -> str:
    """How an exported cut differs from its rectangle of the verified page, or "" if it does not.

    `of` is the puzzle's number, and whether this is its answer. `lines` are the picture's, and
    `left_out` are the places of the page that it need not match.
    """
    if not (box := ink_box(cut)):
        return "is blank"
    for number, is_answer, grid in _grids_on(report, page):
        if (number, is_answer) != of:
            if box.shared_with(grid):
                return "holds part of its neighbour"
        elif not box.grown(_CELL_EDGE * max(grid.width, grid.height)).contains(grid):
            return "lacks part of its grid"
    if text := unseen(lines, cut, whole, _SCALE):
        return f'shows "{text}" only on its page\'s own ground'
    apart = ImageChops.difference(cut, whole)
    for place in left_out:
        apart.paste(0, _in_pixels(place))
    return "differs from its page" if any(apart.crop(_in_pixels(box)).histogram()[_UNLIKE:]) else ""


def _has_lone_ink(one: Image.Image, other: Image.Image) -> bool:
    """Whether `one` is dark where `other` has no ink nearby. The two smooth edges differently."""
    near = _darker_than(other, _PAPER).filter(ImageFilter.BoxBlur(_NEAR))
    return bool(ImageChops.darker(_darker_than(one, _DARK), _darker_than(near, 1)).getbbox())


def svg_fault(svg: bytes, pdf: bytes) -> str:
    """How the SVG, drawn with no fonts available, differs from the PDF; "" if it does not."""
    import resvg_py

    with pypdfium2.PdfDocument(pdf) as document:
        wanted = page_image(document, 1)
    drawn = resvg_py.svg_to_bytes(
        svg.decode(), dpi=round(72 * _SCALE), background="#ffffff", skip_system_fonts=True
    )
    seen = Image.open(io.BytesIO(drawn)).convert("L").resize(wanted.size)
    return (
        "differs from its page"
        if _has_lone_ink(seen, wanted) or _has_lone_ink(wanted, seen)
        else ""
    )
