from dataclasses import replace

from gallery.harness import Defect
from gallery.specimen import book
from gridpress.checks.kinds import read_grids
from gridpress.render.kinds.crossword import art, clues, writing
from support.crosswords import every_kind

SOURCE = "corner.xd"
PUZZLE, ANSWER = 5, 6


def with_crossword(top):
    return book(
        themes=0, top=top, section=f'crosswords = ["{SOURCE}"]', files={SOURCE: every_kind()}
    )


COLOUR, BLACK = with_crossword('ink = "colour"'), with_crossword("")


def defect(check, name, spoil, page, near_miss=None, book=COLOUR, **rest):
    return Defect(check, name, spoil, [page], near_miss, book=book, **rest)


def grid(specimen, page=PUZZLE):
    return read_grids(specimen.page(page), specimen.book.job).grids[0]


def square(specimen, row, column, page=PUZZLE):
    return grid(specimen, page).squares[row, column].box


def erase_square(row, column, page):
    return lambda s: s.erase(page, s.glyphs(page, square(s, row, column, page)))


def erase_line(page, text):
    return lambda s: s.erase(page, s.line(page, text).glyphs)


def source_has(old, new):
    """The source moves on, and the PDF is not printed again."""
    return lambda specimen: specimen.rewrite(SOURCE, old, new)


def printed_with(old, new):
    """The page is printed from other text than its source has."""
    return lambda s: s.rewrite(SOURCE, old, new).reprint().rewrite(SOURCE, new, old)


def both_have(old, new):
    return lambda specimen: specimen.rewrite(SOURCE, old, new).reprint()


def drawn_as(change):
    """The renderer takes each cell's layers from `change(cell, solved)`."""

    def art_of(cell, solved, black_ink):
        return art._flattened(cell.kind == "block", tuple(change(cell, solved)), black_ink)

    return lambda specimen: specimen.fault(f"{writing.__name__}.art_of", art_of)


def without(value, in_key):
    def change(cell, solved):
        layers = cell.layers(solved=solved)
        return [one for one in layers if solved != in_key or value not in (one.kind, one.value)]

    return drawn_as(change)


def early(kind):
    def change(cell, solved):
        layers = cell.layers(solved=True)
        return [one for one in layers if solved or one.phase == "before" or one.kind == kind]

    return drawn_as(change)


def with_clues(change):
    set_in = clues.Clues.set_in
    return lambda s: s.fault(
        f"{clues.__name__}.Clues.set_in", lambda self, column: change(set_in(self, column))
    )


def cut_last_lines(all_clues):
    assert any(len(clue.lines) > 1 for clue in all_clues)
    return [replace(clue, lines=clue.lines[:-1] or clue.lines) for clue in all_clues]


def lose_the_last(all_clues):
    return all_clues[:-1]


def exchange_two(all_clues):
    first, second, third, *rest = all_clues
    return [first, third, second, *rest]


def block_a_square(specimen):
    return specimen.cover(PUZZLE, square(specimen, 1, 2), "0 g")


def change_a_letter(specimen):
    return specimen.retype(ANSWER, specimen.glyphs(ANSWER, square(specimen, 1, 2, ANSWER)), "T")


def alone(spoil):
    return lambda specimen: spoil(specimen).asked(expected=None)


DEFECTS = [
    defect(
        "crossword-numbers",
        "a square has lost its number",
        erase_square(1, 0, PUZZLE),
        PUZZLE,
        lambda s: s.css("text.number { fill: #333 }"),
        says="has no number",
    ),
    defect("crossword-numbers", "a stray block", alone(block_a_square), PUZZLE),
    defect(
        "crossword-numbers",
        "the bars are not drawn",
        alone(lambda s: s.css(".crossword .bars { display: none }")),
        PUZZLE,
    ),
    defect(
        "crossword-clues",
        "the last clue falls off the page",
        alone(with_clues(lose_the_last)),
        PUZZLE,
        both_have("Sixty minutes", "{/Sixty/} minutes, 1 of {*24*}"),
        says="has no clue",
    ),
    defect(
        "crossword-clues",
        "a long clue loses its last line",
        with_clues(cut_last_lines),
        PUZZLE,
        says="is cut short",
    ),
    defect(
        "crossword-clues",
        "two clues change places",
        with_clues(exchange_two),
        PUZZLE,
        says="out of order",
    ),
    defect(
        "crossword-clues",
        "a clue was corrected after the printing",
        source_has("Sixty minutes", "Sixty long minutes"),
        PUZZLE,
        says="differs",
    ),
    defect(
        "clue-size",
        "clues are shrunk to 8 pt",
        lambda s: s.css(".clues { font-size: 8pt !important }"),
        PUZZLE,
        lambda s: s.css(".clues { font-size: 9pt !important }"),
        says="8.0 pt",
    ),
    defect(
        "crossword-notes",
        "the constructor's note is lost",
        erase_line(PUZZLE, "Mind the bar"),
        PUZZLE,
        both_have("Mind the bar", "Mind the bar " + "and all that follows from it, " * 8),
    ),
    defect("crossword-notes", "the reveal has no caption", erase_line(ANSWER, "spell"), ANSWER),
    defect(
        "crossword-answer",
        "a letter of the answer is wrong",
        change_a_letter,
        ANSWER,
        lambda s: s.css(".solved .letters { fill: #222 } .solved [fill='#FFFFFF'] { fill: #fff }"),
        says='holds "T"',
        excused=("text-invisible", "decoration-missing"),
    ),
    defect(
        "crossword-answer",
        "a square of the answer is empty",
        alone(erase_square(1, 2, ANSWER)),
        ANSWER,
        says="has no letter",
    ),
    defect(
        "crossword-answer",
        "the answer has no bars",
        alone(lambda s: s.css(".solved .bars { display: none }")),
        ANSWER,
        says="has no bar",
    ),
    defect(
        "crossword-grid",
        "the grid is not its source's",
        block_a_square,
        PUZZLE,
        lambda s: s.css(".crossword .border { stroke-width: 2.4 }"),
        says="is a block",
    ),
    *(
        defect(
            "decoration-missing",
            f"the {where} lacks {kind}, in {ink}",
            without(kind, page == ANSWER),
            page,
            book=base,
        )
        for ink, base in (("colour", COLOUR), ("black", BLACK))
        for where, page, kinds in (
            ("puzzle", PUZZLE, ("circle", "shaded", "bg", "text", "data")),
            ("key", ANSWER, ("bg", "text", "data")),
        )
        for kind in kinds
        if ink == "colour" or kind in ("bg", "data")
    ),
    defect(
        "decoration-missing",
        "the key lacks the letters' colour",
        without("fg", True),
        ANSWER,
        lambda s: s.css(".crossword circle { stroke: #000; stroke-width: 1.2 }"),
        says="letter colour",
    ),
    defect(
        "decoration-missing",
        "pale shading is lost in black ink",
        lambda s: s.css("#page-5 .ground { fill: #fcfcfc }"),
        PUZZLE,
        book=BLACK,
    ),
    *(
        defect("decoration-leak", f"`after` {kind} is on the puzzle's page", early(kind), PUZZLE)
        for kind in ("mark", "bg", "text", "data")
    ),
    defect(
        "decoration-leak",
        "the caption is printed with the puzzle",
        printed_with("Mind the bar", "Mind the bar. The black squares spell HI. Now"),
        PUZZLE,
        both_have("text=H after", "text=H before"),
        says="caption",
    ),
    defect("decoration-leak", "a picture leaks in black ink", early("data"), PUZZLE, book=BLACK),
    defect(
        "decoration-dropped",
        "the key has no circles",
        lambda s: s.css(".solved circle { display: none }"),
        ANSWER,
        both_have("c. mark=circle", "c. mark=circle\nc. bg=#FFFFFF after"),
    ),
]
