"""Small books of word searches for the gallery, and ways to spoil them."""

from dataclasses import replace

from gallery.specimen import book
from support.oracle import brute_force
from support.retouch import cell_glyphs, drawn, filled

PUZZLE, ANSWER = 5, 6  # in a book of one puzzle
WORDS = (
    "tulip, grass, kayak, spade, delta, hedge, placeholder, greenhouse, lighthouse, wheelbarrow, "
    "carpet, carrot, cargo, carton, skate, skater, ice skate, skate park, skating rink, skate key, "
    "kate bush, rose bush, lawn, old wheelbarrow, old watercress, ball, baseball, vitamin c"
)
FOUR = {
    "themes": ["Shed"],
    "pools": {"Shed": WORDS.split(", ")},
    "contract": 'words = 4\nmax_long = 1\nunusable = "skip"',
}


def small(**options):
    return book(**FOUR | options)


EASY, MEDIUM = small(difficulty="easy"), small()
TWELVE = book(themes=1, difficulty="easy", contract="words = 12")
WHOLE = small(
    difficulty="easy",
    contract='words = "all"',
    pools={"Shed": ["ball", "baseball", "cat", "stressed", "desserts", "hidden message", "ox"]},
)
FANCY = small(
    themes=[{"title": "Garden", "shape": "heart", "message": "Dig in!"}],
    difficulty="easy",
    contract="words = 8",
    top='style = "children"\nlower_case = true\ntick_boxes = true\nanswers = "band"',
)
FADED = book(themes=1, contract="words = 8", top='answers = "fade"\nlarge_print = true')

LIST = "GRASS, KAYAK, SPADE, TULIP"
GRID = "TULIP..S/.......P/KAYAK..A/.......D/G......E/R......./A......./S......./S......."
sound = drawn(GRID, LIST)


def with_row(number, row, entries=LIST):
    rows = GRID.split("/")
    return drawn("/".join([*rows[: number - 1], row, *rows[number:]]), entries)


def without_sources(change):
    return lambda s: change(s).asked(expected=None)


def word_cells(s, index=0):
    puzzle = s.sound.puzzles[index]
    words = ("".join(filter(str.isalpha, word.upper())) for word in puzzle.words)
    return [sorted(*brute_force(puzzle.grid, word)) for word in words]


def filler_cells(s):
    used = {cell for cells in word_cells(s) for cell in cells}
    return [cell for cell in cell_glyphs(s, PUZZLE) if cell not in used]


def misprint(s, page, cell):
    glyphs = cell_glyphs(s, page)
    other = min(glyph.text for glyph in glyphs.values() if glyph.text != glyphs[cell].text)
    return s.retype(page, [glyphs[cell]], other)


def padded(puzzle, count):
    """With more rows of filler."""
    return replace(puzzle, rows=filled((*puzzle.rows, *["." * len(puzzle.rows[0])] * count)))
