"""Clue markup: `{/italic/}`, `{*bold*}` and the rest, as flat runs of styled text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from gridpress.engine.kinds.crossword.limits import MAX_MARKUP_DEPTH, MAX_TEXT_LENGTH
from gridpress.engine.kinds.crossword.log import BadValue

STYLES = {
    "*": "bold",
    "/": "italic",
    "_": "underline",
    "-": "strike",
    "~": "sub",
    "^": "super",
    "=": "smallcaps",
}
_TOKEN = re.compile(r"\{[-*/_~^=@!#%\\]|[-*/_~^=@!#%]\}")
_LITERAL = r"\{\\.*?\\\}"
_ATTRIBUTE = r"(?:src|ref|href|type|alt|title|width|height)\s*:"
_NEXT_ATTRIBUTE = re.compile(rf";\s*(?={_ATTRIBUTE})|;\s+(?=[a-z-]+:\s)")
_MEDIA = re.compile(rf"\{{%[^|]*\|\s*{_ATTRIBUTE}|\{{[!@][^|]*\|\s*ref\s*:")
_UNKNOWN = re.compile(r"\{([+&$?:;<>|])[^{}]+\1\}")
REFERENCE = "ref:"  # starts an address that is a name in the file's ## Media section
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
    """The spans without empty ones, and with neighbours of one style joined."""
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


def _attributes(inner: str) -> tuple[str, dict[str, str]]:
    """Version 4's `text | src: URL; type: audio`, taken apart. Other text has no attributes."""
    text, bar, rest = inner.rpartition("|")
    if not (bar and re.match(_ATTRIBUTE, rest.strip())):
        return inner, {}
    pairs = (part.partition(":") for part in _NEXT_ATTRIBUTE.split(rest))
    return text.strip(), {key.strip(): value.strip() for key, _, value in pairs}


def _address(attributes: dict[str, str]) -> str:
    named = REFERENCE + attributes["ref"] if "ref" in attributes else ""
    return attributes.get("src") or attributes.get("href") or named


def _picture(inner: str, look: Span, depth: int) -> Span:
    inner = inner.removeprefix("!")  # Puzzmo's sign for a picture on a line of its own
    text, attributes = _attributes(inner)
    if attributes:
        text, address = text or attributes.get("alt", ""), _address(attributes)
    else:  # Puzzmo's `URL|alt|width|height`, with or without square brackets
        if inner.startswith("[") and inner.endswith("]"):
            inner = inner[1:-1]
        address, text, *_ = (part.strip() for part in f"{inner}|".split("|"))
    return replace(look, text=plain_text(_spans(text, look, depth + 1)), image=address)


def _link(inner: str, look: Span) -> tuple[str, Span]:
    """The text and its look. A sound or a film, in `{% %}`, becomes a link to it."""
    text, attributes = _attributes(inner)
    if attributes:
        address = _address(attributes)
        return text or attributes.get("type") or address, replace(look, href=address)
    text, *rest = (part.strip() for part in inner.rsplit("|", 1))
    return text, replace(look, href=rest[0] if rest else text)


def _coloured(inner: str, look: Span) -> tuple[str, Span]:
    text, *rest = (part.strip() for part in inner.rsplit("|", 2))
    if rest and all(map(_COLOUR.fullmatch, rest)):
        return text, replace(look, colours=(rest[0], rest[-1]))
    return inner if len(rest) < 2 else text, look


def _element(sign: str, inner: str, look: Span, depth: int) -> Iterator[Span]:
    if sign == "\\":
        yield replace(look, text=inner or "\n")
        return
    if depth >= MAX_MARKUP_DEPTH:
        raise BadValue(
            f"the markup is nested more than {MAX_MARKUP_DEPTH} deep.", "remove some of the styles."
        )
    if sign == "!":
        yield _picture(inner, look, depth)
        return
    if sign == "%" and not _attributes(inner)[1]:  # it names nothing to play, so it is text
        yield replace(look, text=f"{{%{inner}%}}")
        return
    if sign in STYLES:
        text, look = inner, replace(look, styles=look.styles | {STYLES[sign]})
    elif sign == "#":
        text, look = _coloured(inner, look)
    else:
        text, look = _link(inner, look)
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


def has_media(markup: str) -> bool:
    """Whether it has a sound, a film or a name from ## Media, as only version 4 may."""
    return bool(_MEDIA.search(markup))


def unknown_markup(markup: str) -> str:
    """The first part that looks like markup and is none that Gridpress knows, or ""."""
    found = _UNKNOWN.search(re.sub(_LITERAL, "", markup))
    return found[0] if found else ""


def with_literal_backslashes(markup: str) -> str:
    return re.sub(rf"({_LITERAL})|\\", lambda found: found[1] or r"{\\\}", markup)


def header_spans(text: str) -> tuple[Span, ...]:
    """A header's spans: like a clue's, except that a backslash stays a backslash."""
    try:
        return parse_markup(with_literal_backslashes(text))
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
