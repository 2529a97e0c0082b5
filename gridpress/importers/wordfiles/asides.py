"""Lines among the lists that are neither words nor titles: remarks, labels and fun facts."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.engine.words.pool_files.names import role_of
from gridpress.engine.words.pool_files.prose import is_run, is_sentence, share, word_count
from gridpress.engine.words.pool_files.table import Record
from gridpress.engine.words.pool_files.tidy import is_item, unwrapped, without_mark
from gridpress.importers.wordfiles.headings import is_marked
from gridpress.importers.wordfiles.model import WordFile
from gridpress.importers.wordfiles.roles import heading_role
from gridpress.importers.wordfiles.table_import import TableImport, split_entries

Fact = tuple[Record, str, str]  # a line, the key in book.toml that its label names, and its text

_LABELLED = re.compile(r"\**([^\W\d][^:*\d]{2,30}?)\**(?::|(?<=\?))\**(?: (.+))?")
_DIRECTION = re.compile(r"\W*(across|down)( clues)?\W*", re.IGNORECASE)
_LONGEST_HEADING = 7  # words


def is_prose(text: str) -> bool:
    """Whether the text is too much of a sentence even for a heading."""
    if text.startswith("#") or not is_sentence(bare := unwrapped(text).rstrip(":* ")):
        return False
    if is_run(split_entries(text.rpartition(": ")[2])) and not text.endswith((":", "!", "?")):
        return False
    return word_count(bare) > _LONGEST_HEADING or bare.endswith((".", "!"))


def _is_sign_off(record: Record) -> bool:
    """Whether a line after a numbered list is a remark, however short: "Test on Friday!"."""
    is_phrase = " " in record.text and not is_run(split_entries(record.text))
    return is_phrase and (record.after_gap or record.text.endswith((".", "!", "?")))


def without_prose(
    reading: TableImport, records: Sequence[Record], clued: Collection[int] = ()
) -> list[Record]:
    """Drops sentences that stand outside the lists. A sentence among entries stays an entry."""
    prose = {
        at
        for at, record in enumerate(records)
        if " " in record.text and record.line not in clued and is_prose(record.text)
    }
    itemised = share(is_item(record.text) for record in records) >= 0.5
    if itemised and records[-1].line not in clued and _is_sign_off(records[-1]):
        prose.add(len(records) - 1)
    if len(prose) > len(records) / 3 and not itemised:
        return list(records)
    kept = []
    for at, record in enumerate(records):
        outside = at in prose and (
            itemised or at == 0 or record.after_gap or is_marked(records[at - 1].text)
        )
        if outside and not is_item(record.text):
            reading.leave_remark(record)
        else:
            kept.append(record)
    return kept


def without_labels(
    reading: TableImport, records: Sequence[Record]
) -> tuple[list[Record], list[Fact]]:
    """Takes out "Word list:" under a title, "Across" and "Down", and "Fun fact: …"."""
    labels = {
        at: label
        for at, record in enumerate(records)
        if (":" in record.text or "?" in record.text)
        and (label := _LABELLED.fullmatch(without_mark(record.text)))
    }
    counts = Counter(label[1].casefold() for label in labels.values())
    directions = {r.line: m[1].lower() for r in records if (m := _DIRECTION.fullmatch(r.text))}
    # ACROSS and DOWN may also be words, but then the list does not start with one.
    crossword = len(set(directions.values())) == 2 and any(
        record.line in directions and is_item(below.text) for record, below in pairwise(records[:3])
    )
    kept: list[Record] = []
    facts: list[Fact] = []
    for at, record in enumerate(records):
        name, text = labels[at].groups() if at in labels else ("", "")
        role = heading_role(name) if name else None
        repeated = counts[name.casefold()] > 1
        under_title = at > 0 and (repeated or is_marked(records[at - 1].text))
        if crossword and record.line in directions:
            reading.take_as(record, "was read as a label; the grid is laid out anew")
        elif role in ("trivia", "message") and text and (repeated or " " in name):
            facts.append((record, role, text))
            reading.accounted.add(record.line)
        elif role_of(name) == "word" and under_title and not text:
            reading.take_as(record, "was read as a label, not as a title")
            kept[-1:] = [_as_heading(above) for above in kept[-1:]]
        elif role_of(name) == "word" and under_title and is_run(split_entries(text)):
            kept[-1:] = [_as_heading(above) for above in kept[-1:]]
            kept.append(replace(record, cells=(text,), raw=()))
        else:
            kept.append(record)
    return kept, facts


def _as_heading(record: Record) -> Record:
    """The line above a label is its list's title, unless it ends the list before."""
    opens = record.after_gap or record.line == 1
    if is_marked(record.text) or not opens:
        return record
    return replace(record, cells=(f"# {record.text}",), raw=())


def with_facts(reading: TableImport, found: WordFile, facts: Sequence[Fact]) -> WordFile:
    """Gives each fact to the list whose title is nearest above it."""
    lines = {reading.table.where(record): record.line for record in reading.table.records}
    lists, before = list(found.lists), len(reading.warnings)
    for record, role, text in facts:
        above = [at for at, one in enumerate(lists) if lines.get(one.where, 0) < record.line]
        if above and role not in lists[above[-1]].details:
            own = lists[above[-1]]
            lists[above[-1]] = replace(own, details={**own.details, role: unwrapped(text)})
        else:
            reading.leave_out(record, "belongs to no list", "put one under each title.")
    warnings = (*found.warnings, *reading.warnings[before:])
    return replace(found, lists=tuple(lists), warnings=warnings)
