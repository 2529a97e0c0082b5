"""Parts of a page that read as two kinds of puzzle."""

from gallery.harness import Defect
from gallery.specimen import book
from gridpress.checks.kinds import read_grids
from support.crosswords import every_kind

MIXED = book(themes=1, section='crosswords = ["corner.xd"]', files={"corner.xd": every_kind()})
CROSSWORD, ANSWERS = 6, 8


def letters_beside_the_clues(s):
    for row, letter in enumerate("ABEKPS"):  # of one width, so that they stand in columns
        s.stamp(CROSSWORD, "   ".join(letter * 6), 400, 620 + 18 * row, size=12)


def answers_side_by_side(s):
    grids = read_grids(s.page(ANSWERS), s.book.job).grids
    assert {grid.kind for grid in grids} == {"crossword", "wordsearch"}


DEFECTS = [
    Defect(
        "region-disputed",
        "a field of letters among a crossword's clues",
        letters_beside_the_clues,
        (CROSSWORD,),
        answers_side_by_side,
        says="crossword and wordsearch",
        book=MIXED,
    )
]
