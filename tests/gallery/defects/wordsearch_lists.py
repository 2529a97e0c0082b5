"""Word lists that are badly set."""

from gallery.harness import Defect
from gallery.wordsearches import (
    EASY,
    FANCY,
    LIST,
    PUZZLE,
    without_sources,
)
from support.retouch import listed


def entry_glyphs(s, index):
    return s.line(PUZZLE, s.sound.puzzles[0].words[index]).glyphs


def wrapped(entries):
    return lambda s: listed(entries)(s.append("style.css", ".words li { width: 4.3em }"))


DEFECTS = [
    Defect(
        "list-wrap",
        "narrow columns",
        wrapped("GRASS, ROSE BUSH, SPADE, TULIP"),
        (PUZZLE,),
        wrapped(LIST),
        says="ROSE BUSH is set on 2 lines",
        book=EASY,
    ),
    Defect(
        "list-wrap",
        "one letter on the second line, without the sources",
        without_sources(wrapped("GRASS, SPADE, TULIP, VITAMIN C")),
        (PUZZLE,),
        says="VITAMIN C",
        book=EASY,
    ),
    Defect(
        "list-wrap",
        "words broken anywhere, without the sources",
        lambda s: s.css("#page-7 li { width: 3.6em; overflow-wrap: anywhere }").asked(
            expected=None
        ),
        (7,),
    ),
    Defect(
        "list-ragged",
        "three columns for twenty words, without the sources",
        lambda s: s.css("#page-6 .words { --rows: 7 !important }").asked(expected=None),
        (6,),
        lambda s: s.css("#page-6 .words { --rows: 5 !important }"),
        says="7, 7, 6",
    ),
    Defect("list-ragged", "a lost entry", lambda s: s.erase(PUZZLE, entry_glyphs(s, 7)), (PUZZLE,)),
    Defect(
        "list-ragged",
        "an entry out of its row",
        lambda s: s.move(PUZZLE, entry_glyphs(s, -1), down=5),
        (PUZZLE,),
        lambda s: s.move(PUZZLE, entry_glyphs(s, -1), down=1),
        says="not level",
    ),
    Defect(
        "list-overflow",
        "columns too narrow for entries that may not wrap",
        lambda s: s.css(
            "#page-5 .words { grid-auto-columns: 4.6em; justify-content: center }"
            "li { white-space: nowrap }"
        ),
        (PUZZLE,),
        lambda s: s.css(".words { justify-content: center }"),
    ),
    Defect(
        "tick-boxes",
        "one is not drawn",
        lambda s: s.css("li:last-child::before { display: none }"),
        (PUZZLE,),
        lambda s: s.css(".ticked li::before { border-radius: 0 }"),
        says="1 of 8",
        book=FANCY,
    ),
]
