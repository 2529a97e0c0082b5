"""Blocked words that can be read through a list, or on a criss-cross's diagonal.

Each defect blocks letters that the printed book has in one line, and does not print it again.
"""

from dataclasses import replace

from gallery.defects import crisscrosses, hints, scrambles
from gallery.harness import Defect
from gallery.wordsearches import PUZZLE
from support.books import prepared
from support.crisscrosses import letters_of


def block(specimen, word):
    return specimen.rewrite("book.toml", "[contract]", f'[contract]\nblocked = ["{word}"]')


def blocking(read, puzzle=0):
    return lambda s: block(s, read(prepared(s.folder).book.puzzles[puzzle]))


def nearly_blocking(read, puzzle=0):
    return blocking(lambda made: read(made)[:-1] + "Q", puzzle)


def down(rows, column=0):
    return "".join(row[column] for row in rows[:3])


def answers_down(scramble):
    return down([word.letters for word in scramble.words], 2)


def answers_aslant(length):
    return lambda made: "".join(made.words[at].letters[at] for at in range(length))


def given_letters(scramble):
    return "".join(word.given[0] for word in scramble.words if word.given[0] != ".")[:4]


def shuffles_down(scramble):
    return down([word.shuffled for word in scramble.words])


def anagrams_down(word_search):
    return down([word.shown for word in word_search.placements])


def diagonal(criss_cross):
    cells = letters_of(criss_cross.rows)
    lines = (
        "".join(cells.get((row + at, column + at * way), ".") for at in range(3))
        for row, column in cells
        for way in (1, -1)
    )
    return next(line for line in lines if line.isalpha())


def spaced_starters(specimen):
    """Every other letter of TEETOTAL is given."""

    def given(puzzle):
        laid = next(one for one in crisscrosses.words_in(puzzle.rows) if one.word == "TEETOTAL")
        return replace(puzzle, starters=tuple(laid.cells[::2]))

    return block(crisscrosses.made_as("Rhymes", given)(specimen), "TEOA")


def defect(name, read, page, says, book=scrambles.BOOK, severity="error"):
    spoil, near_miss = blocking(read), nearly_blocking(read)
    return Defect("blocked-word", name, spoil, page, near_miss, says, book, severity)


FRUIT = scrambles.FRUIT
DEFECTS = [
    defect("down a scramble's answers", answers_down, FRUIT, "down through the answers"),
    defect("aslant through a scramble's answers", answers_aslant(4), FRUIT, "diagonally"),
    Defect(
        "blocked-word",
        "three letters aslant through a scramble's answers",
        blocking(answers_aslant(3)),
        FRUIT,
        says="diagonally",
        book=scrambles.BOOK,
        severity="warning",
    ),
    Defect(
        "blocked-word",
        "down a scramble's given letters, past the empty boxes",
        blocking(given_letters),
        FRUIT,
        says="given letters",
        book=scrambles.BOOK,
    ),
    defect("down a scramble's shuffles", shuffles_down, FRUIT, "the shuffled words"),
    defect("down a list of anagrams", anagrams_down, PUZZLE, "the anagrams", hints.ANAGRAMS),
    defect(
        "on a criss-cross's diagonal",
        diagonal,
        crisscrosses.ANSWERS,
        "diagonally in the answer",
        crisscrosses.SOUND,
    ),
    Defect(
        "blocked-word",
        "in a fill-in's given letters",
        spaced_starters,
        crisscrosses.FILL_IN,
        says="given letters",
        book=crisscrosses.SOUND,
    ),
]
