"""A user's Markdown file as pages of the book."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from gridpress.engine.files import inside
from gridpress.engine.files.markdown import (
    WRITING_LINE,
    MarkdownSpan,
    list_marker,
    page_tokens,
    spans_of,
)
from gridpress.engine.files.pictures import flat_picture, stamp_of
from gridpress.engine.files.text import read_text
from gridpress.engine.plan.markup import comment_faults
from gridpress.engine.problems import InputError, Problem
from gridpress.render.design import Design
from gridpress.render.pages.prose import (
    ProsePart,
    illustration,
    list_indent,
    measure,
    paragraph,
    prose_pages,
    subheading,
    writing_lines,
)
from gridpress.render.parts.blocks import Figure, PageSpec
from gridpress.render.parts.emphasis import run_of
from gridpress.render.parts.pictures import sharp_figure

if TYPE_CHECKING:
    from markdown_it.token import Token


def _picture(token: "Token", path: Path, where: str, design: Design) -> Figure:
    name, folder = unquote(str(token.attrs["src"])), design.plan.folder or path.parent
    source = inside(folder, str(path.parent.relative_to(folder) / name))
    if source is None or not source.is_file():
        message = f'the picture "{name}" is not in the book\'s folder.'
        raise InputError(Problem(where, message, "copy it there and give its path."))
    room = measure(design), design.height * 0.7
    return _figure(source, stamp_of(source), where, design.plan.ink, room, token.content)


@lru_cache(maxsize=32)  # a preview sets every page again after each save
def _figure(
    source: Path, stamp: Hashable, where: str, ink: str, room: tuple[float, float], alt: str
) -> Figure:
    return sharp_figure(flat_picture(source, where), ink, *room, alt)


def _markers(tokens: Sequence["Token"], start: int) -> Iterator[str]:
    """The markers of the list that opens at `start`."""
    level = tokens[start].level
    for token in takewhile(lambda token: token.level > level, islice(tokens, start + 1, None)):
        if token.type == "list_item_open" and token.level == level + 1:
            yield list_marker(token)


def _parts(path: Path, design: Design) -> Iterator[str | ProsePart]:
    """Blocks, and a title (empty for `---`) wherever a new page starts."""
    source = read_text(path)
    if not design.plan.is_frozen and (problems := comment_faults(source, path)):
        raise InputError(*problems)
    tokens = page_tokens(source)
    indents: list[float] = []  # one for each open list or quotation
    marker = ""
    for index, (before, token) in enumerate(zip([None, *tokens], tokens, strict=False)):
        where = f"{path}:{token.map[0] + 1 if token.map else 1}"
        if token.type == "table_open" or any(c.type == "s_open" for c in token.children or ()):
            message = "tables and struck-out text cannot be set."
            raise InputError(Problem(where, message, "write it as a list or a paragraph."))
        if token.type in ("bullet_list_open", "ordered_list_open", "blockquote_open"):
            indents.append(list_indent(design, _markers(tokens, index)))
        elif token.type in ("bullet_list_close", "ordered_list_close", "blockquote_close"):
            indents.pop()
        elif token.type == "list_item_open":
            marker = list_marker(token)
        elif token.type == "hr":
            yield ""
        elif token.type in ("inline", "fence", "code_block"):
            children = token.children or []
            spans = (
                spans_of(children) if children else [MarkdownSpan(token.content.replace("\t", " "))]
            )
            runs = list(map(run_of, spans))
            text = "".join(run.text for run in runs)
            if missing := design.fonts["text"].lacks(text):
                raise InputError(Problem(where, f"no font has {missing}.", "take it out."))
            if before and before.type == "heading_open":
                yield text if before.tag == "h1" else subheading(design, text)
            elif WRITING_LINE in text:
                yield from writing_lines(design, runs, sum(indents), marker)
            elif text.strip():
                yield paragraph(design, runs, sum(indents), marker)
            marker = ""
            for image in (child for child in children if child.type == "image"):
                yield illustration(design, _picture(image, path, where, design))


def pages_of_markdown(path: Path, design: Design) -> list[PageSpec]:
    pages: list[tuple[str, list[ProsePart]]] = [("", [])]
    for part in _parts(path, design):
        if isinstance(part, str):
            pages.append((part, []))
        else:
            pages[-1][1].append(part)
    specs = [
        spec
        for title, blocks in pages
        if title or blocks
        for spec in prose_pages(design, title, blocks, str(path))
    ]
    if not specs:
        raise InputError(Problem(str(path), "is empty.", "write its text, or take it out."))
    return specs
