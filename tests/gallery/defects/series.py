"""A volume that repeats an earlier one."""

import shutil
from functools import partial

from gallery.harness import Defect
from gallery.specimen import book
from gallery.wordsearches import PUZZLE, TWELVE
from support.books import POOLS

FACT = (
    "In the 1630s one bulb could cost more than a house by a canal, with its coach and horses, "
    "and yet the buyers often never saw it in flower."
)
FIRST = book(
    themes=[{"title": "Garden", "trivia": FACT}],
    pools={"Garden": POOLS["Garden"][:12]},
    difficulty="easy",
    contract="words = 12",
)


def after_itself(s):
    """The sources name the sound book as their earlier volume."""
    shutil.copy(s.book.pdf, s.folder / "volume-1.pdf")
    return s.rewrite("book.toml", "format = 1", 'format = 1\nearlier = ["volume-1.pdf"]')


def next_volume(s, title="Flowers", fact="Bees see colours that we cannot.", words=POOLS["Farm"]):
    """After FIRST, with a title, a fact and a list of its own unless it is given those of FIRST."""
    after_itself(s).rewrite("book.toml", '"Garden"', f'"{title}"').rewrite("book.toml", FACT, fact)
    pools = s.folder / "pools/part-one"
    (pools / "garden.csv").unlink()
    (pools / f"{title.lower()}.csv").write_text("\n".join(["word", *words[:12]]), "utf-8")
    return s.reprint()


DEFECTS = [
    Defect(
        "series-repeat",
        "a copy of the earlier volume",
        after_itself,
        (PUZZLE,),
        near_miss=lambda s: after_itself(s).reprint(),
        says='the grid of "Garden" on page 5',
        book=TWELVE,
        excused=("series-title-repeat",),
    ),
    *(
        Defect(
            check,
            name,
            partial(next_volume, **repeated),
            (PUZZLE,),
            near_miss=partial(next_volume, **nearly),
            says='"Garden" on page 5',
            book=FIRST,
            severity="warning",
        )
        for check, name, repeated, nearly in (
            (
                "series-list-repeat",
                "an earlier list under a new title",
                {"words": POOLS["Garden"]},
                {"words": POOLS["Garden"][1:]},
            ),
            ("series-title-repeat", "an earlier title", {"title": "Garden"}, {"title": "Gardens"}),
            (
                "series-fact-repeat",
                "an earlier fact",
                {"fact": FACT},
                {"fact": FACT.replace("1630s", "1640s")},
            ),
        )
    ),
]
