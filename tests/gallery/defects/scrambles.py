"""Scrambles that cannot be solved, or are not the ones that were asked for."""

from dataclasses import replace

from gallery.harness import Defect
from gallery.specimen import Book
from gridpress.delivery.freeze import freeze_book
from gridpress.engine.kinds.scramble import kind
from gridpress.engine.kinds.scramble.make import make_words
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.scrambles import write_scrambles

BOOK = Book(write_scrambles)
FRUIT, SEASIDE, ANSWERS = 5, 6, 8
POOL = "pools/part-one/fruit.csv"


def with_word(text, change=None, **fields):
    """Print with the engine's account of one word, or with `None` of each, changed."""

    def changed(word):
        return (change or replace)(word, **fields) if text in (None, word.text) else word

    def spoil(s):
        s.fault(f"{kind.__name__}.make_words", lambda *a: tuple(map(changed, make_words(*a))))

    return spoil


def freeze(s):
    freeze_book(load_source(s.folder, Options()))
    return s


def with_signs(s):
    return s.rewrite(POOL, "banana", "'tis rock-'n'-roll").rewrite(POOL, "kiwi", "kiwis'")


def rings_moved(word):
    return replace(word, rings=(*word.rings[1:], word.rings[0]))


def scramble(check, name, spoil, page, near_miss=None, says=""):
    return Defect(check, name, spoil, page, near_miss, says, BOOK)


DEFECTS = [
    scramble(
        "scramble-key",
        "a shuffle has a wrong letter",
        with_word("BANANA", shuffled="NAABNN"),
        (FRUIT,),
        with_word("BANANA", shuffled="NAABNA"),
        "just the letters",
    ),
    scramble(
        "scramble-key",
        "a given letter is in the wrong place",
        with_word("CHERRY", given=".C...."),
        (FRUIT,),
        says="given letter",
    ),
    scramble(
        "scramble-key",
        "a blank is left out",
        lambda s: s.css("#page-6 .shuffle + .letter-box + .given + path { display: none }"),
        (SEASIDE,),
        says="blanks for",
    ),
    scramble(
        "scramble-key",
        "an apostrophe is left out of the blanks",
        lambda s: with_signs(s).css(".sign { display: none }"),
        (FRUIT,),
        lambda s: with_signs(s).reprint(),
        "apostrophes",
    ),
    scramble(
        "scramble-clue",
        "the clue to two words lacks their lengths",
        lambda s: s.fault(f"{kind.__name__}.enumeration", lambda *_: ""),
        (FRUIT,),
        lambda s: s.rewrite(POOL, "with a spoon", "with a spoon (2 words)").reprint(),
        "(7,5)",
    ),
    scramble(
        "scramble-shuffle",
        "a word is not shuffled",
        with_word("CHERRY", shuffled="CHERRY"),
        (FRUIT,),
        with_word("CHERRY", shuffled="CHERYR"),
        "shows the answer",
    ),
    scramble(
        "scramble-shuffle",
        "a shuffle is another word",
        with_word("PEAR", shuffled="REAP"),
        (FRUIT,),
        says="is a word",
    ),
    scramble(
        "scramble-shuffle",
        "a shuffle holds a blocked word",
        with_word("PASSION FRUIT", shuffled="OANPISSFRUIT"),
        (FRUIT,),
        says="blocked word",
    ),
    scramble(
        "scramble-ambiguous",
        "nothing tells PEACH from CHEAP",
        with_word("PEACH", given="....."),
        (FRUIT,),
        with_word("PEACH", given="...C."),
        "CHEAP",
    ),
    scramble(
        "scramble-message",
        "each ring is on the letter before",
        with_word(None, rings_moved),
        (FRUIT,),
        lambda s: s.rewrite("book.toml", "ripe one", "ripe one!").reprint(),
        "rings give",
    ),
    scramble(
        "scramble-message",
        "the message lacks a blank",
        lambda s: s.css(".label + .letter-rule { display: none }"),
        (FRUIT,),
        says="blanks",
    ),
    scramble(
        "scramble-bank",
        "the bank lacks a word",
        lambda s: s.css("#page-6 .panel + .entry { display: none }"),
        (SEASIDE,),
        lambda s: s.css("#page-6 .entry { font-family: var(--text) }"),
        "lacks",
    ),
    scramble(
        "scramble-words",
        "a word has left its pool",
        lambda s: s.rewrite(POOL, "banana", "papaya"),
        (ANSWERS,),
        lambda s: s.rewrite(POOL, "banana", "Banana"),
        "not among",
    ),
    scramble(
        "scramble-words",
        "there are too few words",
        lambda s: s.rewrite("book.toml", "words = 8", "words = 9"),
        (SEASIDE,),
        says="ask for 9",
    ),
    scramble(
        "scramble-clue",
        "a clue is not its pool's",
        lambda s: s.rewrite(POOL, "Its skin is furry", "Its skin is fuzzy"),
        (FRUIT,),
        lambda s: s.rewrite("book.toml", "words = 10", "words = 10, clues = false").reprint(),
        "fuzzy",
    ),
    scramble(
        "scramble-level",
        "an easy puzzle gives no first letters",
        lambda s: s.fault("gridpress.engine.kinds.scramble.make._start", lambda *_: set()),
        (FRUIT, SEASIDE),
        lambda s: s.rewrite("book.toml", '"easy"', '"hard"').reprint(),
        "first letter",
    ),
    Defect(
        "scramble-shuffle",
        "every letter of a word is given",
        with_word("CHERRY", given="CHERRY"),
        (FRUIT,),
        with_word("CHERRY", given="CHERR."),
        "nothing to solve",
        BOOK,
        "warning",
    ),
    scramble(
        "scramble-frozen",
        "the lock has another shuffle",
        lambda s: freeze(s.rewrite("book.toml", "format = 1", "format = 1\nseed = 2")),
        FRUIT,
        freeze,
    ),
    scramble(
        "mark-invisible",
        "a scramble's blanks are white",
        lambda s: s.css(".scramble .letter-box { stroke: #fff }"),
        (FRUIT, SEASIDE),
        says="a blank",
    ),
    scramble(
        "text-unordered",
        "a note stands among a scramble's words",
        lambda s: s.stamp(SEASIDE, "Ask a friend", 470, 300, size=10),
        (SEASIDE,),
    ),
]
