"""The pages round the puzzles: title, copyright, how to play, section openers and notes."""

from gridpress.engine.book import Book, Chapter
from gridpress.engine.problems import InputError, Problem
from gridpress.render.design import LEADING, Design
from gridpress.render.kinds import render_kind
from gridpress.render.pages.blocks import Figure, PageSpec
from gridpress.render.pages.headings import TITLE_LEADING, heading
from gridpress.render.pages.prose import ProsePart, illustration, paragraph, prose_pages, subheading
from gridpress.render.text.typeset import Run

BLANK = PageSpec("blank.html", folio=False)
_NOTE_LINE = 27


def _display(design: Design, text: str, where: str) -> tuple[tuple[str, ...], float]:
    """The largest setting of a title that takes up to a third of the page."""
    font, width = design.fonts["display"], design.width * 0.86
    for size in range(round(design.sizes["title"] * 2.1), 17, -2):
        lines = design.lines(text, "display", size, width)
        whole = all(font.width(word, size) <= width for word in text.split())
        if whole and len(lines) * size * TITLE_LEADING <= design.height / 3:
            return lines, size
    message = f'the title "{text}" is too long for its page.'
    raise InputError(Problem(where, message, "shorten it."))


def title_pages(design: Design) -> list[PageSpec]:
    plan, small = design.plan, design.sizes["small"]
    title, size = _display(design, plan.title, str(plan.source))
    sub_size = round(design.sizes["text"] * (1.1 if plan.large_print else 1.4))
    width = design.width * 0.8
    front = {
        "title": title,
        "title_size": size,
        "subtitle": design.lines(plan.subtitle, "italic", sub_size, width),
        "author": design.lines(plan.author, "bold", sub_size, width),
        "publisher": design.lines(plan.publisher, "text", small, width),
        "sub_size": sub_size,
    }
    holder = " ".join(filter(None, (plan.year, plan.author or plan.publisher)))
    notices = [
        plan.title,
        design.text("copyright", holder=holder) if holder else "",
        design.text("rights"),
        plan.publisher,
        f"ISBN {plan.isbn}" if plan.isbn else "",
        design.text("imprint"),
    ]
    width = min(design.width, small * 32)
    back = {"notices": [design.lines(text, "text", small, width) for text in notices if text]}
    return [
        PageSpec("title.html", front, folio=False),
        PageSpec("copyright.html", back, folio=False),
    ]


def how_to_play_pages(book: Book, design: Design) -> list[PageSpec]:
    blocks: list[ProsePart] = []
    for name in book.kinds:
        how_to_play = render_kind(name).how_to_play(
            [p for p in book.puzzles if p.kind == name], design
        )
        if len(book.kinds) > 1 and how_to_play.title:
            blocks.append(subheading(design, how_to_play.title))
        for part in how_to_play.parts:
            if isinstance(part, Figure):
                blocks.append(illustration(design, part))
            elif part[1]:
                label = [Run(f"{part[0]}. ", "bold")] if part[0] else []
                blocks.append(paragraph(design, [*label, Run(part[1], "text")]))
    if closing := design.text("find_answers"):
        blocks.append(paragraph(design, [Run(closing, "text")]))
    title = design.text("how_to_play")
    return prose_pages(design, title, blocks) if title or blocks else []


def opener_page(chapter: Chapter, design: Design) -> PageSpec:
    section, size = chapter.section, design.sizes["text"]
    title, title_size = _display(design, section.title, section.where)
    intro = design.lines(section.intro, "italic", size, min(design.width * 0.85, size * 28))
    if len(intro) * size * LEADING > design.height / 3:
        message = f'the intro of "{section.title}" is too long for its page.'
        raise InputError(Problem(section.where, message, "shorten it."))
    levels = {spec.difficulty for spec in section.puzzles if spec.difficulty}
    labels = [design.text("puzzle_count", count=len(chapter.puzzles))]
    labels += map(design.text, levels if len(levels) == 1 else ())
    label = " · ".join(filter(None, labels))
    values = {"title": title, "title_size": title_size, "intro": intro, "label": label}
    return PageSpec("opener.html", values, folio=False)


def notes_page(design: Design) -> PageSpec:
    head = heading(design, design.text("notes"))
    rules = int((design.height - head.height) // _NOTE_LINE)
    return PageSpec("notes.html", {"heading": head, "rules": rules, "pitch": _NOTE_LINE})
