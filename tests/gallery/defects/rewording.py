"""Fixed texts that are reworded into one another."""

from gallery.defects.own_designs import CRISS_CROSS, KINDS
from gallery.harness import Defect
from gallery.specimen import book
from support.crosswords import XD

BOOK = book(
    themes=["Garden"],
    difficulty="easy",
    section='crosswords = ["ring.xd"]\npuzzles = [{ kind = "maze" }]',
    files={"ring.xd": XD},
)
WORD_SEARCH, CROSSWORD, MAZE = 6, 7, 8


def reworded(**texts):
    lines = (f'{key} = "{text}"' for key, text in texts.items())
    return lambda s: s.append("book.toml", "\n".join(["[texts]", *lines])).reprint()


def defect(name, spoil, page, says, near_miss=None):
    return Defect("texts-swapped", name, spoil, page, near_miss, says, BOOK)


DEFECTS = [
    defect(
        "Across and Down",
        reworded(across="Down", down="Across"),
        {CROSSWORD},
        "stands for down",
        reworded(across="Horizontal →", down="Clues down"),
    ),
    defect(
        "the same in other words, without the sources",
        lambda s: reworded(across="Vertical clues", down="Waagerecht")(s).asked(expected=None),
        {CROSSWORD},
        "stands for across",
    ),
    defect("a maze's ends", reworded(maze_start="Finish", maze_finish="Start"), {MAZE}, "Finish"),
    defect(
        "the pointers",
        reworded(answer_on_page="Puzzle on page {page}", puzzle_on_page="Answer on page {page}"),
        WORD_SEARCH,
        "stands for puzzle_on_page",
        reworded(answer_on_page="Solve this puzzle on page {page}", puzzle_on_page="From {page}"),
    ),
    defect(
        "the levels",
        reworded(easy="Hard", hard="Easy"),
        {WORD_SEARCH},
        'easy puzzles are called "Hard"',
        reworded(easy="Medium", medium="Hard", hard="Expert", expert="Master"),
    ),
    Defect(
        "texts-swapped",
        "a criss-cross is called a word search",
        reworded(crisscross="Word search"),
        CRISS_CROSS,
        reworded(crisscross="Crossword"),
        "stands for wordsearch",
        KINDS,
    ),
]
