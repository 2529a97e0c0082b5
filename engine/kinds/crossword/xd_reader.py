"""Reading .xd: version 3, the draft of version 4 and Puzzmo's dialect."""

from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.kinds.crossword.log import Log
from gridpress.engine.kinds.crossword.markup import REFERENCE, has_media, with_literal_backslashes
from gridpress.engine.kinds.crossword.model import Crossword, CrosswordClue
from gridpress.engine.kinds.crossword.xd_clues import misfits, read_clues, read_drafts
from gridpress.engine.kinds.crossword.xd_grid import (
    BLOCKS,
    dots_as_blocks,
    grid_rows,
    read_grid,
    read_headers,
)
from gridpress.engine.kinds.crossword.xd_sections import Sections, split_sections


def _with_media(clue: CrosswordClue, media: dict[str, str]) -> CrosswordClue:
    named = {address for span in clue.spans for address in (span.image, span.href)}
    return replace(clue, media=tuple((name, media[name]) for name in sorted(named & media.keys())))


def as_version_4(
    clues: Sequence[CrosswordClue], sections: Sections, log: Log
) -> tuple[CrosswordClue, ...]:
    """The clues as draft 4 reads them, with ## Media and with backslashes that break no line.

    A file states no version, so version 4 is recognised by what only that version has.
    """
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


def read_xd(text: str, log: Log) -> Crossword:
    sections = split_sections(text, log)
    log.comments = sections.comments
    headers = read_headers(sections["metadata"], log)
    rows = grid_rows(sections, log)
    grid = read_grid(rows, sections, headers, log)
    split = next((value for key, value in headers.metadata if key.lower() == "splitcharacter"), "")
    drafts = read_drafts(sections["clues"], split, log)
    symbols = {symbol for row in rows for symbol in row.text}
    if "." in symbols:
        # A dot is an unknown letter or a block. The clues decide; failing them, a grid that has
        # another sign for blocks, or nothing but dots, has unknown letters.
        readings = [grid, dots_as_blocks(grid, rows)]
        if symbols.isdisjoint(BLOCKS) and not symbols <= {".", "_"}:
            readings.reverse()
        grid = min(readings, key=lambda reading: misfits(drafts, reading))
    lower = {symbol for symbol in symbols if symbol.upper() != symbol and len(symbol.upper()) == 1}
    lower -= {*headers.rebuses, *headers.symbols}
    if lower and not headers.lower_case and any(map(str.isupper, symbols)):
        log.warn(
            next(row.number for row in rows if not lower.isdisjoint(row.text)),
            "the grid's lower-case letters are read as capitals, without a mark.",
            'add "Special: circle" or "Special: shaded" if they should have one.',
        )
    grid, clues = read_clues(drafts, grid, rows, log)
    log.raise_errors()
    clues = as_version_4(clues, sections, log)
    log.raise_errors()
    return Crossword(grid, clues, tuple(headers.metadata), tuple(sections.carried), log.source)
