"""Reading Markdown: a page's file, or the emphasis in a short text. HTML in it is text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

WRITING_LINE = "____"  # this many underscores or more are a line to write on, and never markup
_ONLY_LINES = re.compile(rf"^(?=[ _]*{WRITING_LINE}[ _]*$) {{0,3}}_", re.MULTILINE)
_HEADER = re.compile(
    r"---[ \t]*\n[\w-]+:(?:[ \t].*)?\n(?:(?:[\w-]+:.*|[ \t#].*|- .*|)\n)*?(?:---|\.\.\.)[ \t]*$",
    re.MULTILINE,
)
_MAY_BE_MARKED = re.compile(r"[*_`\\]|~~|\]\(")


class Span(NamedTuple):
    text: str
    italic: bool = False
    bold: bool = False


def _keep_literal(state: "StateInline") -> None:
    """Blanks are no emphasis, and in a short text nor are the stars of M*A*S*H or 2*3*4."""
    if state.env.get("commonmark"):
        return
    short = state.env.get("short", False)
    inner = (meta["delimiters"] for meta in state.tokens_meta if meta and "delimiters" in meta)
    for delimiter in (one for level in (state.delimiters, *inner) for one in level):
        sign = chr(delimiter.marker)
        if sign == "_" and delimiter.length >= len(WRITING_LINE) - short:
            delimiter.open = delimiter.close = False
        before = (token.content for token in reversed(state.tokens[: delimiter.token]))
        if short and next((text for text in before if text != sign), "")[-1:].isalnum():
            after = "".join(token.content for token in state.tokens[delimiter.token + 1 :][:1])
            delimiter.open = False
            delimiter.close &= not (delimiter.length == 1 and after[:1].isalnum())


@cache
def _parser(short: bool = False) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # most books never load it

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler2.before("balance_pairs", "keep_literal", _keep_literal)
    return parser.disable("entity") if short else parser  # in a title, &amp; stays as it is typed


def header_of(text: str) -> str:
    """The YAML block with which an editor or a blog's program starts a file, if there is one."""
    header = _HEADER.match(text)
    return header[0] if header else ""


def _commonmark_tokens(text: str) -> list["Token"]:
    tokens = _parser().parse(text, {"commonmark": True})
    for child in (child for token in tokens for child in token.children or ()):
        if child.type == "softbreak":  # even after a blank
            child.type, child.content = "text", " "
    return tokens


def page_tokens(text: str, commonmark: bool = False) -> list["Token"]:
    """Without its header. Lines keep their numbers. `commonmark` knows no header and no blanks."""
    if commonmark:
        return _commonmark_tokens(text)
    header = header_of(text)
    text = "\n" * header.count("\n") + text[len(header) :]
    return _parser().parse(_ONLY_LINES.sub("&#95;", text))  # which CommonMark takes for `---`


def spans_of(tokens: Sequence["Token"]) -> Iterator[Span]:
    italic = bold = 0
    address = label = ""
    for token in tokens:
        italic += token.nesting * token.type.startswith("em_")
        bold += token.nesting * token.type.startswith("strong_")
        text = {"softbreak": " ", "hardbreak": "\n", "image": ""}.get(token.type, token.content)
        if token.type == "softbreak" and label.endswith(WRITING_LINE):
            text = "\n"
        elif token.type == "link_open":
            address, label = unquote(str(token.attrs["href"])).removeprefix("mailto:"), ""
        elif token.type == "link_close" and address != label:
            text = f" ({address})"  # paper cannot be clicked
        label += text
        if text:
            yield Span(text.replace("\t", " "), bool(italic), bool(bold))


@lru_cache(maxsize=1024)
def _inline(text: str) -> Sequence["Token"]:
    return _parser(short=True).parseInline(text, {"short": True})[0].children or ()


def marked_spans(text: str) -> tuple[Span, ...]:
    """Of a short text, such as trivia."""
    return tuple(spans_of(_inline(text))) if _MAY_BE_MARKED.search(text) else (Span(text),)


def unmarked(text: str) -> str:
    """What a short text says."""
    return "".join(span.text for span in marked_spans(text))


def undrawable(text: str) -> str:
    """Names the markup in a short text that would lose its meaning on paper."""
    names = {"s_open": "struck-out text (~~)", "image": "a picture (![...])"}
    tokens = _inline(text) if _MAY_BE_MARKED.search(text) else ()
    return next((names[token.type] for token in tokens if token.type in names), "")
