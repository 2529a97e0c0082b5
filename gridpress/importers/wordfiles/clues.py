"""Clues: beside their words on a line, or all of a puzzle's in one cell."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.plan.pool_row import Row
from gridpress.engine.words.pool_files.names import name_key, role_of
from gridpress.engine.words.pool_files.prose import could_be_clue, share, word_count
from gridpress.engine.words.pool_files.separators import (
    Pair,
    beside_common_mark,
    read_as_clues,
    separated,
)
from gridpress.engine.words.pool_files.tidy import clean, one_line, tidy_list
from gridpress.importers.wordfiles.model import WordList

_BETWEEN_CLUES = (r"\n", r"\|", r";", r"•", r"(?<=[.?!]) (?=[^a-z])", r",", r" / ")
_SHORTEST_CLUE = 3  # words, in a column without a heading
_SAMPLE = 200  # lines


def word_and_clue(line: str) -> Pair | None:
    """The two sides of one line, such as "Paris: capital of France"."""
    return beside_common_mark(clean(line.replace("—", " - ")))


def mostly_clued(lines: Sequence[str]) -> bool:
    """Whether most lines have a clue. A lone MISSION: IMPOSSIBLE is just an entry."""
    lines = lines[:: len(lines) // _SAMPLE + 1]
    clued = separated(lines) if len(lines) > 1 else None
    return clued is not None and len(clued.pairs) > max(1, 0.6 * len(lines))


def with_clues_split(rows: Sequence[Row]) -> list[Row]:
    """The rows with each text split into word and clue, whichever comes first."""
    clued = separated([row.text for row in rows])
    parted = list(rows)
    for at, (word, clue) in clued.pairs.items() if clued else ():
        parted[at] = replace(rows[at], text=word, clue=clue)
    return parted


def with_plain_clues_split(rows: Sequence[Row]) -> Sequence[Row]:
    """Splits cells such as "comet: an icy visitor" into word and clue, in any layout."""
    texts = [row.text for row in rows[:_SAMPLE]]
    if any(row.clue for row in rows) or share(word_count(text) > 2 for text in texts) < 0.5:
        return rows
    parted = with_clues_split(rows)
    return parted if read_as_clues([Pair(row.text, row.clue or " ") for row in parted]) else rows


def with_clue_lists_joined(lists: Sequence[WordList]) -> list[WordList]:
    """Joins a list headed "Clues" to the list above it, if the two are of the same length."""
    joined: list[WordList] = []
    for one in lists:
        above = joined[-1].rows if joined else ()
        matches = len(above) == len(one.rows) and not any(row.clue for row in (*above, *one.rows))
        clues = [row.text for row in one.rows]
        if matches and role_of(one.title) == "clue" and share(map(could_be_clue, clues)) > 0.5:
            rows = (replace(row, clue=clue) for row, clue in zip(above, clues, strict=True))
            joined[-1] = replace(joined[-1], rows=tuple(rows))
        else:
            joined.append(one)
    return joined


def split_clues(cell: str, words: Sequence[str]) -> list[str] | None:
    """A clue for each word, in their order; None if the cell holds another number of them."""
    for separator in _BETWEEN_CLUES:
        clues = [part for part in map(one_line, re.split(separator, cell)) if part]
        # Clues that each name their word may come in any order.
        named = {name_key(pair.word): pair.clue for pair in map(word_and_clue, clues) if pair}
        if len(named) == len(clues) and named.keys() == set(map(name_key, words)):
            return [named[name_key(word)] for word in words]
        if len(clues) == len(words):
            return tidy_list(clues)
        if len(clues) > 1 and separator in _BETWEEN_CLUES[:3]:
            break  # a weaker mark could make up the count only by chance
    return None


def are_sentences(texts: Sequence[str]) -> bool:
    """Whether the texts are clues or remarks, not entries."""
    return sum(text.count(" ") >= 3 for text in texts) > 0.6 * len(texts)


def are_clues(texts: Sequence[str], words: Sequence[str]) -> bool:
    """Whether unnamed `texts` read as the clues of `words`."""
    if len(set(texts)) < 0.8 * len(set(words)):
        return False
    wordy = sum(text.count(" ") + 1 >= _SHORTEST_CLUE for text in texts) > 0.6 * len(texts)
    plain = sum(" " not in word for word in words) > 0.6 * len(words)
    return are_sentences(texts) or (wordy and plain and any(" " in text for text in texts[:1]))
