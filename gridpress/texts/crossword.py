"""The texts round a crossword. Its clues are held to the source by its own checks."""

import re

from gridpress.checks.book.ordered import PuzzleTexts, Text
from gridpress.engine.crossword.model import Crossword
from gridpress.engine.plan import Plan, Section
from gridpress.texts.puzzles import dotted, fixed, kicker, puzzle_texts


def _byline(crossword: Crossword) -> str:
    names, editor = crossword.author, crossword.header("Editor")
    if editor not in names:
        names = f"{names} / {editor}" if names else editor
    rights = crossword.header("Copyright")
    marked = not rights or re.search(r"©|\(c\)|copyright", rights, re.IGNORECASE)
    return dotted(names, rights if marked else f"© {rights}")


def crossword_texts(plan: Plan, section: Section, crossword: Crossword) -> PuzzleTexts:
    directions = sorted({clue.direction for clue in crossword.clues})
    headings = [fixed(plan, direction) for direction in directions]
    page = (
        Text(_byline(crossword), "the byline"),
        *(Text(note, "the note") for note in (crossword.header("Subtitle"), *crossword.notes)),
        *(Text(text, "the heading", needed) for text in headings for needed in (True, False)),
        Text(kicker(plan, crossword.title), "the running head", needed=False),
    )
    captions = *crossword.alts("after"), crossword.header("Explanation")
    answer = (Text(caption, "the caption") for caption in captions)
    return puzzle_texts(plan, "crossword.html", crossword.title, [section.title], page, answer)
