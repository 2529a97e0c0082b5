"""The cover of a book of scrambles: some of its words in tiles, jumbled and then in order."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, product
from random import Random

from markupsafe import Markup

from gridpress.engine.kinds.scramble.puzzle import Scramble, ScrambledWord
from gridpress.engine.words.columns import strays_through
from gridpress.render.parts.cover_stage import Stage

_ACROSS = 11  # faint tiles over the front
_BEST_LENGTH = 6  # letters
_PAIR = 2.75  # tiles: the height of a word's two rows, with the space around them


def _tile(side: float, paint: str) -> str:
    corner = f'x="{-side / 2:.2f}" y="{-side / 2:.2f}" rx="{side / 6:.2f}"'
    return f'<rect {corner} width="{side:.2f}" height="{side:.2f}" {paint}/>'


def _placed(drawing: str, x: float, y: float, angle: float) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({angle:.1f})">{drawing}</g>'


def _ground(stage: Stage, chance: Random) -> Iterator[str]:
    pitch, colour = min(stage.sheet.trim) / _ACROSS, stage.colours.filler
    tile = _tile(0.66 * pitch, f'fill="none" stroke="{colour}" stroke-width="1.5"')
    columns, rows = (math.ceil(side / pitch) + 1 for side in stage.sheet.size)
    for row, column in product(range(rows), range(columns)):
        mark = stage.letter("?", 0.42 * pitch, 0, 0, colour) if chance.random() < 0.3 else ""
        x, angle = (column + row % 2 / 2) * pitch, 50 * chance.random() - 25
        yield _placed(tile + mark, x, row * pitch, angle)


def _words(words: Sequence[ScrambledWord], stage: Stage, chance: Random) -> Iterator[str]:
    area, colours = stage.clear, stage.colours
    longest = max(len(word.letters) for word in words)
    pitch = min(0.92 * area.width / longest, area.height / (_PAIR * len(words) + 0.3))
    top = area.y + (area.height - pitch * _PAIR * len(words)) / 2
    tints = cycle(mark for mark in colours.marks if mark != colours.paper)
    for index, word in enumerate(words):
        y, left = top + (index * _PAIR + 0.8) * pitch, area.x + area.width / 2
        left -= (len(word.letters) - 1) * pitch / 2
        for at, (loose, placed) in enumerate(zip(word.shuffled, word.letters, strict=True)):
            tilt = (-1) ** at * (6 + 10 * chance.random())
            for letter, fill, drop, angle in (
                (loose, next(tints), tilt / 150, tilt),
                (placed, colours.paper, 1.2, 0),
            ):
                tile = _tile(0.88 * pitch, f'fill="{fill}" stroke="{colours.deep}"')
                tile += stage.letter(letter, 0.62 * pitch, 0, 0, colours.deep)
                yield _placed(tile, left + at * pitch, y + drop * pitch, angle)


def _spell_nothing(words: Sequence[ScrambledWord], blocked: frozenset[str]) -> bool:
    """The rows are centred, so a tile may stand halfway under two others: both ways are read."""
    rows = [row for word in words for row in (word.shuffled, word.letters)]
    width = max(map(len, rows))
    for rounded in (math.floor, math.ceil):
        centred = [" " * rounded((width - len(row)) / 2) + row for row in rows]
        if any(strays_through(centred, blocked)):
            return False
    return True


def second_word(
    first: ScrambledWord, others: Sequence[ScrambledWord], blocked: frozenset[str]
) -> ScrambledWord | None:
    """The first of the `others` whose tiles spell no blocked word with those above them."""
    return next((other for other in others if _spell_nothing([first, other], blocked)), None)


def scramble_field(puzzles: Sequence[Scramble], stage: Stage) -> Markup:
    chance, area = Random(stage.seed), stage.clear
    every = {word.letters: word for puzzle in puzzles for word in puzzle.words}.values()
    best = sorted(every, key=lambda w: (not w.text.isalpha(), abs(len(w.letters) - _BEST_LENGTH)))
    words = best[:1]
    if area.height > 0.55 * area.width and (
        second := second_word(best[0], best[1:], stage.blocked)
    ):
        words.append(second)
    return Markup("".join((*_ground(stage, chance), *_words(words, stage, chance))))
