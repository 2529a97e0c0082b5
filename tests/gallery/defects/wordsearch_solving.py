"""Word searches that cannot be solved as printed."""

from dataclasses import replace

from gallery.harness import PUZZLES, Defect
from gallery.wordsearches import (
    EASY,
    PUZZLE,
    WHOLE,
    misprint,
    padded,
    sound,
    with_row,
    without_sources,
    word_cells,
)
from support.retouch import drawn, remade


def twice(turn):
    def change(puzzles):
        return [puzzles[0], replace(turn(puzzles[0]), title=puzzles[1].title), puzzles[2]]

    return lambda s: remade(s, change)


DEFECTS = [
    Defect(
        "word-missing",
        "a misprinted letter",
        lambda s: misprint(s, PUZZLE, word_cells(s)[3][1]),
        (PUZZLE,),
        says="is listed, but is not in the grid",
    ),
    Defect(
        "word-missing",
        "a word that the engine dropped",
        with_row(1, ".......S"),
        (PUZZLE,),
        sound,
        says="TULIP",
        book=EASY,
    ),
    Defect("word-missing", "a word that jumps a gap", with_row(1, "TUL IP.S"), PUZZLE, book=EASY),
    Defect(
        "word-missing",
        "no list",
        lambda s: s.css("#page-6 .words { display: none }"),
        (6,),
        says="has no list",
    ),
    Defect("word-repeated", "backwards", with_row(7, "A..PILUT"), (PUZZLE,), book=EASY),
    Defect(
        "word-repeated",
        "a palindrome, without the sources",
        without_sources(with_row(7, "A..KAYAK")),
        (PUZZLE,),
        with_row(7, "A..KAYA."),
        says="KAYAK can be found 2 times",
        book=EASY,
    ),
    Defect(
        "word-repeated",
        'two places of its own under words = "all"',
        drawn("BASEBALL/......../BALL..../......../..BALL../........", "BALL, BASEBALL"),
        (PUZZLE,),
        says="BALL can be found 2 times",
        book=WHOLE,
    ),
    Defect(
        "blocked-word",
        "in the filler",
        with_row(7, "A..SSA.."),
        (PUZZLE,),
        without_sources(sound),  # GRASS holds it
        book=EASY,
    ),
    Defect(
        "grid-repeated",
        "one puzzle under two titles",
        twice(lambda puzzle: puzzle),
        (PUZZLES[1],),
        without_sources(twice(lambda puzzle: padded(puzzle, 1))),
    ),
    Defect(
        "grid-repeated",
        "upside down",
        twice(lambda puzzle: replace(puzzle, rows=puzzle.rows[::-1])),
        (PUZZLES[1],),
    ),
]
