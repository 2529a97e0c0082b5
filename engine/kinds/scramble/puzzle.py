"""A scramble as it is asked for, and as it is made."""

from dataclasses import dataclass, field
from typing import ClassVar

from gridpress.engine.plan.model import Theme
from gridpress.engine.words.entries import Entry

MAX_WORDS = 60  # about the most that one page of answers holds
MAX_MESSAGE = 60  # letters
BLANK = "."


@dataclass(frozen=True)
class ScrambleSpec(Theme):
    kind: str = field(default="scramble", kw_only=True)
    words: int = 0  # 0: as the contract says
    clues: bool = True  # those that its pool has
    word_bank: bool = False

    @property
    def hides_words(self) -> bool:
        return not self.word_bank

    @property
    def prints_clues(self) -> bool:
        return self.clues

    @property
    def needs_own_clues(self) -> bool:
        return False  # the letters tell its words apart


@dataclass(frozen=True)
class ScrambledWord:
    text: str  # in capitals
    letters: str
    shuffled: str
    given: str  # the letters that are printed in their blanks, and BLANK for each of the others
    rings: tuple[int, ...]  # for each letter, its place in the message from 1, or 0
    typed: str = ""
    clue: str = ""


@dataclass(frozen=True)
class Scramble:
    kind: ClassVar[str] = "scramble"

    title: str
    difficulty: str
    words: tuple[ScrambledWord, ...]
    message: str = ""
    trivia: str = ""
    word_bank: bool = False

    @property
    def entries(self) -> list[Entry]:
        return [Entry(word.text, word.letters, "") for word in self.words]

    @property
    def plain_words(self) -> list[str]:
        return [word.letters for word in self.words if word.text.isalpha()]
