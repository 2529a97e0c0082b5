"""A copy of a sound book to spoil: through its sources and the real renderer, or in its PDF."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import pytest

from gallery.surgery import Surgery
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from gridpress.render.pages.overrides import our_templates
from support.books import print_book, write_book

_SCRATCH = tempfile.TemporaryDirectory(prefix="gallery-")
_BOOKS = {}


def _job(folder, edition):
    """The gallery is of what a PDF shows, so what the sources alone show is left out."""
    return replace(make_job(folder, None, None, edition), source_findings=())


@dataclass(frozen=True, eq=False)
class Book:
    """A sound book, printed and verified once however many defects start from it."""

    write: Callable[[Path], object]  # writes its sources into a folder
    edition: str = "print"
    key = None  # a file of answers, for what is no bound book

    @cached_property
    def folder(self):
        folder = Path(tempfile.mkdtemp(dir=_SCRATCH.name), "book")
        self.write(folder)
        return folder

    @cached_property
    def pdf(self):
        return _print(self.folder, self.edition, self.folder.with_name("sound.pdf"))

    @cached_property
    def job(self):
        return _job(self.folder, self.edition)

    @cached_property
    def report(self):
        return verify_pdf(self.pdf, self.job, key=self.key)


def book(edition="print", **options):
    """The book that `write_book` writes with these options."""
    made = Book(lambda folder: write_book(folder, **options), edition)
    return _BOOKS.setdefault(repr((edition, sorted(options.items()))), made)


def _print(folder, edition, to):
    return Path(shutil.move(print_book(folder, edition), to))


class Specimen(Surgery):
    """Every change returns the specimen, so that changes can be chained."""

    def __init__(self, book, scratch):
        super().__init__(Path(shutil.copy(book.pdf, scratch / "specimen.pdf")))
        self.book = book
        self._scratch = scratch
        self._changes = {}
        self._entries = []

    @property
    def sound(self):
        """The report on the book before anything was done to it."""
        return self.book.report

    @cached_property
    def folder(self):
        """Its own copy of the sources. They reach the PDF only through `reprint`."""
        return Path(shutil.copytree(self.book.folder, self._scratch / "book"))

    def reprint(self):
        _print(self.folder, self.book.edition, self.pdf)
        return self

    def rewrite(self, name, old, new):
        """Change a source file without printing again."""
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text, f"{name} has no {old!r}"
        (self.folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")
        return self

    def append(self, name, text):
        """Add to a source file without printing again."""
        with (self.folder / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")
        return self

    def css(self, rules):
        """Print with these rules over ours. `#page-5` selects a page."""
        return self.append("style.css", rules).reprint()

    def template(self, name, old, new):
        """Print with one of our templates changed."""
        (self.folder / "templates").mkdir(exist_ok=True)
        if not (self.folder / "templates" / name).exists():
            shutil.copy(our_templates()[name], self.folder / "templates")
        return self.rewrite(f"templates/{name}", old, new).reprint()

    def fault(self, target, value):
        """Print with part of the engine or the renderer replaced: "gridpress.engine.x.name"."""
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(target, value)
            return self.reprint()

    def asked(self, **changes):
        """Verify with these fields of the Job: `expected=None` leaves the sources out."""
        self._changes |= changes
        return self

    def ordered(self, **changes):
        """Verify as if these fields of the Order had been asked for."""
        return self.asked(expected=replace(self.job.expected, **changes))

    @property
    def job(self):
        own = "folder" in vars(self)
        job = _job(self.folder, self.book.edition) if own else self.book.job
        return replace(job, **self._changes)

    def checked_with(self, table, key, value):
        """Verify with this entry in one of the checks' tables."""
        self._entries.append((table, key, value))
        return self

    def verify(self, **options):
        with pytest.MonkeyPatch.context() as patch:
            for entry in self._entries:
                patch.setitem(*entry)
            return verify_pdf(self.pdf, self.job, **{"key": self.book.key, **options})
