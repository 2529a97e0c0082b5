"""Opens a PDF with pdfplumber and reads its pages."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from pdfminer.pdfdocument import PDFDestinationNotFound, PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, decode_text
from pdfplumber.pdf import PDF

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.hints import Advice
from gridpress.checks.model.page import Annotation, FileFacts, Page
from gridpress.checks.reading.pdf.errors import UnreadablePdf, damaged, past_limit
from gridpress.checks.reading.pdf.geometry import placed
from gridpress.checks.reading.pdf.glyphs import read_text
from gridpress.checks.reading.pdf.graphics import Graphics
from gridpress.checks.reading.pdf.lines import find_lines
from gridpress.checks.reading.pdf.objects import items, numbers, plain, table
from gridpress.checks.reading.pdf.plumber import PlumberPage
from gridpress.checks.reading.pdf.resources import SharedResources

MAX_PAGES = 5000
MAX_BYTES = 1_000_000_000
MAX_SIDE = 14_400  # points; the format's own limit

# Its warnings about other programs' harmless slips would go to the terminal.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())
logging.getLogger("pdfplumber").addHandler(logging.NullHandler())


class Pdf:
    def __init__(self, opened: PDF, size: int, path: Path | None = None) -> None:
        self._opened = opened
        self._document = opened.doc
        self._info = opened.metadata
        self._size, self._path = size, path
        self._shared = SharedResources(opened.doc, opened.rsrcmgr)
        promised = plain(table(opened.doc.catalog.get("Pages")).get("Count"))
        promised = promised if isinstance(promised, int) else 0
        found = PDFPage.create_pages(opened.doc)
        self._pages = list(islice(found, MAX_PAGES + 1 if promised <= MAX_PAGES else 0))
        if max(promised, len(self._pages)) > MAX_PAGES:
            raise past_limit(f"it has more than {MAX_PAGES:,} pages")
        if not self._pages:
            raise damaged("it has no pages")
        if len(self._pages) < promised:
            raise damaged(f"only {len(self._pages)} of its {promised} pages can be found")
        self._numbers = {page.pageid: number for number, page in enumerate(self._pages, 1)}

    def __len__(self) -> int:
        return len(self._pages)

    @property
    def claims_pdfx(self) -> bool:
        return bool(self._info.get("GTS_PDFXVersion"))

    def page(self, number: int) -> Page:
        with _reading(f"page {number} cannot be read"):
            return self._read(self._pages[number - 1], number)

    def _read(self, source: PDFPage, number: int) -> Page:
        matrix, box = _view(source)
        with closing(PlumberPage(self._opened, source, number, self._shared, matrix, box)) as page:
            text, graphics = read_text(page.layout, box), Graphics(page.layout, box)
        return Page(
            number=number,
            width=box.width,
            height=box.height,
            glyphs=text.glyphs,
            lines=find_lines(text.glyphs),
            paths=tuple(graphics.paths),
            pictures=tuple(graphics.pictures),
            trim=_trim(source, matrix),
            unpainted=text.unpainted,
            clipped=text.clipped,
            faces=text.faces,
            transparent=(*graphics.transparent, *text.transparent),
            gradients=tuple(graphics.gradients),
            transcript=text.transcript,
            damage=next(iter(page.faults), ""),
            annotations=tuple(self._annotations(source, matrix)),
        )

    def facts(self) -> FileFacts:
        with _reading("its catalogue cannot be read"):
            root = self._document.catalog
            views = [(source, *_view(source)) for source in self._pages]
            notes = (table(note) for source in self._pages for note in items(source.annots))
            metadata = {key: str(value) for key, value in self._info.items() if value}
            return FileFacts(
                size=self._size,
                boxes=tuple((box, _trim(source, matrix)) for source, matrix, box in views),
                metadata=metadata | ({"XMP": "yes"} if table(root.get("Metadata")) else {}),
                bookmarks=tuple(self._bookmarks()),
                links=sum(plain(note.get("Subtype")) == "Link" for note in notes),
                encrypted=self._document.encryption is not None,
                tagged="StructTreeRoot" in root,
                language=_text(root.get("Lang")),
                path=self._path,
                sources={key: _text(own) for key, own in table(root.get("Sources")).items()},
            )

    def _bookmarks(self) -> Iterator[tuple[str, int | None]]:
        waiting = [table(self._document.catalog.get("Outlines")).get("First")]
        seen = set()  # a damaged outline may form a cycle
        while waiting:
            if (mark := table(waiting.pop())) and id(mark) not in seen:
                seen.add(id(mark))
                yield _text(mark.get("Title")), self._target(mark)
                waiting += [mark.get("Next"), mark.get("First")]

    def _annotations(self, source: PDFPage, matrix: Matrix) -> Iterator[Annotation]:
        for note in map(table, items(source.annots)):
            if len(edges := numbers(note.get("Rect"))) == 4:
                kind = str(plain(note.get("Subtype")))
                border = numbers(items(note.get("Border"))[2:3])
                drawn = "AP" in note or any(border) or bool(plain(table(note.get("BS")).get("W")))
                yield Annotation(kind, placed(matrix, edges), self._target(note), drawn)

    def _target(self, link: dict[str, Any]) -> int | None:
        """The page that a link or bookmark leads to: 0 if missing, None if external."""
        action = table(link.get("A"))
        place = plain(link.get("Dest", action["D"] if _is_jump(action) else None))
        if place is None:
            return None
        if isinstance(place, str | bytes):
            try:
                place = self._document.get_dest(place)
            except (PDFDestinationNotFound, KeyError, TypeError):
                return 0
        page = next(iter(items(table(place).get("D", place))), None)
        return self._numbers.get(getattr(page, "objid", None), 0)


def _trim(source: PDFPage, matrix: Matrix) -> Box | None:
    edges = numbers(source.attrs.get("TrimBox"))
    return placed(matrix, edges) if len(edges) == 4 else None


def _text(value: Any) -> str:
    value = plain(value)
    return decode_text(value) if isinstance(value, bytes) else ""


def _is_jump(action: dict[str, Any]) -> bool:
    return plain(action.get("S")) == "GoTo" and "D" in action


def _view(source: PDFPage) -> tuple[Matrix, Box]:
    """The matrix from the file's coordinates to the page as displayed, and that page's box."""
    media, crop = (placed((1, 0, 0, 1, 0, 0), box) for box in (source.mediabox, source.cropbox))
    x0, y0, x1, y1 = seen = media.shared_with(crop) or media
    unit = next(iter(numbers([source.attrs.get("UserUnit")])), 0) or 1
    a, b, c, d, e, f = {
        90: (0, 1, 1, 0, -y0, -x0),
        180: (-1, 0, 0, 1, x1, -y0),
        270: (0, -1, -1, 0, y1, x1),
    }.get(source.rotate, (1, 0, 0, -1, -x0, y1))
    matrix = a * unit, b * unit, c * unit, d * unit, e * unit, f * unit
    box = placed(matrix, seen)
    if min(box.width, box.height) < 1:
        raise ValueError("it has no size")
    if max(box.width, box.height) > MAX_SIDE:
        raise past_limit(f"a page is more than {MAX_SIDE // 72} in long")
    return matrix, box


@contextmanager
def _reading(failure: str) -> Iterator[None]:
    try:
        yield
    except UnreadablePdf:
        raise
    except Exception as error:  # pdfminer raises every kind there is on a broken file
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            hint = "save a copy without a password, and check that."
            raise UnreadablePdf("is encrypted.", hint) from error
        raise damaged(failure) from error


@contextmanager
def open_pdf(path: Path) -> Iterator[Pdf]:
    try:
        file = path.open("rb")
    except OSError as error:
        hint = "check the name of the file."
        raise UnreadablePdf(f"cannot be read: {error.strerror}.", hint) from error
    with file:
        if not (size := path.stat().st_size):
            raise UnreadablePdf("is empty.", "export or download the file again.")
        if size > MAX_BYTES:
            raise past_limit(f"it is over {MAX_BYTES // 1_000_000:,} MB")
        if b"%PDF-" not in file.read(1024):
            raise UnreadablePdf(
                "is not a PDF.", Advice("give the name of a PDF file.", action="give-pdf")
            )
        with _reading("its list of pages cannot be read"):
            pdf = Pdf(PDF(file, stream_is_external=True), size, path)
        yield pdf
