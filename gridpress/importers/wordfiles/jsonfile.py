"""Word lists in JSON."""

import bisect
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.model import Row
from gridpress.engine.words.pool_files.names import role_of, title_of
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.engine.words.pool_files.table import Record, Spreadsheet, refuse_oversize
from gridpress.engine.words.pool_files.tidy import clean, one_line
from gridpress.importers.wordfiles.clues import are_clues
from gridpress.importers.wordfiles.fields import find_roles, named_roles
from gridpress.importers.wordfiles.layouts import read_table
from gridpress.importers.wordfiles.model import Asked, WordFile, WordList
from gridpress.importers.wordfiles.puzzles import read_puzzles
from gridpress.importers.wordfiles.table_import import TableImport, split_entries
from gridpress.importers.wordfiles.typing_style import are_sentences

MAX_DEPTH = 50

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
# What hand-edited JSON has and the standard lacks: comments, fences and trailing commas.
_COMMENT = re.compile(rf"({_STRING})|//.*|/\*(?s:.*?)(?:\*/|\Z)|```\w*")
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}}]|[^\s,:\[\]{{}}\"]+")


@dataclass(frozen=True)
class _Node:
    """A value with its line. An object keeps repeated keys, which json.loads would drop."""

    line: int
    kind: str  # "[", "{", "text" or "other"
    key: str = ""
    text: str = ""
    children: list["_Node"] = field(default_factory=list)

    def child(self, *roles: str) -> "_Node | None":
        found = (child for role in roles for child in self.children if role_of(child.key) == role)
        return next((child for child in found if child.kind == "text" and child.text), None)


def read_json(text: str, path: Path, asked: Asked) -> WordFile:
    root = _parse(text, path)
    reading = TableImport(Spreadsheet(str(path), ()), title_of(path), *asked)
    unread: dict[str, None] = {}
    lists = list(_lists(root, reading.name, reading, unread))
    if unread:
        keys = ", ".join(map(excerpt, list(unread)[:12]))
        reading.notes.append(f"{path}: these keys were not read: {keys}.")
    if title := root.child("theme", "value"):
        reading.title = one_line(title.text)
    if asked.layout == "list" and len(lists) > 1:
        return reading.one_list(row for found in lists for row in found.rows)
    read = reading.result("list", lists)
    phrase = "JSON with a list per theme" if len(read.lists) > 1 else read.layout
    return replace(read, layout=phrase)


def _parse(text: str, path: Path) -> _Node:
    refuse_oversize(str(path), 0, text.count(",") + text.count("["))
    if not re.search(r'[\[{,]\s*"', text):  # an editor has curled every quotation mark
        text = re.sub("[“”„]", '"', text)
    for pattern in (_COMMENT, _TRAILING_COMMA):
        text = pattern.sub(lambda match: match[1] or re.sub(".", " ", match[0]), text)
    text = text.replace("\xa0", " ").replace("\t", " ")
    too_deep = Problem(str(path), f"is nested over {MAX_DEPTH} deep.", "keep only the word lists.")
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        message = f"is not valid JSON at column {error.colno}: {error.msg}."
        hint = "look for a missing comma, bracket or quotation mark."
        raise InputError(Problem(f"{path}:{error.lineno}", message, hint)) from None
    except RecursionError:
        raise InputError(too_deep) from None
    # The text is sound, so its tokens can be trusted; only they give each value's line.
    breaks = [match.start() for match in re.finditer("\n", text)]
    stack, key = [_Node(0, "[")], None
    for match in _TOKEN.finditer(text):
        token, line = match[0], bisect.bisect(breaks, match.start()) + 1
        value: Any = clean(json.loads(token)) if token[0] == '"' else token
        if token in ("]", "}"):
            stack.pop()
        elif stack[-1].kind == "{" and key is None:
            key = one_line(value)
        else:
            kind = token if token in ("[", "{") else "text" if token[0] == '"' else "other"
            node = _Node(line, kind, key or "", "" if token in ("[", "{", "null") else value)
            stack[-1].children.append(node)
            key = None
            if kind in ("[", "{"):
                stack.append(node)
                if len(stack) > MAX_DEPTH:
                    raise InputError(too_deep)
    return stack[0].children[0]


def _is_nest(node: _Node) -> bool:
    return node.kind in ("[", "{")


def _is_run(node: _Node) -> bool:
    entries = split_entries(node.text)
    return len(entries) > 2 and not are_sentences(entries)


def _lists(
    node: _Node, title: str, reading: TableImport, unread: dict[str, None]
) -> Iterator[WordList]:
    source = reading.table.source
    where = f"{source}:{node.line}"
    if node.kind == "{":
        yield from _object_lists(node, title, reading, unread)
    elif not _is_nest(node):
        yield WordList(title, tuple(Row(t, where=where) for t in split_entries(node.text)), where)
    elif not any(map(_is_nest, node.children)):
        yield WordList(title, _rows(node.children, source), where)
    elif _is_table(node):
        yield from _table_lists(node, title, reading)
    else:
        for number, child in enumerate(filter(_is_nest, node.children), 1):
            yield from _lists(child, f"{title} {number}", reading, unread)
        if loose := _rows([child for child in node.children if not _is_nest(child)], source):
            yield WordList(title, loose, where)


def _rows(nodes: list[_Node], source: str) -> tuple[Row, ...]:
    return tuple(Row(node.text, where=f"{source}:{node.line}") for node in nodes if node.text)


def _object_lists(
    node: _Node, title: str, reading: TableImport, unread: dict[str, None]
) -> Iterator[WordList]:
    source = reading.table.source
    own = node.child("theme", "value")
    title = one_line(own.text) if own else title
    nests = [child for child in node.children if _is_nest(child) or _is_run(child)]
    nests = [child for child in nests if child is not own]
    named = [child for child in node.children if role_of(child.key) == "word"]
    if not nests and not named and not own and node.children:
        # {"AF": "Afghanistan"} has its words on the right, {"cat": "It purrs"} on the left.
        texts = [child.text for child in node.children]
        clued = are_clues(texts, [child.key for child in node.children])
        left = clued or are_sentences(texts) or all(c.kind != "text" for c in node.children)
        if not clued:
            reading.notes.append(f"{source}: the {'values' if left else 'keys'} were not read.")
        rows = (
            Row(text, where=f"{source}:{child.line}", clue=one_line(child.text) * clued)
            for child in node.children
            if (text := child.key if left else child.text)
        )
        yield WordList(title, tuple(rows), f"{source}:{node.line}")
        return
    themed = [child for child in nests if any(_holds_words(item) for item in child.children)]
    if own and named:
        nests = named
    elif themed and (own or any(child.kind == "[" for child in themed)):
        nests = themed
    elif len(named) == 1 and len(nests) < 2:
        nests = named
    kept = set(map(id, nests))
    for child in node.children:
        if id(child) in kept:
            generic = role_of(child.key) in ("word", "value", "theme") and child.key.isalpha()
            name = (
                title if (generic and len(nests) == 1) or (own and len(nests) == 1) else child.key
            )
            yield from _lists(child, name or title, reading, unread)
        elif child is not own:
            unread[child.key] = None


def _holds_words(node: _Node) -> bool:
    return any(role_of(child.key) == "word" for child in node.children)


def _is_table(node: _Node) -> bool:
    """Whether each item is one word with its details, or a short row of cells."""
    items = list(filter(_is_nest, node.children))
    if all(item.kind == "[" for item in items):
        flat = not any(_is_nest(cell) for item in items for cell in item.children)
        short = all(len(item.children) <= 3 for item in items)
        return flat and short and len(items) == len(node.children) > 3
    return all(item.kind == "{" for item in items) and all(
        any(role_of(c.key) == "word" and not _is_nest(c) and not _is_run(c) for c in item.children)
        or not any(_is_nest(c) or _is_run(c) for c in item.children)
        for item in items
    )


def _table_lists(node: _Node, title: str, reading: TableImport) -> tuple[WordList, ...]:
    keys = list(dict.fromkeys(cell.key for item in node.children for cell in item.children))
    refuse_oversize(reading.table.source, len(node.children), len(node.children) * len(keys))
    keyed = any(item.kind == "{" for item in node.children)
    word = next((key for key in keys if role_of(key) == "word"), keys[0] if keys else "")
    records = []
    for item in node.children:
        cells = [cell.text for cell in item.children]
        if keyed:
            by_key = {cell.key: cell.text for cell in item.children} or {word: item.text}
            cells = [by_key.get(key, "") for key in keys]
        if any(cells):
            records.append(Record(item.line, tuple(cells)))
    header = Record(node.line, tuple(keys))
    if not records or (keyed and not header.filled):
        return ()
    rows = (header, *records) if keyed else tuple(records)
    table = Spreadsheet(reading.table.source, rows)
    inner = TableImport(table, title, reading.layout, reading.column, reading.corrections)
    if keyed and reading.column is None and not reading.corrections:
        roles = find_roles(inner, header, records, named_roles(header, records, {}))
        read = read_puzzles(inner, header, records, roles)
    else:
        read = read_table(inner)
    reading.notes += [note for note in read.notes if note not in reading.notes]
    return read.lists
