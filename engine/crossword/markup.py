"""Clue markup: `{/italic/}`, `{*bold*}` and the rest, as flat runs of styled text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from gridpress.engine.crossword.limits import MAX_MARKUP_DEPTH, MAX_TEXT_LENGTH
from gridpress.engine.crossword.log import BadValue

STYLES = {
    "*": "bold",
    "/": "italic",
    "_": "underline",
    "-": "strike",
    "~": "sub",
    "^": "super",
    "=": "smallcaps",
}
_TOKEN = re.compile(r"\{[-*/_~^=@!#\\]|[-*/_~^=@!#]\}")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


@dataclass(frozen=True)
class Span:
    text: str  # a line break is "\n"; for a picture, its description
    styles: frozenset[str] = frozenset()  # values of STYLES
    href: str = ""
    image: str = ""  # the address of a picture that stands here
    colours: tuple[str, ...] = ()  # (light, dark)


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Without empty runs, and with neighbours of one look joined."""
    result: list[Span] = []
    for look, group in groupby(
        (span for span in spans if span.text or span.image), lambda span: replace(span, text="")
    ):
        alike = list(group)
        result += alike if look.image else [replace(look, text=plain_text(alike))]
    return tuple(result)


def _pairs(markup: str) -> dict[int, int]:
    """Where each opening token's closing token starts. A token without a partner is text."""
    pairs: dict[int, int] = {}
    waiting: dict[str, list[int]] = {}
    last_literal_end = markup.rfind("\\}")
    at = 0
    while token := _TOKEN.search(markup, at):
        start, at = token.span()
        if token[0] == "{\\":
            if at <= last_literal_end:
                pairs[start] = markup.index("\\}", at)
                at = pairs[start] + 2
        elif token[0][0] == "{":
            waiting.setdefault(token[0][1], []).append(start)
        elif waiting.get(token[0][0]):
            pairs[waiting[token[0][0]].pop()] = start
    return pairs


def _picture(inner: str, look: Span) -> Span:
    first, *rest = (part.strip() for part in inner.removeprefix("!").split("|"))
    if rest and rest[0].startswith("src:"):
        return replace(look, text=first, image=rest[0].removeprefix("src:").strip())
    return replace(look, text=rest[0] if rest else "", image=first)


def _element(sign: str, inner: str, look: Span, depth: int) -> Iterator[Span]:
    if sign == "\\":
        yield replace(look, text=inner or "\n")
        return
    if sign == "!":
        yield _picture(inner, look)
        return
    if depth >= MAX_MARKUP_DEPTH:
        raise BadValue(
            f"the markup is nested more than {MAX_MARKUP_DEPTH} deep.", "remove some of the styles."
        )
    text, *rest = (part.strip() for part in inner.rsplit("|", 1 if sign == "@" else 2))
    if sign in STYLES:
        text, look = inner, replace(look, styles=look.styles | {STYLES[sign]})
    elif sign == "@":
        look = replace(look, href=rest[0].removeprefix("href:").strip() if rest else text)
    elif rest and all(map(_COLOUR.fullmatch, rest)):
        look = replace(look, colours=(rest[0], rest[-1]))
    elif len(rest) < 2:
        text = inner
    yield from _spans(text, look, depth + 1)


def _spans(markup: str, look: Span, depth: int) -> Iterator[Span]:
    at = 0
    for start, end in sorted(_pairs(markup).items()):
        if start >= at:
            yield replace(look, text=markup[at:start].replace("\\", "\n"))
            yield from _element(markup[start + 1], markup[start + 2 : end], look, depth)
            at = end + 2
    yield replace(look, text=markup[at:].replace("\\", "\n"))


def parse_markup(markup: str) -> tuple[Span, ...]:
    if len(markup) > MAX_TEXT_LENGTH:
        raise BadValue(f"the clue is longer than {MAX_TEXT_LENGTH:,} characters.", "shorten it.")
    return merged(_spans(markup, Span(""), 0))


def header_spans(text: str) -> tuple[Span, ...]:
    """As a clue's, except that a backslash stays one."""
    try:
        return parse_markup(re.sub(r"(\{\\.*?\\\})|\\", lambda found: found[1] or r"{\\\}", text))
    except BadValue:  # a header may be longer than any clue
        return (Span(text),)


def _escaped(text: str, awkward: str) -> str:
    return re.sub(awkward, lambda found: "{\\" + found[0].strip("\n") + "\\}", text)


def _written(span: Span, awkward: str) -> str:
    if span.image:
        text = "{!" + re.sub(r"[|{}\\~!\n]", " ", span.text) + f" | src: {span.image}!}}"
    else:
        text = _escaped(span.text, awkward)
    for sign, style in STYLES.items():
        if style in span.styles:
            text = "{" + sign + text + sign + "}"
    return "{@" + text + f" | href: {span.href}@}}" if span.href else text


def write_markup(spans: Iterable[Span]) -> str:
    """Markup that reads back as `spans`, so that a brace or a tilde in a clue stays text."""
    wanted = merged(spans)
    # Other programs may not know `{\literal\}`, so braces are escaped only where they must be.
    light = "".join(_written(span, r"[\\\n]|(?<!\S)~(?!\S)") for span in wanted)
    try:
        if parse_markup(light) == wanted:
            return light
    except BadValue:
        pass
    return "".join(_written(span, r"[\\\n~{}]") for span in wanted)
