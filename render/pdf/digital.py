"""What the digital edition holds besides its pages: bookmarks, language, title and sound tags."""

import re
from collections.abc import Callable, Iterator, Mapping

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf, String

from gridpress.engine.book import Book
from gridpress.render.design import Design
from gridpress.render.pages.page_plan import PagePlan
from gridpress.render.text.fixed_texts import fixed_texts

_PAINTS = re.compile(rb"(?:^| )(?:[fB]\*?|[SsbF]|Do|sh|Tj|TJ)$")


def _with_artifacts(content: bytes) -> bytes:
    """Marks untagged lines, frames and ornaments as artifacts, so that they are not read aloud."""
    lines, loose, depth = list[bytes](), list[bytes](), 0
    for line in [*content.split(b"\n"), b"BMC"]:
        opens = line.endswith((b"BDC", b"BMC"))
        if opens and loose:
            painted = any(map(_PAINTS.search, loose))
            lines += [b"/Artifact BMC", *loose, b"EMC"] if painted else loose
            loose = []
        depth += opens
        (lines if depth else loose).append(line)
        depth -= line == b"EMC"
    return b"\n".join(lines[:-1])


def _children(element: Object) -> list[Object]:
    kids = element.get("/K")
    every = list(kids.as_list()) if isinstance(kids, Array) else [kids]
    return [kid for kid in every if isinstance(kid, Dictionary) and "/S" in kid]


def _elements(element: Object) -> Iterator[Object]:
    for child in _children(element):
        yield child
        yield from _elements(child)


def mend_tags(pdf: Pdf, titles: Mapping[int, str]) -> None:
    """Repairs the tags. `titles` say what is on each page, for the links that lead to it."""
    for page in pdf.pages:
        page.obj.Contents.write(_with_artifacts(page.obj.Contents.read_bytes()))
        page.obj.Tabs = Name.S
        for link in page.obj.get("/Annots", Array()).as_list():
            target = str(link.get("/Dest", "")).removeprefix("/page-")
            address = str(link.get("/A", Dictionary()).get("/URI", target))
            link.Contents = String(titles.get(int(target), target) if target.isdigit() else address)
    level = 0
    for element in _elements(pdf.Root.StructTreeRoot):
        if heading := re.fullmatch(r"/H(\d)", str(element.S)):
            level = min(int(heading[1]), level + 1)  # a user's Markdown may skip a level
            element.S = Name(f"/H{level}")
        elif element.S == Name.LI:
            for child in _children(element):
                child.S = Name.Lbl if Name.Lbl == child.S else Name.LBody


def _answers_name(design: Design) -> str:
    """The name of the answers' bookmark, which is needed even where the pages have no heading."""
    return design.text("answers") or fixed_texts(design.plan.language)["answers"]


def _bookmarks(book: Book, design: Design, planned: PagePlan) -> list[OutlineItem]:
    def mark(title: str, page: int) -> OutlineItem:
        return OutlineItem(title, page - 1)

    marks = [
        (page, mark(" ".join(spec.values["heading"].title), page))
        for page, spec in enumerate(planned.pages, 1)
        if spec.template in ("prose.html", "contents.html")
        if spec.values["heading"] and spec.values["heading"].title
        if spec.values.get("first", True)
    ]
    number, by_section = 0, book.plan.answers_after == "section"
    for chapter in book.chapters:
        first, own = planned.puzzle_pages[number + 1], []
        if by_section or not number:
            answers = mark(_answers_name(design), planned.answer_pages[number + 1])
            answers.is_closed = True
            if not by_section:
                marks.append((planned.answer_pages[1], answers))
        for puzzle in chapter.puzzles:
            number += 1
            own.append(mark(puzzle.title, planned.puzzle_pages[number]))
            answers.children.append(mark(puzzle.title, planned.answer_pages[number]))
        if by_section:
            own.append(answers)
        if chapter.section.title:
            section = mark(chapter.section.title, first)
            section.children.extend(own)
            own = [section]
        marks += [(first, item) for item in own]
    return [item for _, item in sorted(marks, key=lambda pair: pair[0])]


def digital_extras(book: Book, design: Design, planned: PagePlan) -> Callable[[Pdf], None]:
    """The `add_extras` of `finish` for the digital edition: what PDF/UA-1 asks for."""
    plan, titles = book.plan, dict.fromkeys(planned.answer_pages.values(), _answers_name(design))
    titles |= {planned.puzzle_pages[n]: puzzle.title for n, puzzle in enumerate(book.puzzles, 1)}

    def add_extras(pdf: Pdf) -> None:
        mend_tags(pdf, titles)
        with pdf.open_outline() as outline:
            outline.root[:] = _bookmarks(book, design, planned)
        pdf.Root.Lang = String(plan.language.code)
        pdf.Root.PageMode = Name.UseOutlines
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        with pdf.open_metadata(set_pikepdf_as_editor=False) as metadata:
            metadata["dc:title"] = plan.title
            metadata["pdfuaid:part"] = "1"
            if plan.author:
                metadata["dc:creator"] = [plan.author]

    return add_extras
