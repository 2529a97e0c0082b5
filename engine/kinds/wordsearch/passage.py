"""A passage whose words in bold are the words of its puzzle."""

import re
from collections.abc import Iterator

from gridpress.engine.plan.pool_row import Row
from gridpress.engine.plan.values import Values
from gridpress.engine.words.pool_files.rows import excerpt

_BOLD = re.compile(r"\*\*([^*\n]*[^*\s][^*\n]*)\*\*")
_WORDS = re.compile(r"\w(?:.*\w)?[\u0300-\u036f]*")  # without the punctuation around them


def runs(passage: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of the text, and whether it is bold."""
    for index, text in enumerate(_BOLD.split(passage)):
        if text:
            yield text, bool(index % 2)


def plain(passage: str) -> str:
    return "".join(text for text, _ in runs(passage))


def bold_rows(passage: str, where: str) -> tuple[Row, ...]:
    found = (_WORDS.search(text) for text, bold in runs(passage) if bold)
    return tuple(Row(words.group(), where=where) for words in found if words)


def touching(passage: str) -> list[tuple[str, str]]:
    """Bold words with only a space between them, which a reader takes for one phrase."""
    stretches = list(runs(passage))
    return [
        (first, second)
        for (first, bold), (gap, _), (second, also) in zip(
            stretches, stretches[1:], stretches[2:], strict=False
        )
        if bold and also and gap == " " and first[-1].isalpha() and second[0].isalpha()
    ]


def read_passage(values: Values) -> str:
    """The passage's text. As in Markdown, only an empty line or a final backslash breaks a line."""
    typed = re.sub(r"\\[^\S\n]*(?:\n|$)", "\n\n", values["passage"])
    paragraphs = (" ".join(p.split()) for p in re.split(r"\n\s*\n", typed))
    passage = "\n".join(filter(None, paragraphs))
    hint = "put two stars on each side of a word to find, and no other marks: my **shepherd**."
    if stray := re.search(r"\S*[*_]\S*", plain(passage)):
        message = f"the passage has a mark that makes nothing bold, at {excerpt(stray.group())}."
        values.fault("passage", message, hint)
    elif passage and not bold_rows(passage, ""):
        values.fault("passage", "the passage has no word in bold.", hint)
    return passage
