"""The texts and pictures of a Markdown file, in the order in which they are read."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from gridpress.checks.model.expected_texts import ExpectedPicture, Part, Text
from gridpress.engine.files import inside
from gridpress.engine.files.markdown import MarkdownSpan, list_marker, page_tokens, spans_of
from gridpress.engine.files.text import read_text
from gridpress.engine.plan.model import Plan
from gridpress.expect.pictures import expected_from, expected_picture

_UNWORDED = {"softbreak": " ", "hardbreak": "\n", "image": ""}


def _wording(node: SyntaxTreeNode) -> str:
    if node.type in _UNWORDED:
        return _UNWORDED[node.type]
    if node.token and not node.children:
        return node.content
    text = "".join(map(_wording, node.children))
    if node.type != "link":
        return text
    address = unquote(str(node.attrs["href"])).removeprefix("mailto:")
    return text if address == text else f"{text} ({address})"


def _picture(node: SyntaxTreeNode, path: Path, folder: Path) -> ExpectedPicture:
    name = unquote(str(node.attrs["src"]))
    source = inside(folder, str(path.parent.relative_to(folder) / name))
    if source and source.is_file():
        return expected_from(name, source, str(path))
    return expected_picture(name, None)


def _items(path: Path, plan: Plan) -> Iterator[Text | ExpectedPicture | None]:
    """The file's texts and pictures, with None wherever a new page starts."""
    tokens, folder = page_tokens(read_text(path)), plan.folder or path.parent
    marker = ""
    for node in SyntaxTreeNode(tokens).walk():
        if node.type == "list_item" and node.nester_tokens:
            marker = list_marker(node.nester_tokens.opening)
        elif node.type == "hr" or (node.type == "heading" and node.tag == "h1"):
            yield None
        if node.type in ("heading", "paragraph", "fence", "code_block"):
            name = f"{path.name}'s {'heading' if node.type == 'heading' else 'paragraph'}"
            if (text := _wording(node)).strip():
                if marker and node.type != "heading":
                    yield Text(marker, f"{path.name}'s list mark")
                yield Text(text, name, heads=node.type == "heading")
            marker = ""
        elif node.type == "image":
            yield _picture(node, path, folder)


def markdown_parts(path: Path, plan: Plan) -> list[Part]:
    pages: list[list[Text | ExpectedPicture]] = [[]]
    for item in _items(path, plan):
        if item is None:
            pages.append([])
        else:
            pages[-1].append(item)
    return [Part("prose.html", tuple(items)) for items in pages if items]


def page_texts(path: Path) -> Iterator[str]:
    """The file's headings and paragraphs. Code blocks are left out: they may hold anything."""
    for node in SyntaxTreeNode(page_tokens(read_text(path))).walk():
        if node.type in ("heading", "paragraph"):
            yield _wording(node).replace("\n", " ")


def paragraph_spans(path: Path) -> Iterator[tuple[MarkdownSpan, ...]]:
    """The paragraphs' emphasis. Headings are left out: they are set in one face."""
    tokens = page_tokens(read_text(path))
    for before, token in pairwise(tokens):
        if before.type == "paragraph_open":
            yield tuple(spans_of(token.children or ()))
