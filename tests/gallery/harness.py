"""The defect gallery: a sound small book, one thing broken, and the check that must notice."""

import importlib
import pkgutil
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache

from gallery import defects
from gallery.specimen import Book, Specimen, book

# Title, copyright, how to play, contents, three puzzles and their answers.
SOUND = book()
CONTENTS, PUZZLES, ANSWERS = 4, (5, 6, 7), 8

Pages = int | Collection[int] | None


@dataclass(frozen=True)
class Defect:
    check: str
    name: str
    spoil: Callable[[Specimen], object]
    # The first page with the finding, or exactly the pages with it, or None for the whole file.
    page: Pages | Callable[[Specimen], Pages]
    near_miss: Callable[[Specimen], object] | None = None  # each check needs one
    says: str = ""  # part of the finding's message
    book: Book = SOUND
    severity: str = "error"
    excused: Collection[str] = ()  # other checks that the near miss may raise


@cache
def all_defects():
    names = (
        f"{defects.__name__}.{module.name}" for module in pkgutil.iter_modules(defects.__path__)
    )
    return [defect for name in names for defect in importlib.import_module(name).DEFECTS]
