"""A crossword's title and notes, as they can stand on a page and in a book's contents."""

import re
import textwrap
from dataclasses import replace

from gridpress.engine.kinds.crossword.markup import header_spans, plain_text
from gridpress.engine.kinds.crossword.model import Crossword, FileSection
from gridpress.engine.problems import Problem

LONGEST = 64  # characters


def _plain(text: str) -> str:
    return plain_text(header_spans(text)) if "{" in text else text


def without_markup(puzzle: Crossword) -> tuple[Crossword, list[Problem]]:
    """The puzzle with a plain title and notes, and a warning if they had markup."""
    sections = (
        replace(section, lines=tuple(map(_plain, section.lines)))
        if section.name.lower() == "notes"
        else section
        for section in puzzle.sections
    )
    metadata = ((key, _plain(value)) for key, value in puzzle.metadata)
    plain = replace(puzzle, metadata=tuple(metadata), sections=tuple(sections))
    message = "its title and notes are printed in plain type, without their markup."
    dropped = Problem(puzzle.source, message, check="markup-dropped", subject=plain.title)
    return plain, [dropped] if plain != puzzle else []


def titled(puzzle: Crossword, otherwise: str) -> tuple[Crossword, list[Problem]]:
    """The puzzle with a short title. An instruction after two spaces in it becomes a note."""
    title, sections, warnings = " ".join(puzzle.title.split()), puzzle.sections, []
    if len(title) > LONGEST:
        first, *rest = re.split(r"\s{2,}", puzzle.title.strip(), maxsplit=1)
        if len(first) > LONGEST:
            first, rest = textwrap.wrap(title, LONGEST - 16)[0] + "…", [title]
        title, sections = first, (FileSection("Notes", tuple(rest)), *sections)
        message = f'the title is too long for a heading: it is "{title}", with the rest as a note.'
        hint = "give it a shorter Title: in an .xd file."
        warnings.append(Problem(puzzle.source, message, hint, check="title-changed", subject=title))
    others = [pair for pair in puzzle.metadata if pair[0].lower() != "title"]
    metadata = (("Title", title or otherwise), *others)
    return replace(puzzle, metadata=metadata, sections=sections), warnings
