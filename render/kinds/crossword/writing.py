"""What is written in a cell, fitted to it. Lengths are points from the cell's top left."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gridpress.engine.kinds.crossword.model import Crossword, Position
from gridpress.engine.messages import LARGER_PAGE, Message
from gridpress.engine.problems import InputError, Problem
from gridpress.render.design import Design
from gridpress.render.kinds.crossword.art import CellArt, art_of
from gridpress.render.kinds.crossword.wording import one_line
from gridpress.render.parts.measures import COMFORTABLE_LETTER, LARGE_PRINT_LETTER, SMALLEST_LETTER
from gridpress.render.text.typeset import SAFETY

CAPITAL = 0.74  # ems; no face of ours has taller capitals
_PAD = 1.25
_SIGNS = "*†‡§¶abcdefghijkmnpqrstuvwxyz"  # stand in a cell for what is too long for it
_MOST_LINES = 5
_CORNER = 0.34  # of the cell: the type size of a letter on a picture


class Words(NamedTuple):
    """One line of a cell."""

    text: str
    role: str
    size: float
    left: float
    baseline: float
    width: float


@dataclass(frozen=True)
class CellContents:
    cell: float
    arts: dict[Position, CellArt]
    numbers: dict[Position, Words]
    words: dict[Position, tuple[Words, ...]]
    legend: str  # what each sign stands for
    size: float  # of the smallest letters
    # What `size` would be if no text had been replaced by a sign or had covered a picture.
    needed: float


def _least_type(design: Design) -> float:
    return LARGE_PRINT_LETTER if design.plan.large_print else SMALLEST_LETTER


def _number_width(numbers: Iterable[int], design: Design) -> float:
    return max(design.fonts["list"].width(str(number), 1) for number in numbers)


def least_cell(numbers: Iterable[int], design: Design) -> float:
    """The smallest cell that holds the widest number, and in the key a letter."""
    if design.plan.large_print:
        return max(24, 10.1 * _number_width(numbers, design) + 2 * _PAD)
    size = SMALLEST_LETTER if design.plan.printer else 5
    return max(14 if design.plan.printer else 12, size * _number_width(numbers, design) + 2 * _PAD)


def _numbers(puzzle: Crossword, design: Design, cell: float) -> dict[Position, Words]:
    size = max(10.1 if design.plan.large_print else SMALLEST_LETTER, min(0.27 * cell, 11))
    size = min(size, (cell - 2 * _PAD) / _number_width(puzzle.numbers.values(), design))
    font, inset = design.fonts["list"], _PAD + max(0, cell - 20) * 0.05
    return {
        at: Words(str(n), "list", size, inset, inset + CAPITAL * size, font.width(str(n), size))
        for at, n in puzzle.numbers.items()
    }


def _settings(text: str) -> Iterator[tuple[list[str], float]]:
    """Ways to break a text, each with how well it reads."""
    for count in range(1, min(len(text), _MOST_LINES) + 1):
        for cut in (False, True):
            lines = textwrap.wrap(text, math.ceil(len(text) / count), break_long_words=cut)
            yield lines, 1 if " ".join(lines) == text else 0.7 ** (len(lines) - 1)


@dataclass(frozen=True)
class _Pen:
    design: Design
    cell: float

    def fit(self, text: str, role: str, top: float, bottom: float, most: float) -> list[Words]:
        """The text centred between `top` and `bottom`, as large as it can be up to `most`."""
        font, least = self.design.fonts[role], _least_type(self.design)
        tails = 0.2 if text != text.upper() and len(text) > 1 else 0

        def size_of(lines: list[str]) -> float:
            widest = max(font.width(line, 1) for line in lines) or 1
            tall = (len(lines) - 1) * (0.95 + tails) + CAPITAL + tails
            return min(most, (self.cell - 2 * _PAD) / widest, (bottom - top) / tall)

        size, lines, _ = max(
            ((size_of(lines), lines, merit) for lines, merit in _settings(text)),
            key=lambda way: (way[0] >= least, way[0] * way[2]),
        )
        size = max(size, min(least, most)) if len(text) == 1 else size
        pitch, capital = (0.95 + tails) * size, font.face.cap_height * size
        first = (top + bottom + capital - (len(lines) - 1) * pitch) / 2
        widths = [font.width(line, size) / SAFETY for line in lines]
        return [
            Words(line, role, size, (self.cell - width) / 2, first + at * pitch, width)
            for at, (line, width) in enumerate(zip(lines, widths, strict=True))
        ]

    @property
    def letter(self) -> float:
        wanted = max(_least_type(self.design), COMFORTABLE_LETTER)
        return min(max(0.6 * self.cell, wanted), 0.8 * self.cell)

    def write(self, text: str, letters: str, top: float, busy: bool) -> list[Words]:
        bottom = self.cell - _PAD
        if text and letters:
            middle = top + (bottom - top) * 0.46
            above = self.fit(text, "text", top, middle - 0.5, 0.75 * self.letter)
            return above + self.fit(letters, "grid", middle + 0.5, bottom, 0.8 * self.letter)
        if not (busy and letters):
            return self.fit(text or letters, "grid", top, bottom, self.letter)
        # The letter steps aside, so that the picture can be seen.
        small = min(self.letter, max(_CORNER * self.cell, _least_type(self.design)))
        lines = self.fit(letters, "grid", top, bottom, small)
        margin = _PAD + max(0, self.cell - 20) * 0.05
        down = max(0, self.cell - margin - lines[-1].baseline)
        right = max(0, min(line.left for line in lines) - margin)
        return [w._replace(left=w.left + right, baseline=w.baseline + down) for w in lines]


def write_cells(
    puzzle: Crossword, design: Design, cell: float, solved: bool, numbered: bool = True
) -> CellContents:
    pen, least = _Pen(design, cell), _least_type(design)
    numbers = _numbers(puzzle, design, cell) if numbered and not solved else {}
    arts = {at: art_of(each, solved, design.plan.ink == "black") for at, each in puzzle.cells()}
    contents = {
        at: (one_line(" ".join(arts[at].texts)), one_line(each.solution if solved else each.given))
        for at, each in puzzle.cells()
        if arts[at].texts or (each.solution if solved else each.given)
    }
    signs = [sign for sign in _SIGNS if not any(sign in pair for pair in contents.values())]
    words, legend, needed = {}, dict[str, str](), pen.letter
    fitted: dict[tuple[str, str, float, bool], list[Words]] = {}
    for at, (text, letters) in contents.items():
        if not text + letters:
            continue
        # Digits in the corner of an open cell would be taken for its number.
        digits = numbers and puzzle.cell(at).is_open and (text or letters)[0].isdigit()
        below_number = at in numbers or digits
        top = next(iter(numbers.values())).baseline + 1 if below_number else _PAD
        case = text, letters, top, arts[at].is_busy()
        lines = fitted[case] = fitted.get(case) or pen.write(*case)
        size = min(line.size for line in lines)
        # A letter that shares its cell with a picture should have had no more than a corner.
        needed = min(needed, size, _CORNER * cell if letters and case[-1] else size)
        if size < min(least, pen.letter) - 0.001:
            meaning = f"{text} {letters}".strip()
            if meaning not in legend and not signs:
                message = f"more than {len(legend)} different cells hold too much to print in them."
                by_hand = "shorten the rebuses and text= decorations."
                hint = Message("choose ", LARGER_PAGE, f", or {by_hand}")
                raise InputError(Problem(puzzle.source, message, hint, "trim", by_hand=by_hand))
            legend[meaning] = legend.get(meaning) or signs.pop(0)
            lines = pen.write(legend[meaning], "", top, False)
        words[at] = tuple(lines)
    key = " · ".join(f"{sign} = {meaning}" for meaning, sign in legend.items())
    size = min((line.size for lines in words.values() for line in lines), default=pen.letter)
    return CellContents(cell, arts, numbers, words, key, size, needed)
