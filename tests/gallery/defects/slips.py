"""Slips in the sources, which are printed faithfully."""

from gallery.harness import Defect
from gallery.specimen import book
from support.crosswords import XD

OTHER = XD.replace("CAT", "CUT").replace("Purring pet", "Snip")
TWO = book(themes=0, section='crosswords = ["a.xd", "b.xd"]', files={"a.xd": XD, "b.xd": OTHER})


def subtitle(text):
    line = f'format = 1\nsubtitle = "{text}"'
    return lambda s: s.rewrite("book.toml", "format = 1", line).reprint()


def second(text):
    return lambda s: s.rewrite("b.xd", OTHER, text).reprint()


DEFECTS = [
    Defect(
        "title-untrue",
        "it promises more puzzles",
        subtitle("101 Relaxing Word Searches"),
        {1},
        subtitle("Volume 12 puzzles: 60 words to find, 50 Years of Puzzles, 1970s puzzles"),
        "promises 101 puzzles, and the book has 3",
        severity="warning",
    ),
    Defect(
        "title-untrue",
        "it promises large print",
        subtitle("In large print"),
        {1},
        says="large print",
        severity="warning",
    ),
    Defect(
        "text-garbled",
        "an accent",
        subtitle("CafÃ© puzzles"),
        {1},
        subtitle("«IRMÃ» e MAÇÃ®, Âge, Café"),
    ),
    Defect("text-garbled", "an apostrophe", subtitle("Grannyâ€™s puzzles"), {1}),
    Defect(
        "crossword-repeated",
        "a copy under another title",
        second(XD.replace("Ring", "Round")),
        {6},
        second(OTHER.replace("Snip", "Slice")),
        'as "Ring" on page 5',
        TWO,
    ),
]
