"""A title that can head a page and stand in a book's contents."""

import re
import textwrap
from dataclasses import replace

from gridpress.engine.crossword.model import Crossword, FileSection
from gridpress.engine.problems import Problem

LONGEST = 64  # characters


def titled(puzzle: Crossword, otherwise: str) -> tuple[Crossword, list[Problem]]:
    """Newspapers put a whole instruction in the title, after two spaces. It becomes a note."""
    title, sections, warnings = " ".join(puzzle.title.split()), puzzle.sections, []
    if len(title) > LONGEST:
        first, *rest = re.split(r"\s{2,}", puzzle.title.strip(), maxsplit=1)
        if len(first) > LONGEST:
            first, rest = textwrap.wrap(title, LONGEST - 16)[0] + "…", [title]
        title, sections = first, (FileSection("Notes", tuple(rest)), *sections)
        message = f'the title is too long for a heading: it is "{title}", with the rest as a note.'
        warnings.append(Problem(puzzle.source, message, "give it a shorter Title: in an .xd file."))
    others = [pair for pair in puzzle.metadata if pair[0].lower() != "title"]
    metadata = (("Title", title or otherwise), *others)
    return replace(puzzle, metadata=metadata, sections=sections), warnings
