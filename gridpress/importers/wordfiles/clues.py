"""Clues: beside their words on a line, or all of a puzzle's in one cell."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridpress.engine.words.pool_files.model import Row
from gridpress.engine.words.pool_files.names import name_key
from gridpress.engine.words.pool_files.tidy import clean, one_line, tidy_list
from gridpress.importers.wordfiles.typing_style import are_sentences

_BESIDE = re.compile(r"([^:=;|\t]{2,120}?)(?: ?:\**(?!//) ?|\**(?: -{1,2}>? | ?=>? ?))(\S.*)")
_BETWEEN_CLUES = (r"\n", r"\|", r";", r"•", r"(?<=[.?!]) (?=[^a-z])", r",", r" / ")
_SHORTEST_CLUE = 3  # words, in a column without a heading
_SAMPLE = 200  # lines


def word_and_clue(line: str) -> tuple[str, str] | None:
    """The two sides of "Paris: capital of France", or of the same with a dash or an equals sign."""
    match = _BESIDE.fullmatch(tidy_list([clean(line.replace("—", " - "))])[0])
    if not match or len(name_key(match[1])) < 2 or not name_key(match[2]):
        return None
    return match[1].strip("* "), match[2]


def mostly_clued(lines: Sequence[str]) -> bool:
    """One MISSION: IMPOSSIBLE among other entries is an entry."""
    lines = lines[:: len(lines) // _SAMPLE + 1]
    clued = sum(word_and_clue(line) is not None for line in lines)
    return clued > max(1, 0.6 * len(lines))


def with_clues_parted(rows: Sequence[Row]) -> list[Row]:
    """Each row's text parted into its word and its clue, whichever of them comes first."""
    sides = [word_and_clue(row.text) for row in rows]
    left, right = ([pair[side].count(" ") for pair in sides if pair] for side in (0, 1))
    clue_first = sum(left) > 2 * sum(right) and sum(left) > len(left)
    return [
        replace(row, text=pair[clue_first], clue=pair[not clue_first]) if pair else row
        for row, pair in zip(rows, sides, strict=True)
    ]


def split_clues(cell: str, words: Sequence[str]) -> list[str] | None:
    """A clue for each word, in their order; None if the cell holds another number of them."""
    for separator in _BETWEEN_CLUES:
        clues = [part for part in map(one_line, re.split(separator, cell)) if part]
        # Clues that each name their word may come in any order.
        named = {name_key(pair[0]): pair[1] for pair in map(word_and_clue, clues) if pair}
        if len(named) == len(clues) and named.keys() == set(map(name_key, words)):
            return [named[name_key(word)] for word in words]
        if len(clues) == len(words):
            return tidy_list(clues)
        if len(clues) > 1 and separator in _BETWEEN_CLUES[:3]:
            break  # a weaker mark could make up the count only by chance
    return None


def are_clues(texts: Sequence[str], words: Sequence[str]) -> bool:
    """Whether unnamed `texts` read as the clues of `words`."""
    if len(set(texts)) < 0.8 * len(words):
        return False
    wordy = sum(text.count(" ") + 1 >= _SHORTEST_CLUE for text in texts) > 0.6 * len(texts)
    plain = sum(" " not in word for word in words) > 0.6 * len(words)
    return are_sentences(texts) or (wordy and plain and " " in texts[0])
