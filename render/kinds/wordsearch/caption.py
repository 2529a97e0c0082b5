"""What the key says under a solved grid: the words that its list kept back, and its message."""

from collections.abc import Sequence

from gridpress.render.design import Design
from gridpress.render.parts.measures import caption_size


def key_caption(
    design: Design, style: str, words: Sequence[str], message: str, width: float
) -> tuple[str, ...]:
    """The lines under an answer: its words, none broken over two lines, and its message."""
    font, size, lines = design.fonts["text"], caption_size(design), list[str]()
    for number, word in enumerate(words if style != "words" else (), 1):
        item = (f"{number}. " if style == "clues" else "") + design.as_printed(word)
        if number < len(words):
            item += " ·"
        if lines and font.width(longer := f"{lines[-1]} {item}", size) <= width:
            lines[-1] = longer
        else:
            lines.append(item)
    text = message and ": ".join(filter(None, (design.text("hidden_message"), message)))
    return (*lines, *design.lines(text, "text", size, width))
