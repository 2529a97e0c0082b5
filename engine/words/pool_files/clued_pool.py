"""A pool without a header, into which words were pasted with their clues."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.pool_files.clue_lines import (
    as_typed,
    find_clues,
    remarks_around,
    typed_lines,
)
from gridpress.engine.words.pool_files.names import role_of
from gridpress.engine.words.pool_files.prose import (
    are_translations,
    could_be_clue,
    is_sentence,
    share,
    word_count,
)
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.engine.words.pool_files.separators import Clued, Pair, seem_spaced
from gridpress.engine.words.pool_files.table import Record, Spreadsheet
from gridpress.engine.words.pool_files.tidy import is_item

_AS_TYPED = 'if each line is one entry, start the file with the line "word".'
_HEADERS = ({"word", "clue"}, {"value", "clue"})
_SAMPLE = 200  # lines


@dataclass(frozen=True)
class CluedRow:
    row: Row
    lines: tuple[Record, ...]  # the word's, and the clue's if that has its own


def clued_rows(table: Spreadsheet, lines: Sequence[Record]) -> list[CluedRow] | None:
    """The words with their clues, or None for bare entries. Raises InputError if it is unclear."""
    _refuse_strays(table, remarks_around(lines))
    clued = find_clues(lines) if lines else None
    if clued is None or not _has_clues(clued, lines):
        _refuse_strays(table, _outside_the_list(lines))
        if seem_spaced(typed_lines(lines[:_SAMPLE])):
            message = f"{excerpt(lines[0].text)} may be a word and its clue, or one entry."
            hint = f"put a colon after each word; or, {_AS_TYPED}"
            raise InputError(Problem(table.where(lines[0]), message, hint))
        return None
    if clued.doubt:
        message = "seems to hold clues, but it is unclear which are the words."
        hint = f"give each line a word, a colon and its clue; or, {_AS_TYPED}"
        raise InputError(Problem(table.source, message, hint))
    used = {*clued.pairs, *clued.clue_lines}
    bare = [line for at, line in enumerate(lines) if at not in used]
    paired = [lines[at] for at in clued.pairs]
    outside = _outside_the_list([*paired, *bare])
    _refuse_strays(table, [one for one in bare if one in outside or is_sentence(one.text)])
    clue_lines = dict(zip(clued.pairs, sorted(clued.clue_lines), strict=False))
    rows: list[CluedRow] = []
    for at, line in enumerate(lines):
        word, clue = clued.pairs.get(at, (line.text, ""))
        is_header = not rows and {role_of(word), role_of(clue)} in _HEADERS
        if at not in clued.clue_lines and not is_header:
            own = (line, lines[clue_lines[at]]) if at in clue_lines else (line,)
            rows.append(CluedRow(Row(word, where=table.where(line), clue=clue), own))
    return rows


def _has_clues(clued: Clued, lines: Sequence[Record]) -> bool:
    """Whether the second halves are clues. ALIEN: COVENANT and MERCURY (PLANET) stay whole."""
    pairs: list[Pair] = list(clued.pairs.values())[:_SAMPLE]
    if clued.clue_lines:
        return clued.doubt != "pairing" or share(word_count(clue) > 2 for _, clue in pairs) > 0.5
    if len(clued.pairs) <= len(lines) / 2:
        return share(could_be_clue(clue) and word_count(clue) > 2 for _, clue in pairs) >= 0.5
    tabbed = share("\t" in as_typed(lines[at]) for at in clued.pairs) > 0.5
    described = share(could_be_clue(clue) or clue.islower() for _, clue in pairs) > 0.5
    return tabbed or described or are_translations(*zip(*pairs, strict=True))


def _outside_the_list(lines: Sequence[Record]) -> list[Record]:
    """Headings and sentences around a numbered or bulleted list."""
    if share(is_item(line.text) for line in lines[:_SAMPLE]) < 0.5:
        return []
    others = (line for line in lines if not is_item(line.text))
    return [one for one in others if is_sentence(one.text) or one.text.endswith((":", "**"))]


def _refuse_strays(table: Spreadsheet, lines: Sequence[Record]) -> None:
    hint = 'delete it, or start its line with "# ".'
    problems = [
        Problem(table.where(line), f"{excerpt(line.text)} is a heading or a remark.", hint)
        for line in lines
    ]
    if problems:
        raise InputError(*problems)
