"""What the page shows of a book: its settings, sections and puzzles, as book.toml has them."""

from typing import Any

from gridpress.editor.arranging import has_pool, title_of
from gridpress.editor.book_toml import BookToml, plain_key
from gridpress.editor.controls import book_controls, read_puzzle, section_controls
from gridpress.editor.folder import BookFolder
from gridpress.editor.puzzle_lists import read_puzzles
from gridpress.engine.kinds import KINDS, SpecContext, engine_kind
from gridpress.engine.lock.file import NAME as LOCK
from gridpress.engine.plan.listing import Listing, read_listing
from gridpress.engine.plan.model import PuzzleSpec
from gridpress.engine.plan.settings import data_table
from gridpress.engine.problems import InputError


def _section_view(toml: BookToml, section: Any, outer: Listing) -> dict[str, Any]:
    keys = {plain_key(key): value for key, value in section.unwrap().items()}
    listing = read_listing(data_table(keys, toml.path, []), outer)
    level = str(keys.get("difficulty", "medium")).strip().lower()
    title, earlier, puzzles = title_of(section), list[PuzzleSpec](), []
    for one in read_puzzles(section):
        context = SpecContext(toml.path.parent, level, (*earlier,), listing)
        specs, controls = read_puzzle(one.kind, one.keys, context)
        earlier += specs
        rerolls = one.kind in KINDS and engine_kind(one.kind).rerolls
        puzzles.append(
            {
                "kind": one.kind,
                "title": one.title or str(one.keys.get("file", "")),
                "count": len(specs),
                "controls": controls,
                "has_words": has_pool(one),
                "rerolls": [f"{title}/{spec.name}/{spec.kind}" for spec in specs if rerolls],
            }
        )
    return {"title": title, "controls": section_controls(keys), "puzzles": puzzles}


def book_view(folder: BookFolder) -> dict[str, Any]:
    view = {
        "revision": folder.revision(),  # first: a save in between must not count as seen
        "path": str(folder.path),
        "frozen": (folder.path / LOCK).exists(),
        "undo": folder.done[-1].label if folder.done else "",
        "redo": folder.undone[-1].label if folder.undone else "",
    }
    try:
        toml = BookToml(folder)
    except InputError as error:
        return view | {"groups": [], "sections": [], "unreadable": str(error)}
    keys = toml.keys
    listing = read_listing(data_table(keys, toml.path, []), Listing())
    sections = [_section_view(toml, section, listing) for section in toml.sections]
    return view | {
        "title": title_of(toml.keys),
        "groups": book_controls(keys),
        "sections": sections,
    }
