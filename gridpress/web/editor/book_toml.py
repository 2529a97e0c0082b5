"""Changing book.toml's keys and sections while its comments, order and encoding stay."""

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from itertools import zip_longest
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array

from gridpress.engine.files import read_bytes
from gridpress.engine.files.text import decode
from gridpress.engine.plan.table import read_table
from gridpress.engine.problems import InputError, Problem
from gridpress.web.editor.folder import BookFolder

Keys = MutableMapping[str, Any]

_GONE = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands in for a deleted value until the text is made
_GONE_LINE = re.compile(rf'^([ \t]*)[^\n=]+= *"{_GONE}" *', re.MULTILINE)
_TEXT_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|#.*""")
# A heading, with the comment lines that stand directly above it.
_HEADING = re.compile(
    r"^(?:[ \t]*#.*\n)*[ \t]*\[\[? *([\w.-]+) *\]\]?[ \t]*(?:#.*)?$", re.MULTILINE
)


def plain_key(key: str) -> str:
    """The key as the reader of book.toml takes it."""
    return key.strip().lower().replace("color", "colour")


def spelled(keys: Mapping[str, Any], key: str) -> str:
    """`key` as this table writes it."""
    return next((own for own in keys if plain_key(own) == plain_key(key)), key)


def set_key(keys: Keys, key: str, value: Any) -> None:
    """Sets a key, or takes it out if `value` is None. A comment beside it stays."""
    key = spelled(keys, key)
    if value is not None:
        keys[key] = value
    elif key in keys and keys.item(key).trivia.comment:  # type: ignore[attr-defined]
        keys[key] = _GONE
    else:
        keys.pop(key, None)


def _with_comments(old: Any, value: Any) -> Any:
    """The new value. A list that replaces another keeps the old one's comments, at the top."""
    if not (isinstance(old, Array) and isinstance(value, list | None)):
        return value
    comments = [found for found in _TEXT_OR_COMMENT.findall(old.as_string()) if found[0] == "#"]
    lines = [*comments, *(f"{tomlkit.item(one).as_string()}," for one in value or ())]
    return tomlkit.array("\n    ".join(["[", *lines]) + "\n]") if comments else value


def _parts(text: str) -> Iterator[TOMLDocument]:
    """The book's own keys, then each table with the comments above it.

    Given the whole, tomlkit would gather the sections in one place and leave their comments behind.
    """
    start = 0
    for heading in _HEADING.finditer(text):
        if not heading[1].lower().startswith("section."):
            with suppress(TOMLKitError):  # the line is inside a long text
                yield tomlkit.parse(text[start : heading.start()])
                start = heading.start()
    yield tomlkit.parse(text[start:])


def _tables(keys: Mapping[str, Any], name: str) -> list[Any]:
    found = keys.get(spelled(keys, name), [])
    return [one for one in (found if isinstance(found, list) else [found]) if isinstance(one, dict)]


class BookToml:
    def __init__(self, folder: BookFolder) -> None:
        self.path = folder.file("book.toml")
        text, self._encoding = decode(read_bytes(self.path), self.path)
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        text = text.lstrip("\ufeff").replace("\r\n", "\n")
        try:
            self.keys = tomllib.loads(text)  # as it was read
            self._parts = list(_parts(text if text.endswith("\n") else f"{text}\n"))
        except (tomllib.TOMLDecodeError, TOMLKitError) as error:
            read_table(self.path, [])  # raises a better message, unless it can repair the text
            raise self._by_hand(f"is not plain TOML: {error}.") from error

    def _by_hand(self, message: str) -> InputError:
        return InputError(Problem(str(self.path), message, "change it in a text editor."))

    @property
    def sections(self) -> list[Keys]:
        return self.tables("section")

    def tables(self, name: str) -> list[Keys]:
        """The tables under the heading [[name]]."""
        return [table for part in self._parts for table in _tables(part, name)]

    def set(self, name: str, value: Any) -> None:
        """Sets a key of the book, or "table.key"."""
        table, _, key = name.rpartition(".")
        part: Any = next((one for one in self._parts if spelled(one, table) in one), None)
        if not table or part is not None:
            keys = part[spelled(part, table)] if table else self._parts[0]
            set_key(keys, key, _with_comments(keys.get(spelled(keys, key)), value))
        elif value is not None:
            self._parts.append(tomlkit.parse("\n" + tomlkit.dumps({table: {key: value}})))

    def add_table(self, name: str, keys: Mapping[str, Any]) -> None:
        heading = f"[[{spelled(self.keys, name)}]]\n{tomlkit.dumps(keys)}"
        place = max(self._places(name), default=len(self._parts) - 1) + 1
        self._parts.insert(place, tomlkit.parse(heading))
        self._space_evenly()

    def order_tables(self, name: str, order: list[int]) -> None:
        """Puts the tables in this order, and takes out those that `order` lacks."""
        places = self._places(name)
        ordered = [self._parts[places[table]] for table in order]
        for place, part in zip_longest(places, ordered):
            self._parts[place] = part or tomlkit.document()
        self._space_evenly()

    def _places(self, name: str) -> list[int]:
        places = [at for at, part in enumerate(self._parts) if at and _tables(part, name)]
        if len(places) != len(self.tables(name)):
            raise self._by_hand(f"has its {name}s in a form that the editor cannot move.")
        return places

    def _space_evenly(self) -> None:
        texts = (part.as_string().strip("\n") for part in self._parts)
        self._parts = list(_parts("\n\n".join(filter(None, texts)) + "\n"))

    def data(self) -> bytes:
        """The whole file, which is known to be TOML."""
        text = _GONE_LINE.sub(r"\1", "".join(part.as_string() for part in self._parts))
        try:
            tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise self._by_hand("is laid out in a way that this change would break.") from error
        text = text.replace("\n", self._line_end)
        try:
            return text.encode(self._encoding)
        except UnicodeEncodeError:  # an old code page lacks the new letter
            return text.encode(errors="replace")
