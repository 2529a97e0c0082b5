"""Books that do not follow their sources."""

import shutil
from dataclasses import replace

from gallery.harness import SOUND, Defect
from gallery.specimen import book
from gallery.wordsearches import (
    PUZZLE,
    WHOLE,
    small,
)
from gridpress.checks.words.pools import PoolRow
from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import POOLS
from support.retouch import remade

GARDEN = "pools/part-one/garden.csv"


def pool_line(s, used):
    words = s.sound.puzzles[0].words
    return next(f"\n{word}\n" for word in POOLS["Garden"][:-1] if (word.upper() in words) == used)


def in_two_sections(s):
    (s.folder / "pools/part-two").mkdir()
    shutil.move(s.folder / "pools/part-one/again.csv", s.folder / "pools/part-two/again.csv")
    second = '"Garden"]\n[[section]]\ntitle = "Part Two"\nthemes = ["Again"]'
    s.rewrite("book.toml", '"Garden", "Again"]', second)
    return s.rewrite("book.toml", "repeat_words = true", "").reprint()


def frozen(s):
    freeze_book(load_source(s.folder, Options()), False, [])
    return s


def left_out_with(word):
    def spoil(s):
        (short,) = s.job.expected.left_out
        theme = replace(short.theme, pool=(*short.theme.pool, PoolRow(word, "high")))
        return s.ordered(left_out=(short._replace(theme=theme),))

    return spoil


DEFECTS = [
    Defect(
        "word-foreign",
        "a word that has left its pool",
        lambda s: s.rewrite(GARDEN, pool_line(s, used=True), "\n"),
        (PUZZLE,),
        lambda s: s.rewrite(GARDEN, pool_line(s, used=False), "\n"),
    ),
    Defect(
        "word-spelling",
        "a lower-case list made from capitals",
        lambda s: s.fault(
            "gridpress.render.kinds.wordsearch.kind._typed",
            lambda made: [p.text for p in made.placements],
        ),
        (PUZZLE,),
        lambda s: s.rewrite("pools/part-one/weg.csv", "Straße", "straße"),
        says="strasse is spelt Straße",
        book=book(
            themes=["Weg"],
            top='language = "de"\nlower_case = true',
            contract='words = "all"',
            pools={"Weg": ["Straße", "Brücke", "Café", "Ampel"]},
        ),
    ),
    Defect(
        "word-flagged",
        "a word that has been flagged since",
        lambda s: s.rewrite(GARDEN, line := pool_line(s, used=True), f"{line[:-1]},flag\n"),
        (PUZZLE,),
        lambda s: s.rewrite(GARDEN, line := pool_line(s, used=False), f"{line[:-1]},flag\n"),
    ),
    Defect(
        "word-left-out",
        "a word that was added since",
        lambda s: s.append("pools/part-one/shed.csv", "dog"),
        (PUZZLE,),
        lambda s: s.append("pools/part-one/shed.csv", "dog,flag"),
        says="DOG",
        book=WHOLE,
    ),
    Defect(
        "section-repeat",
        "a book built with repeats allowed",
        lambda s: s.rewrite("book.toml", "repeat_words = true", ""),
        (6,),
        in_two_sections,
        book=small(
            themes=["Garden", "Again"],
            pools={"Again": POOLS["Garden"]},
            contract="repeat_words = true",
        ),
    ),
    Defect(
        "theme-skipped",
        "a full pool that the engine calls short",
        left_out_with("rooster"),
        None,
        left_out_with("tulip"),  # which Garden may need
        says='"Few" was left out',
        book=small(
            themes=["Garden", "Few"],
            pools={"Few": POOLS["Farm"][:3]},
            contract='words = 4\nshort_themes = "skip"',
        ),
    ),
    Defect(
        "frozen-puzzle",
        "a page from another seed",
        lambda s: frozen(s).splice(6, book(top="seed = 2")),
        (6,),
        lambda s: frozen(s).rewrite("book.toml", "format = 1", "format = 1\nseed = 2").reprint(),
    ),
    Defect(
        "theme-order",
        "two puzzles change places",
        lambda s: remade(s, lambda puzzles: [*puzzles[1:], puzzles[0]]),
        (7,),
        lambda s: s.rewrite("book.toml", '"Seaside"', '"SEASIDE!"'),
        excused=["text-missing", "text-unordered"],
        says="is puzzle 3 in print, but puzzle 1 in the plan",
    ),
    Defect("theme-order", "a page twice", lambda s: s.splice(7, SOUND, 6), (7,), says="more often"),
    Defect(
        "theme-order",
        "a theme that has left the plan",
        lambda s: s.rewrite("book.toml", '"Seaside", ', ""),
        (6,),
        says="not in the plan",
    ),
]
