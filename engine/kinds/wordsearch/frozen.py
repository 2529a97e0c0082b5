"""A word search in the lock, and how it can disagree with its sources."""

from collections.abc import Iterator
from typing import Any

from gridpress.engine.kinds.frozen import changed_settings, report_damage
from gridpress.engine.kinds.wordsearch.difficulty import COMPASS
from gridpress.engine.kinds.wordsearch.puzzle import Placement, WordSearch
from gridpress.engine.plan.listing import LIST_STYLES, Listing
from gridpress.engine.plan.markup import is_same_clue
from gridpress.engine.plan.model import DIFFICULTIES, Plan
from gridpress.engine.plan.table import Table
from gridpress.engine.settings import FEWEST_LETTERS
from gridpress.engine.shapes import HOLE, Mask, shape_stamp
from gridpress.engine.words.entries import Pool
from gridpress.engine.words.scan import GAP, places

_POINTS = {direction: point for point, direction in COMPASS.items()}


def write_body(puzzle: WordSearch, shape: str) -> dict[str, Any]:
    texts = {"difficulty": puzzle.difficulty, "shape": shape, "message": puzzle.message}
    if (style := puzzle.listing.style) != "words":
        texts |= {"list_style": style, "passage": puzzle.passage}
    words = [
        {
            "text": w.text,
            "row": w.row + 1,
            "column": w.column + 1,
            "direction": _POINTS[w.direction],
        }
        | ({"shown": w.shown} if style in ("clues", "anagrams") else {})
        for w in puzzle.placements
    ]
    grid = [row.replace(GAP, HOLE) for row in puzzle.rows]
    return {**{key: text for key, text in texts.items() if text}, "grid": grid, "words": words}


def _placement(table: Table, plan: Plan) -> Placement:
    text = table.required("text")
    point = table.choice("direction", [point.lower() for point in COMPASS], "e").upper()
    row, column = table.get("row", 0) - 1, table.get("column", 0) - 1
    shown = table.get("shown", "")
    table.finish()
    return Placement(text, plan.language.letters(text), row, column, COMPASS[point], shown=shown)


def read_body(table: Table, name: str, plan: Plan) -> WordSearch:
    rows = tuple(row.replace(HOLE, GAP) for row in table.texts("grid"))
    words = tuple(_placement(word, plan) for word in table.tables("words", "word", "text"))
    difficulty = table.choice("difficulty", DIFFICULTIES, "medium")
    listing = Listing(style=table.choice("list_style", LIST_STYLES, "words"))
    short = any(len(word.letters) < FEWEST_LETTERS for word in words)
    if short or not words or len(set(map(len, rows))) != 1:
        report_damage(table, "grid", name)
    texts = {key: table.get(key, "") for key in ("message", "passage", "shape")}
    return WordSearch(name, difficulty, rows, words, listing=listing, **texts)


def _damage(puzzle: WordSearch) -> Iterator[str]:
    if signs := sorted({c for row in puzzle.rows for c in row if c != GAP and not c.isupper()}):
        yield f'its grid holds "{"".join(signs)}", where it needs capital letters'
    found = places(puzzle.rows, (word.letters for word in puzzle.placements))
    homes = [frozenset(word.cells) for word in puzzle.placements]
    for word, home in zip(puzzle.placements, homes, strict=True):
        own = [at for at in found[word.letters] if not any(at < other for other in homes)]
        if own != [home]:
            yield f"its grid does not hold {word.text} just once, where the lock says"


def _words(passage: str) -> list[str]:
    """The passage's words. Where its lines end is not part of the puzzle."""
    return passage.replace("\\", " ").split()


def _changed_entries(puzzle: WordSearch, pool: Pool, plan: Plan) -> Iterator[str]:
    entries, style = {entry.letters: entry for entry in pool.admitted}, puzzle.listing.style
    for word in (word for word in puzzle.placements if word.letters in entries):
        if style == "clues" and not is_same_clue(word.shown, entries[word.letters].clue.strip()):
            yield f"the clue of {word.text} has changed"
        if style == "anagrams" and sorted(word.shown) != sorted(word.letters):
            yield f"{word.text} cannot be shown as {word.shown or 'itself'}"


def disagreements(puzzle: WordSearch, pool: Pool, plan: Plan, asked: Mask) -> Iterator[str]:
    """`asked` is the mask that the key `grid` asks for."""
    theme = pool.theme
    yield from _damage(puzzle)
    yield from changed_settings(
        difficulty=(puzzle.difficulty, theme.difficulty),
        shape=(puzzle.shape, shape_stamp(theme, plan.folder)),
        message=(plan.language.letters(puzzle.message), plan.language.letters(theme.message)),
        list_style=(puzzle.listing.style, theme.listing.style),
        passage=(_words(puzzle.passage), _words(theme.passage)),
    )
    size = len(puzzle.rows[0]), len(puzzle.rows)
    if asked and size != (len(asked[0]), len(asked)):
        yield "its grid is {}x{}, which is not the size that the book asks for".format(*size)
    yield from _changed_entries(puzzle, pool, plan)
