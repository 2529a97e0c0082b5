"""Answers and hidden messages that mislead."""

from dataclasses import replace

from gallery.harness import ANSWERS, PUZZLES, Defect
from gallery.specimen import book
from gallery.wordsearches import (
    ANSWER,
    FADED,
    FANCY,
    PUZZLE,
    filler_cells,
    misprint,
)
from support.retouch import first_remade


def first_word(**changes):
    """The key is drawn from a record in which the first word has these fields."""

    def change(puzzle):
        first = puzzle.placements[0]
        new = {name: value(first) for name, value in changes.items()}
        return replace(puzzle, placements=(replace(first, **new), *puzzle.placements[1:]))

    return lambda s: first_remade(s, change)


DEFECTS = [
    Defect("answer-key", "no key", lambda s: s.drop(ANSWERS).asked(expected=None), PUZZLES),
    Defect(
        "answer-key",
        "a puzzle from another seed",
        lambda s: s.splice(6, book(top="seed = 2")),
        (ANSWERS,),
        says="differs from the puzzle on page 6",
    ),
    Defect(
        "answer-key",
        "a misprint in the filler",
        lambda s: misprint(s, ANSWERS, filler_cells(s)[0]),
        (ANSWERS,),
        says="in 1 of its cells",
    ),
    Defect(
        "answer-key",
        "an outline that stops a letter short",
        first_word(letters=lambda word: word.letters[:-1]),
        (ANSWERS,),
        says="does not mark",
    ),
    Defect(
        "answer-key",
        "outlines half a cell out",
        lambda s: s.css(".outline { transform: translateY(7px) }"),
        (ANSWERS,),
        lambda s: s.css(".outline { transform: translateY(0.5px) }"),
    ),
    Defect(
        "answer-key",
        "no outlines",
        lambda s: s.css(".outline, .tint { stroke: #fff !important }"),
        (ANSWERS,),
        says="marks none",
    ),
    Defect(
        "answer-key",
        "a band left out",
        lambda s: s.css("#page-6 .band:last-of-type { display: none }"),
        (ANSWER,),
        says="does not mark",
        book=FANCY,
    ),
    Defect(
        "answer-key",
        "filler that is not faded",
        lambda s: s.css("text:last-child .faded { fill: #000 }"),
        (ANSWER,),
        lambda s: s.css(".faded { fill: #777 }"),
        says="that are in none",
        book=FADED,
    ),
    Defect(
        "hidden-message",
        "a misprint in it, without the sources",
        lambda s: misprint(s, PUZZLE, filler_cells(s)[4]).asked(expected=None),
        (PUZZLE,),
        lambda s: s.rewrite("book.toml", "Dig in!", "DIG IN"),
        excused=["text-missing", "text-unordered"],
        says="not DIGIN",
        book=FANCY,
    ),
    Defect(
        "hidden-message",
        "a blank short",
        lambda s: s.css(".blanks path:last-child { display: none }"),
        (PUZZLE,),
        says="4 blanks for 5 letters",
        book=FANCY,
    ),
    Defect(
        "hidden-message",
        "not in the key",
        lambda s: s.css(".caption:not(.pointer) { display: none }"),
        (ANSWER,),
        says="gives no message",
        book=FANCY,
    ),
]
