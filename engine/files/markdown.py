"""Reading Markdown: a page's file, a cover's back, or the emphasis in a short text.

Comments are left out, except in code or after a backslash. Any other HTML is text.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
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
_MAY_BE_MARKED = re.compile(r"[*_`\\]|~~|\]\(|<!--")
_BULLET = re.compile(r"^[ \t]*[-*+][ \t]+(?=\S)", re.MULTILINE)
_BREAKS = ("softbreak", "hardbreak")
_FULL_LINE = 55  # characters: an editor wraps no shorter line
_YEAR = 1000  # no list starts at such a number

_PARTS = re.compile(
    r"""
      ^[ ]{0,3}(?P<fence>```+|~~~+)[^`\n]*\n .*? ^[ ]{0,3}(?P=fence)
    | (?<!`)(?P<ticks>`+)(?!`) (?:(?!\n\n).)+? (?<!`)(?P=ticks)(?!`)
    | \\[\\<`]
    | (?P<comment>(?:(?<![ \t])[ \t]+)?<!(?=--) .*? (?:(?P<closed>-->)|\Z))
    | (?P<blank_line>\n(?=[ \t]*\n))
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)


def without_comments(text: str) -> str:
    """Each paragraph keeps its line number. A comment that is never closed is left in."""
    if "<!--" not in text:
        return text
    lost_lines = 0

    def kept(part: re.Match[str]) -> str:
        nonlocal lost_lines
        if part["closed"]:
            lost_lines += part[0].count("\n")
            starts_line = text[part.start() - 1 : part.start()] in ("", "\n")
            if not (starts_line and text[part.end() : part.end() + 1] in ("", "\n")):
                return ""
        elif not part["blank_line"]:
            return part[0]
        line_ends, lost_lines = "\n" * lost_lines, 0
        return line_ends + (part["blank_line"] or "")

    return _PARTS.sub(kept, text)


def uncommented(text: str) -> str:
    """A short text without its comments, and without the space that they leave at its ends."""
    return without_comments(text).strip() if "<!--" in text else text


def unclosed_comment(text: str) -> int:
    """The line on which a comment starts that is never closed, or 0."""
    for part in _PARTS.finditer(text) if "<!--" in text else ():
        if part["comment"] and not part["closed"]:
            return text.count("\n", 0, part.start()) + 1
    return 0


class MarkdownSpan(NamedTuple):
    text: str
    italic: bool = False
    bold: bool = False


def _keep_literal(state: "StateInline") -> None:
    """Keeps blanks (___) as text, and in a short text also the stars of M*A*S*H or 2*3*4."""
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


def _keep_line_breaks(tokens: Sequence["Token"]) -> None:
    """A line ends where it was typed to end, unless an editor wrapped the paragraph.

    A wrapped paragraph shows itself by a full line that stops in the middle of a sentence.
    """
    lines = [""]
    for token in tokens:
        if token.type in _BREAKS:
            lines.append("")
        else:
            lines[-1] += token.content + str(token.attrs.get("href", ""))
    ends = [(len(line) >= _FULL_LINE, after[:1]) for line, after in pairwise(lines)]
    wrapped = any(full and start.islower() for full, start in ends)
    breaks = (token for token in tokens if token.type in _BREAKS)
    for token, (full, start) in zip(breaks, ends, strict=True):
        if not (wrapped and full and (start.isalnum() or start in "\"'“‘«„(")):
            token.type = "hardbreak"


def _numbered_lists(tokens: Sequence["Token"]) -> list[list["Token"]]:
    """The items of each numbered list. An item's `info` is its number."""
    lists: list[list[Token]] = []
    at_level: dict[int, list[Token]] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            lists.append([])
            at_level[token.level + 1] = lists[-1]
        elif token.type == "list_item_open" and token.info:
            at_level[token.level].append(token)
    return lists


def _false_items(tokens: Sequence["Token"]) -> Iterator["Token"]:
    """Sentences that start with a number, such as "1984. A good year"."""
    due = {0, 1}  # the numbers that start a list, or carry on an earlier one
    for items in _numbered_lists(tokens):
        first = int(items[0].info)
        if first not in due and (first >= _YEAR or len(items) == 1):
            yield from items
        else:
            due.add(int(items[-1].info) + 1)


def _number_items(items: Sequence["Token"]) -> None:
    """Numbers stay as typed, but a list that repeats one ("1. 1. 1.") is counted."""
    if len({item.info for item in items}) < len(items):
        for number, item in enumerate(items, int(items[0].info)):
            item.info = str(number)


def page_tokens(text: str) -> list["Token"]:
    """A Markdown page, without its YAML header. Lines keep their numbers."""
    text = without_comments(text)
    header = header_of(text)
    text = "\n" * header.count("\n") + text[len(header) :]
    text = _ONLY_LINES.sub("&#95;", text)  # which CommonMark takes for `---`
    tokens = _parser().parse(text)
    if false_items := list(_false_items(tokens)):
        lines = text.split("\n")
        for item in false_items:
            assert item.map
            typed, escaped = item.info + item.markup, f"{item.info}\\{item.markup}"
            lines[item.map[0]] = lines[item.map[0]].replace(typed, escaped, 1)
        tokens = _parser().parse("\n".join(lines))
    for items in _numbered_lists(tokens):
        _number_items(items)
    for before, token in pairwise(tokens):
        if before.type == "paragraph_open":
            _keep_line_breaks(token.children or ())
    return tokens


def list_marker(item: "Token") -> str:
    """What is printed before a list's item: its number, or a bullet."""
    return item.info + item.markup if item.info else "•"


def spans_of(tokens: Sequence["Token"]) -> Iterator[MarkdownSpan]:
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
            yield MarkdownSpan(text.replace("\t", " "), bool(italic), bool(bold))


@lru_cache(maxsize=1024)
def _inline(text: str) -> Sequence["Token"]:
    return _parser(short=True).parseInline(uncommented(text), {"short": True})[0].children or ()


def marked_spans(text: str) -> tuple[MarkdownSpan, ...]:
    """The spans of a short text, such as trivia, with their emphasis."""
    return tuple(spans_of(_inline(text))) if _MAY_BE_MARKED.search(text) else (MarkdownSpan(text),)


def typed_paragraphs(text: str) -> list[str]:
    """The paragraphs of a cover's back, each for `typed_lines`."""
    paragraphs = re.split(r"\n\s*\n", _BULLET.sub("• ", without_comments(text)))
    return [paragraph.strip() for paragraph in paragraphs if paragraph.strip()]


def typed_lines(paragraph: str) -> list[tuple[MarkdownSpan, ...]]:
    """A short text's lines. Emphasis may run from one to the next."""
    spaced = re.sub(r"[ \t]+", " ", paragraph.replace(" " * 2 + "\n", "\\\n"))
    tokens = _parser(short=True).parseInline(spaced, {"short": True})[0].children or []
    _keep_line_breaks(tokens)
    lines: list[list[MarkdownSpan]] = [[]]
    for span in spans_of(tokens):
        if span.text == "\n":
            lines.append([])
        else:
            lines[-1].append(span)
    return [tuple(line) for line in lines if line]


def unmarked(text: str) -> str:
    """A short text without its Markdown marks."""
    return "".join(span.text for span in marked_spans(text))


def undrawable(text: str) -> str:
    """Names the markup in a short text that would lose its meaning on paper."""
    if unclosed_comment(text):
        return "a comment (<!--) that is never closed"
    names = {"s_open": "struck-out text (~~)", "image": "a picture (![...])"}
    tokens = _inline(text) if _MAY_BE_MARKED.search(text) else ()
    return next((names[token.type] for token in tokens if token.type in names), "")
