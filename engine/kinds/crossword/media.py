"""What draft 4 of .xd adds to clues: a ## Media section, and backslashes that are no line break."""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.kinds.crossword.log import Log
from gridpress.engine.kinds.crossword.markup import REFERENCE, has_media, with_literal_backslashes
from gridpress.engine.kinds.crossword.model import Clue
from gridpress.engine.kinds.crossword.xd_sections import Sections


def _with_media(clue: Clue, media: dict[str, str]) -> Clue:
    named = {address for span in clue.spans for address in (span.image, span.href)}
    return replace(clue, media=tuple((name, media[name]) for name in sorted(named & media.keys())))


def as_version_4(clues: Sequence[Clue], sections: Sections, log: Log) -> tuple[Clue, ...]:
    """A file states no version, so it is known for version 4 by what only that version has."""
    if not (sections["media"] or any(has_media(clue.markup) for clue in clues)):
        return tuple(clues)
    pairs = (line.text.partition(":") for line in sections["media"])
    media = {REFERENCE + name.strip(): address.strip() for name, _, address in pairs}
    read = []
    for clue in clues:
        with log.at(clue.line):  # the escapes may take it past the longest clue
            literal = replace(clue, markup=with_literal_backslashes(clue.markup))
            read.append(_with_media(literal, media))
    return tuple(read)
