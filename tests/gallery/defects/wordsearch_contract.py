"""Lists and grids that break the contract."""

from gallery.harness import Defect
from gallery.wordsearches import (
    ANSWER,
    EASY,
    FANCY,
    LIST,
    MEDIUM,
    PUZZLE,
    TWELVE,
    WHOLE,
    filler_cells,
    padded,
    small,
    sound,
    with_row,
)
from support.retouch import cell_glyphs, drawn, first_remade, listed


def rule(check, name, entries, allowed, says):
    near_miss = listed(allowed) if allowed else None
    return Defect(check, name, listed(entries), (PUZZLE,), near_miss, says, EASY)


CONTRACT = [
    rule("word-count", "too few", "GRASS, TULIP", LIST, "has 2 entries"),
    rule(
        "word-length", "too short", "CAT, GRASS, SPADE, TULIP", "GRASS, LAWN, SPADE, TULIP", "CAT"
    ),
    rule(
        "word-length",
        "too long",
        "GRASS, OLD WHEELBARROW, SPADE, TULIP",
        "GRASS, OLD WATERCRESS, SPADE, TULIP",
        "14 letters",
    ),
    rule("word-digit", "APOLLO 11", "APOLLO 11, GRASS, SPADE, TULIP", LIST, "APOLLO 11"),
    rule(
        "long-words",
        "two where one is allowed",
        "GREENHOUSE, LIGHTHOUSE, SPADE, TULIP",
        "GREENHOUSE, SKATE PARK, SPADE, TULIP",
        "2 entries",
    ),
    rule(
        "word-duplicate",
        "spaced and unspaced",
        "ROSE BUSH, ROSEBUSH, SPADE, TULIP",
        "KATE BUSH, ROSE BUSH, SPADE, TULIP",
        "same letters",
    ),
    rule(
        "word-inside",
        "forwards",
        "SKATE, SKATER, SPADE, TULIP",
        "ICE SKATE, SKATER, SPADE, TULIP",
        "SKATE lies inside SKATER",
    ),
    rule("word-inside", "backwards", "DESSERTS, SPADE, STRESSED, TULIP", "", "DESSERTS"),
    Defect(
        "word-inside",
        'no place of its own under words = "all"',
        drawn("BASEBALL" + "/........" * 6, "BALL, BASEBALL"),
        (PUZZLE,),
        says="no place of its own",
        book=WHOLE,
    ),
    rule(
        "shared-prefix",
        "four that start with CAR",
        "CARGO, CARPET, CARROT, CARTON",
        "CARGO, CARPET, CARROT, TULIP",
        "start with CAR",
    ),
    rule(
        "shared-root",
        "four with SKATE",
        "ICE SKATE, SKATE KEY, SKATE PARK, SKATER",
        "ICE SKATE, KATE BUSH, SKATE PARK, SKATER",
        "contain SKATE",
    ),
]

ACROSS = "TULIP.../......../KAYAK.../......../SPADE.../........"
DOWN = "T.H....../U.E....../L.D....../I.G....../P.E......"
PLACING = [
    Defect(
        "word-direction",
        "backwards in an easy puzzle",
        with_row(1, "PILUT..S"),
        (PUZZLE,),
        sound,  # KAYAK reads backwards too
        says="TULIP runs from row 1, column 5, to the left",
        book=EASY,
    ),
    Defect(
        "direction-balance",
        "four across and none down",
        drawn(f"{ACROSS}/GRASS...", LIST),
        (PUZZLE,),
        drawn("TULIP..G/.......R/KAYAK..A/.......S/SPADE..S/........", LIST),
        book=EASY,
    ),
    Defect(
        "direction-balance",
        "in a shape",
        drawn(f"{ACROSS}/GRASS...", LIST),
        (PUZZLE,),
        book=small(difficulty="easy", themes=[{"title": "Shed", "shape": "12x12"}]),
        severity="warning",
    ),
    Defect(
        "word-crossings",
        "none on medium",
        sound,
        (PUZZLE,),
        drawn("TULIP..S/.......P/.G.....A/.R.....D/KAYAK..E/.S....../.S......", LIST),
        says="0 of 4",
        book=MEDIUM,
    ),
    Defect(
        "word-overlap",
        "two letters in common",
        drawn("SPADELTA./" + DOWN, "DELTA, HEDGE, SPADE, TULIP"),
        (PUZZLE,),
        drawn("GRASSPADE/" + DOWN, "GRASS, HEDGE, SPADE, TULIP"),
        says="share 2 cells",
        book=EASY,
    ),
    Defect(
        "word-spread",
        "half of the grid is filler",
        lambda s: first_remade(s, lambda puzzle: padded(puzzle, 13)),
        (PUZZLE,),
        lambda s: first_remade(s, lambda puzzle: padded(puzzle, 1)),
        book=TWELVE,
    ),
]

GRIDS = [
    Defect(
        "grid-alphabet",
        "an accent",
        with_row(7, "A..É...."),
        (PUZZLE, ANSWER),
        with_row(7, "A..E...."),
        says="row 7, column 4 holds É",
        book=EASY,
    ),
    Defect(
        "grid-alphabet",
        "capitals in a lower-case book",
        lambda s: s.css("#page-5 .grid { text-transform: uppercase }"),
        (PUZZLE,),
        book=FANCY,
    ),
    Defect(
        "grid-lattice",
        "one letter out of line",
        lambda s: s.move(PUZZLE, [cell_glyphs(s, PUZZLE)[4, 6]], right=2),
        (PUZZLE,),
        lambda s: s.move(PUZZLE, [cell_glyphs(s, PUZZLE)[4, 6]], right=0.3),
        says="row 5, column 7 stands 2.0 pt",
    ),
    Defect(
        "grid-lattice",
        "a row that has slipped",
        lambda s: s.css("#page-6 text:nth-of-type(5) { transform: translate(11px, 3px) }"),
        (6,),
    ),
    Defect(
        "grid-shape",
        "a lost filler letter",
        lambda s: s.erase(PUZZLE, [cell_glyphs(s, PUZZLE)[filler_cells(s)[20]]]),
        (PUZZLE,),
        says="no letter",
    ),
    Defect(
        "grid-shape",
        "a heart for a star",
        lambda s: s.rewrite("book.toml", '"heart"', '"star"'),
        (PUZZLE,),
        lambda s: s.rewrite("book.toml", "format = 1", "format = 1\nseed = 2"),
        book=FANCY,
    ),
]

DEFECTS = [*CONTRACT, *PLACING, *GRIDS]
