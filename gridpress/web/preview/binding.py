"""PDFs for the checks, from pages that were printed a few at a time."""

import io
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf

from gridpress.web.preview.pictures import PagePicture


def in_place(printed: bytes, numbers: Sequence[int], count: int) -> bytes:
    """The pages among empty ones, since the checks go by a page's number and the book's length."""
    with pikepdf.open(io.BytesIO(printed)) as pdf:
        pages = dict(zip(numbers, (page.obj for page in pdf.pages), strict=True))
        first, root = pages[numbers[0]], pdf.Root.Pages
        empty = {key: first[key] for key in ("/Type", "/MediaBox", "/TrimBox")}
        for number in range(1, count + 1):
            if number not in pages:
                pages[number] = pdf.make_indirect(pikepdf.Dictionary(empty))
            pages[number].Parent = root
        root.Kids, root.Count = [pages[number] for number in sorted(pages)], count
        saved = io.BytesIO()
        pdf.save(saved)
        return saved.getvalue()


def bound(pages: Sequence[PagePicture]) -> bytes:
    """The whole book. Its properties are those of the first page's file, which has the title."""
    with ExitStack() as stack:
        pdf = stack.enter_context(pikepdf.open(io.BytesIO(pages[0].pdf)))
        parts = {id(page.pdf): page.pdf for page in pages}
        opened = {key: stack.enter_context(pikepdf.open(io.BytesIO(parts[key]))) for key in parts}
        del pdf.pages[:]
        pdf.pages.extend(opened[id(page.pdf)].pages[page.number - 1] for page in pages)
        pdf.save(saved := io.BytesIO())
        return saved.getvalue()
