from dataclasses import replace

from gallery.harness import Defect
from gallery.specimen import Book
from gridpress.delivery.freeze import freeze_book
from gridpress.engine.kinds.crisscross import kind, make
from gridpress.engine.kinds.crisscross.puzzle import CrissCross, words_in
from gridpress.engine.words.entries import Entry
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from gridpress.render.kinds.crisscross import pages, word_table
from gridpress.render.kinds.crossword import clues
from support.crisscrosses import CLUED, OCEAN, write_criss_crosses

CLUES, FILL_IN, ANSWERS = 5, 6, 8


def write_frozen(folder):
    freeze_book(load_source(write_criss_crosses(folder), Options()))


def write_long(folder):
    ocean = {word: f"{clue}. " * 6 for word, clue in OCEAN.items()}
    write_criss_crosses(folder, 'trim = "6x9"\nlarge_print = true', ocean=ocean)


SOUND, FROZEN, LONG = Book(write_criss_crosses), Book(write_frozen), Book(write_long)


def defect(check, name, spoil, page, near_miss=None, book=SOUND, **rest):
    return Defect(check, name, spoil, page, near_miss, book=book, **rest)


def made_as(title, change):
    """The engine hands over `change(puzzle)` for the puzzle of this title."""

    def faulty(maker):
        def changed(*arguments):
            puzzle = maker(*arguments)
            return change(puzzle) if puzzle.title == title else puzzle

        return changed

    def spoil(specimen):
        if (specimen.folder / "book.lock").exists():
            return specimen.fault(f"{kind.__name__}._reprinted", faulty(kind._reprinted))
        return specimen.fault(f"{make.__name__}.CrissCross", faulty(CrissCross))

    return spoil


def drawn(picture, *starters):
    """A fill-in of this grid, whose rows are separated by slashes, verified without its sources."""
    rows = tuple(picture.split("/"))
    entries = tuple(Entry(laid.word, laid.word, "", laid.word) for laid in words_in(rows))
    return alone(
        made_as("Rhymes", lambda p: replace(p, rows=rows, entries=entries, starters=starters))
    )


def alone(spoil):
    return lambda specimen: spoil(specimen).asked(expected=None)


def listed_as(change):
    def table(entries, design, by_length):
        return change(word_table.word_table(entries, design, by_length))

    return lambda specimen: specimen.fault(f"{pages.__name__}.word_table", table)


def each_row(change):
    def changed(table):
        columns = ([change(row) for row in column] for column in table.columns)
        return replace(table, columns=tuple([row for row in own if row] for own in columns))

    return listed_as(changed)


def reworded(old, new):
    return each_row(lambda row: row._replace(word=new) if row.word == old else row)


def pool_has(old, new):
    return lambda specimen: specimen.rewrite(CLUED, old, new)


def exchange_clues(puzzle):
    first, second, *rest = puzzle.entries
    entries = replace(first, clue=second.clue), replace(second, clue=first.clue), *rest
    return replace(puzzle, entries=entries)


def wrong_starter(specimen):
    letters = [glyph for glyph in specimen.page(FILL_IN).glyphs if glyph.size > 20][len("Rhymes") :]
    return specimen.retype(FILL_IN, letters[:1], "O")


def one_more_starter(puzzle):
    cells = (cell for laid in words_in(puzzle.rows) for cell in laid.cells)
    extra = next(cell for cell in cells if cell not in puzzle.starters)
    return replace(puzzle, starters=(*puzzle.starters, extra))


def transposed(puzzle):
    return replace(puzzle, rows=tuple(map("".join, zip(*puzzle.rows, strict=True))))


def asks_for(count):
    return lambda s: s.rewrite("book.toml", '"all"', f"{count}\nmax_root = 9").rewrite(
        "pools/part-one/rhymes.csv", "rate,", "rate,,\nanchor,,\nisland,"
    )


TWINS = "TEETOTAL/A..E..../P..N..../E..T...."  # TAPE and TENT can change places

DEFECTS = [
    defect(
        "crisscross-clues",
        "the clue to two words lacks their lengths",
        pool_has(" (8 letters)", ""),
        (CLUES,),
        lambda s: s.rewrite(CLUED, " (8 letters)", "").reprint(),
        says="(3,5)",
    ),
    defect(
        "crisscross-joined",
        "a word stands apart",
        drawn("TRAIN/E..../A.CAT/M...."),
        FILL_IN,
        drawn("TRAIN/E..../ACT../M...."),
        says="join no others",
    ),
    defect(
        "crisscross-list",
        "a word is left off the lists",
        alone(each_row(lambda row: None if row.word == "MATTER" else row)),
        ANSWERS,
        lambda s: s.css(".listed-word { color: #333 }"),
        says="spells MATTER",
    ),
    defect(
        "crisscross-list", "a foreign word", alone(reworded("CRAB", "CLAM")), CLUES, says="CLAM"
    ),
    defect(
        "crisscross-list",
        "words under the wrong length",
        alone(each_row(lambda row: row._replace(heading=row.heading.replace("6", "7")))),
        FILL_IN,
        says="not listed under that length",
    ),
    defect(
        "crisscross-starters",
        "a starter is not the answer's",
        alone(wrong_starter),
        FILL_IN,
        made_as("Rhymes", one_more_starter),
        says="its answer has",
    ),
    defect(
        "crisscross-starters", "a letter among clues", made_as("Ocean", one_more_starter), CLUES
    ),
    defect(
        "fill-in-unique",
        "two words can change places",
        drawn(TWINS, (0, 0)),
        FILL_IN,
        drawn(TWINS, (1, 0)),
        says="more than one way",
    ),
    defect(
        "fill-in-unique", "no fill", alone(reworded("TEETOTAL", "BUSYBODY")), FILL_IN, says="do not"
    ),
    defect(
        "crisscross-words",
        "a word has been flagged",
        pool_has("crab,,", "crab,flag,"),
        ANSWERS,
        pool_has("crab,,", "shark,flag,\ncrab,,"),
        says="CRAB is flagged",
    ),
    defect(
        "crisscross-words", "a stray run", pool_has("crab,", "clam,"), ANSWERS, says="not among"
    ),
    defect("crisscross-words", "a lost accent", pool_has("coral,", "córal,"), CLUES, says="spelt"),
    defect(
        "crisscross-count",
        "a word of the list was dropped",
        pool_has("crab,,", "shark,,It bites\ncrab,,"),
        CLUES,
        lambda s: pool_has("crab,,", "shark,,\ncrab,,")(s).rewrite(
            "book.toml", '"all"', '"all"\nunusable = "skip"'
        ),
        says="SHARK is in the pool",
    ),
    defect("crisscross-count", "too few words", asks_for(8), FILL_IN, says="6 words, not 8"),
    defect(
        "crisscross-clues",
        "two clues change answers",
        made_as("Ocean", exchange_clues),
        CLUES,
        lambda s: pool_has("It walks sideways", "5 letters")(s).reprint(),
        says="the pool has",
    ),
    defect(
        "crisscross-clues",
        "a word bank that nobody asked for",
        lambda s: s.rewrite("book.toml", "word_bank = true", "word_bank = false"),
        CLUES,
        says="no word bank",
    ),
    defect(
        "crisscross-frozen",
        "another grid of the same words",
        made_as("Ocean", transposed),
        CLUES,
        lambda s: s.rewrite("book.toml", "Salt water", "Sea water").reprint(),
        book=FROZEN,
    ),
    defect(
        "crisscross-frozen",
        "another starter",
        made_as("Rhymes", one_more_starter),
        FILL_IN,
        book=FROZEN,
    ),
    defect(
        "clues-continued",
        "a later page has no heading",
        lambda s: s.fault(f"{clues.__name__}.Clues.continued", lambda self, at: ""),
        lambda s: next(
            p for p in range(7, 12) if any("(cont" in li.text for li in s.page(p).lines)
        ),
        lambda s: s.fault(f"{clues.__name__}.Clues.holds_continued", lambda *_: False),
        book=LONG,
        severity="warning",
    ),
]
