"""The parts of a message that the terminal and the editor word differently.

Each class is a `str` that reads as the terminal shows it, and keeps the data from which the editor
words it afresh. An f-string keeps only the text, so join parts with `Message`:

    Message("remove it, or lower ", Key("min_letters"), ".")
    Message("undo the change, or ", Action("reroll", title=title), ".")
"""

import json
from collections.abc import Iterable
from typing import Self

# The terminal's words for each action. The editor's are in web/editor/wording.py.
ACTIONS = {
    # Set a key
    "larger-page": "a larger trim",
    "use-trim": "use the trim {trim}",
    "word-like": 'as in {key} = "{example}"',
    "allow-word": "add it to allowed in [contract]",
    "give-key": 'add {key} = "{example}"',
    "give-passage": 'give it passage = "{example}"',
    "give-value": "give {what}",
    "give-text": "give text in quotes",
    "lower-key": "lower {key}",
    "raise-key": "raise {key}",
    "unset-key": "leave {key} out",
    "unset-grid": "leave the key out",
    "set-language": 'set the language to "{code}" (--language {code})',
    "keep-art-whole": 'set art_fit = "whole"',
    "give-picture": (
        'copy a PNG, JPEG or SVG there and give its path, or give one emoji: picture = "🐟"'
    ),
    "give-file": "give its path from the book's folder",
    "add-section": "add a [[section]] with a title and themes",
    "add-puzzles": (
        'give it themes = ["..."], crosswords = ["..."] or puzzles = [{{ kind = "..." }}]'
    ),
    "add-theme": "add its theme to book.toml",
    # Give a flag
    "choose-layout": "add --layout {layout}",
    "change-layout": "name another layout with --layout",
    "unset-layout": "leave out --layout",
    "name-layout": "--layout {layout}",
    "choose-reading": "add {flags}",
    "choose-word-column": "add {flags}",
    "choose-other-column": "name the other with --column",
    "use-as-clues": "add --columns {column}=clue",
    "ignore-column": "add --columns {column}=ignore",
    "choose-language": "give --language {code}, or --language en if English is meant",
    "skip-unusable": "leave such words out with --skip-unusable",
    "choose-format": "give --format pdf or png",
    "name-count": "--count",
    "one-version": "leave it out",
    "give-spine-width": "give --spine-width INCHES (or spine_width under [cover])",
    "choose-printer": "name your printer and build, or give --spine-width INCHES",
    # Run a step
    "build": "run `gridpress build{book}` first, with the same -o and flags",
    "list-entries": "`gridpress lint --entries` lists them",
    "list-problems": "`gridpress lint --all` lists them",
    "reroll": "run `{command}`",
    "remake-frozen": "run `{command}`",
    "record-pages": "run `{command}`",
    "find-earlier": (
        "give its new place to `freeze` with --earlier, or take it out of the lock's flags"
    ),
    "unfreeze": "delete it",
}


class Message(str):
    """Plain text, keys and actions, one after the other.

    One that code must recognise, or that the editor words wholly afresh, has an id and its values.
    """

    parts: tuple[str, ...]
    id: str
    values: dict[str, str]

    def __new__(cls, *parts: str, id: str = "", **values: str) -> Self:
        message = super().__new__(cls, "".join(parts))
        message.parts, message.id, message.values = parts, id, values
        return message


class Key(str):
    """A key of book.toml: `min_letters`, `"seed"` if quoted, or with a value, `ink = "colour"`."""

    name: str  # with its table if two have the key, "texts.answers", which is not shown
    value: str | bool | None
    label: str  # of its control, for a key that several kinds of puzzle label differently

    def __new__(
        cls, name: str, value: str | bool | None = None, quoted: bool = False, label: str = ""
    ) -> Self:
        bare = name.rpartition(".")[2]
        text = f'"{bare}"' if quoted else bare
        if value is not None:
            text += f" = {json.dumps(value, ensure_ascii=False)}"
        key = super().__new__(cls, text)
        key.name, key.value, key.label = name, value, label
        return key


class Choice(str):
    """A value of a key or a flag, such as `6x9`, for which the editor has a label."""

    key: str

    def __new__(cls, value: str, *, of: str = "") -> Self:
        choice = super().__new__(cls, value)
        choice.key = of
        return choice


class Action(Message):
    """Something that the user can do: an id from `ACTIONS`, and its values."""

    def __new__(cls, id: str, /, **values: str) -> Self:
        return super().__new__(cls, ACTIONS[id].format(**values), id=id, **values)

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, str]]:
        """For pickle: problems come back from worker processes."""
        return (self.id,), self.values


class TerminalOnly(str):
    """Words that the editor leaves out, such as an alternative that needs a flag."""


LARGER_PAGE = Action("larger-page")


def message_id(text: str) -> str:
    return text.id if isinstance(text, Message) else ""


def joined(separator: str, parts: Iterable[str]) -> Message:
    """Like `separator.join(parts)`, but the parts keep their data."""
    separated = [text for part in parts for text in (separator, part)]
    return Message(*separated[1:])
