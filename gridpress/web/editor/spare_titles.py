"""Titles to offer for missing or damaged ones. A list that has lost its puzzle has the best."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, count
from pathlib import Path
from typing import Any

from gridpress.engine.files import listed
from gridpress.engine.plan.model import file_name
from gridpress.engine.words.pool_files.names import title_of

_Part = dict[str, Any]  # a section or a puzzle, as the page is shown it


def _numbered(noun: str, taken: Collection[str]) -> Iterator[str]:
    return (title for number in count(1) if (title := f"{noun} {number}") not in taken)


def _offer(part: _Part, titles: Iterable[str]) -> None:
    for control in part["controls"]:
        if control["key"] == "title":
            control["instead"] = next(iter(titles), None)


def offer_titles(folder: Path, groups: Sequence[_Part], sections: Sequence[_Part]) -> None:
    """Gives each title's control one to use `instead`. A puzzle without any words gets none."""
    for group in groups:
        _offer(group, [title_of(folder)])
    pools, titles = folder / "pools", {section["title"] for section in sections}
    used = {puzzle.get("pool") for section in sections for puzzle in section["puzzles"]}
    folders = {file_name(title) for title in titles} | {Path(p).parent.name for p in used if p}
    lost = [title_of(one) for one in listed(pools) if one.is_dir() and one.name not in folders]
    for section in sections:
        puzzles = [puzzle for puzzle in section["puzzles"] if puzzle["has_words"]]
        has_lost = puzzles and not any("pool" in puzzle for puzzle in puzzles)
        _offer(section, chain(lost if has_lost else (), _numbered("Part", titles)))
        own = listed(pools / file_name(section["title"]))
        unused = [title_of(one) for one in own if one.is_file() and str(one) not in used]
        names = {puzzle["title"] for puzzle in puzzles}
        for puzzle in puzzles:
            nearest = [] if "pool" in puzzle else get_close_matches(puzzle["title"], unused, 1, 0)
            _offer(puzzle, _numbered("Puzzle", names) if "pool" in puzzle else nearest)
            puzzle["lost_title"] = next(iter(nearest), None)
