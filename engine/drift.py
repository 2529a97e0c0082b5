"""Where a book's sources no longer agree with its frozen puzzles."""

from collections.abc import Collection, Iterator
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.engine.files import inside, read_bytes
from gridpress.engine.lock import Frozen
from gridpress.engine.plan import Plan, Theme
from gridpress.engine.wordsearch.contract import caps
from gridpress.engine.wordsearch.entries import Pool
from gridpress.engine.wordsearch.puzzle import WordSearch
from gridpress.engine.wordsearch.scan import places

if TYPE_CHECKING:
    from gridpress.engine.crossword.model import Crossword


def shape_stamp(theme: Theme, folder: Path | None) -> str:
    """The shape as ordered. A later Gridpress may draw a named one differently, so no more."""
    if folder and (path := inside(folder, theme.shape)) and path.suffix and path.is_file():
        data = read_bytes(path)
        data = data.replace(b"\r\n", b"\n") if path.suffix.lower() == ".txt" else data
        return f"{theme.shape} {sha256(data).hexdigest()[:12]}"
    return theme.shape.lower()


def _damage(puzzle: WordSearch) -> Iterator[str]:
    found = places(puzzle.rows, (word.letters for word in puzzle.placements))
    homes = [frozenset(word.cells) for word in puzzle.placements]
    for word, home in zip(puzzle.placements, homes, strict=True):
        own = [at for at in found[word.letters] if not any(at < other for other in homes)]
        if own != [home]:
            yield f"its grid does not hold {word.text} just once, where the lock says"


def word_search_drift(
    frozen: Frozen, pool: Pool, plan: Plan, taken: Collection[str]
) -> Iterator[str]:
    """`taken` are the words of the section's earlier frozen puzzles."""
    puzzle, theme, contract = frozen.puzzle, pool.theme, plan.contract
    assert isinstance(puzzle, WordSearch)
    yield from _damage(puzzle)
    settings = {
        "difficulty": (puzzle.difficulty, theme.difficulty),
        "shape": (frozen.shape, shape_stamp(theme, plan.folder)),
        "message": (plan.language.letters(puzzle.message), plan.language.letters(theme.message)),
    }
    yield from (f"its {key} has changed" for key, (old, new) in settings.items() if old != new)
    admitted = {entry.text for entry in pool.admitted}
    flagged = {entry.letters for entry in pool.flagged}
    for word in puzzle.placements:
        if word.text not in admitted:
            state = "now flagged" if word.letters in flagged else "no longer admitted by its pool"
            yield f"{word.text} is {state}"
        elif word.letters in taken and not (contract.repeat_words or contract.all_words):
            yield f"{word.text} repeats in its section"
    if contract.all_words:
        printed = {word.text for word in puzzle.placements}
        yield from (f"{text} is new in its pool" for text in sorted(admitted - printed))
        return
    if len(puzzle.placements) != contract.words:
        yield f"it has {len(puzzle.placements)} words, and the contract asks for {contract.words}"
    for cap in caps([word.letters for word in puzzle.placements], contract):
        yield f"{cap.rule}: {', '.join(cap.words)} {cap.why}"


def crossword_drift(frozen: Frozen, source: "Crossword") -> Iterator[str]:
    from gridpress.engine.crossword.load import parse_crossword
    from gridpress.engine.crossword.xd_writer import write_xd

    # Through .xd, as the frozen one went: other formats may say one thing in several ways.
    written = parse_crossword(write_xd(source).encode(), source.source).puzzle
    if not isinstance(frozen.puzzle, type(written)) or written.printed != frozen.puzzle.printed:
        yield "its file has changed"
