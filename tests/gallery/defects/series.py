"""A volume that repeats an earlier one."""

import shutil

from gallery.harness import Defect
from gallery.wordsearches import PUZZLE, TWELVE


def after_itself(s):
    """The sources name the sound book as their earlier volume."""
    shutil.copy(s.book.pdf, s.folder / "volume-1.pdf")
    return s.rewrite("book.toml", "format = 1", 'format = 1\nearlier = ["volume-1.pdf"]')


DEFECTS = [
    Defect(
        "series-repeat",
        "a copy of the earlier volume",
        after_itself,
        (PUZZLE,),
        near_miss=lambda s: after_itself(s).reprint(),
        says='the grid of "Garden" on page 5',
        book=TWELVE,
    ),
]
