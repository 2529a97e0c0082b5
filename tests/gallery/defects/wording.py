"""Clues, entries and titles that are printed as they were written, and should not have been."""

import shutil

from gallery.defects.own_designs import CRISS_CROSS, KINDS, SCRAMBLE
from gallery.defects.slips import TWO, subtitle
from gallery.defects.wordsearch_styles import CLUES, POOL
from gallery.harness import SOUND, Defect
from gallery.specimen import book
from gallery.wordsearches import PUZZLE
from gridpress.engine.plan.model import slug
from support.crosswords import decorated
from support.lists import CLUES as CLUED
from support.lists import clued

CROSSWORD = 5
CRISS = book(
    themes=0,
    contract='words = "all"',
    files={POOL: clued(CLUED)},
    section='puzzles = [{ kind = "crisscross", title = "Garden" }]',
)
SECTIONS = book(
    themes=["Garden"],
    contract='words = "all"',
    pools={"Garden": list(CLUED)},
    files={"pools/part-two/sea.csv": "crab\ntide\nwave\nbeach"},
    end='[[section]]\ntitle = "Part Two"\nthemes = ["Sea"]',
)
BOTH = (SCRAMBLE, CRISS_CROSS)


def changed(name, old, new):
    return lambda s: s.rewrite(name, old, new).reprint()


def spade_clue(clue):
    return changed(POOL, "It digs", clue)


def scramble_keys(keys):
    return changed("book.toml", 'message = "Sow"', keys)


def route_clue(clue):
    return changed("a.xd", "Route", clue)


def circled(s):
    (s.folder / "a.xd").write_text(decorated("S. mark=circle"), encoding="utf-8")
    route_clue("Route of the circled letters")(s)


def in_a_word_bank(s):
    s.rewrite("book.toml", '"Garden" }', '"Garden", word_bank = true }')
    changed(POOL, "trowel", "garden")(s)


def copied_as(title):
    def spoil(s):
        (s.folder / "pools/part-two/sea.csv").unlink()
        shutil.copy(s.folder / POOL, s.folder / "pools/part-two" / f"{slug(title)}.csv")
        changed("book.toml", '"Sea"', f'"{title}"')(s)

    return spoil


def retitled(title):
    def spoil(s):
        sea = s.folder / "pools/part-two/sea.csv"
        sea.rename(sea.with_stem(slug(title)))
        changed("book.toml", '"Sea"', f'"{title}"')(s)

    return spoil


def criss_trivia(text):
    return changed("book.toml", '"Garden" }', f'"Garden", trivia = "{text}" }}')


def doubt(check, name, spoil, pages, near_miss, says, book):
    return Defect(check, name, spoil, pages, near_miss, says, book, "warning")


DEFECTS = [
    Defect(
        "heading-spoiler",
        "the trivia names an answer",
        criss_trivia("Tulips were once worth more than gold."),
        {PUZZLE},
        criss_trivia("Spadework is hard."),
        "one of the puzzle's answers, TULIP",
        CRISS,
    ),
    Defect(
        "clue-spoiler",
        "a clue names another answer",
        spade_clue("Bigger than a trowel"),
        {PUZZLE},
        spade_clue("Lighter than a lawnmower"),
        "prints another answer, TROWEL",
        CRISS,
    ),
    doubt(
        "word-plural",
        "a word is listed with its plural",
        changed("pools/part-two/sea.csv", "tide", "beaches"),
        {PUZZLE + 1},
        changed("pools/part-two/sea.csv", "tide", "beachball"),
        "BEACH is in one puzzle with its plural",
        SECTIONS,
    ),
    doubt(
        "title-repeated",
        "two puzzles have one title",
        retitled("Garden"),
        {PUZZLE + 1},
        retitled("Garden 2"),
        'also titled "Garden"',
        SECTIONS,
    ),
    doubt(
        "title-untrue",
        "the subtitle names a kind that the book lacks",
        subtitle("Word searches and mazes"),
        {1},
        subtitle("Amazing word searches"),
        'says "mazes", and the book has none',
        SOUND,
    ),
    doubt(
        "list-copied",
        "a pool is another's copy",
        copied_as("Sea"),
        {PUZZLE + 1},
        copied_as("Garden Again"),
        'the words of "Garden"',
        SECTIONS,
    ),
    Defect(
        "text-leftover",
        "a clue is a spreadsheet's error",
        spade_clue("#N/A"),
        BOTH,
        spade_clue("The #1 tool"),
        "spreadsheet's error",
        KINDS,
    ),
    doubt(
        "text-leftover",
        "the trivia is a script's empty value",
        scramble_keys('trivia = "nan"'),
        {SCRAMBLE},
        scramble_keys('trivia = "My nan grew these"'),
        "empty value",
        KINDS,
    ),
    doubt(
        "text-leftover",
        "the subtitle has HTML",
        subtitle("Rest &amp; play"),
        {1},
        None,
        "HTML",
        SOUND,
    ),
    Defect(
        "entry-annotated",
        "a word has its part of speech",
        changed(POOL, "spade", "spade (n.)"),
        BOTH,
        changed(POOL, "spade", "spade-like"),
        "its answer is SPADEN",
        KINDS,
    ),
    Defect(
        "heading-spoiler",
        "the title is the message",
        scramble_keys('message = "Garden"'),
        {SCRAMBLE},
        scramble_keys('message = "Sow", trivia = "We sow in spring"'),
        "hidden message",
        KINDS,
    ),
    Defect(
        "heading-spoiler",
        "the title is an answer",
        changed(POOL, "trowel", "garden"),
        {PUZZLE},
        in_a_word_bank,
        "one of the puzzle's answers",
        CRISS,
    ),
    Defect(
        "clue-shared",
        "two words of a criss-cross have one clue",
        changed(POOL, "A Dutch flower", "It digs"),
        {PUZZLE},
        changed(POOL, "A small tool for planting", "It digs"),
        "SPADE and TULIP",
        CRISS,
    ),
    Defect(
        "clue-untrue",
        "a clue miscounts its word",
        spade_clue("It digs (6 letters)"),
        {PUZZLE},
        spade_clue("It digs (5 letters)"),
        "SPADE has 5 letters",
        CLUES,
    ),
    doubt(
        "clue-untrue",
        "a clue points to no entry",
        route_clue("See 3-Down"),
        {CROSSWORD},
        route_clue("See 2-Down (3 letters)"),
        "no such entry",
        TWO,
    ),
    doubt(
        "clue-untrue",
        "the circles are lost",
        route_clue("Route of the circled letters"),
        {CROSSWORD},
        circled,
        "the grid has none",
        TWO,
    ),
    doubt(
        "crossword-clues",
        "a clue holds its answer",
        route_clue("Ways to go"),
        {CROSSWORD},
        route_clue("Always a route"),
        "gives its answer away",
        TWO,
    ),
    doubt(
        "level-untrue",
        "medium puzzles are sold as easy",
        subtitle("Easy word searches for all"),
        {1},
        subtitle("Easy-to-read word searches: medium puzzles"),
        "says easy, and its puzzles are medium",
        SOUND,
    ),
]
