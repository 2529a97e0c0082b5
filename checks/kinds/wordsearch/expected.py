"""What the sources ask of a word search."""

from dataclasses import dataclass

from gridpress.checks.words.pools import ExpectedWordPuzzle

LABELS = {
    style: f"wordsearch_{style.replace('-', '_')}"
    for style in ("clues", "passage", "no-vowels", "anagrams")
}


@dataclass(frozen=True)
class ExpectedWordSearch(ExpectedWordPuzzle):
    difficulty: str
    # Every acceptable mask, as rows of "#" and "."; none unless a shape or a size was asked for.
    shapes: tuple[tuple[str, ...], ...] = ()
    message: str = ""  # as typed
    reroll: str = ""  # the command that replaces the frozen puzzle
    list_place: str = ""  # none: anywhere
    list_style: str = "words"
    answer_style: str = ""  # "outline", "band" or "fade"
