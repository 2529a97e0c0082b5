"""Words and clues on alternate lines."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from gridpress.engine.words.pool_files.prose import (
    are_translations,
    could_be_clue,
    could_be_entry,
    is_run,
    language_contrast,
    share,
    word_count,
)
from gridpress.engine.words.pool_files.separators import (
    Clued,
    Doubt,
    Order,
    Pair,
    with_aside_in_clue,
)
from gridpress.engine.words.pool_files.tidy import one_line, unwrapped, without_mark

_LABEL = re.compile(
    r"\**(?:(word|term|answer|front|a)|clue|hint|definition|meaning|question|back|q)"
    r"(?: ?\d+)?\**:\**\s+",
    re.IGNORECASE,
)
_COMMA = re.compile(r"[,;](?!\d) ?")
_FEWEST = 3  # pairs
_SUSPICIOUS_CONTRAST, _SURE_CONTRAST = 2.8, 4
_MOST_LINES = 4000  # a longer file is a plain list unless its first lines say otherwise

_Couple = tuple[int, int]  # the indexes of a word's line and of its clue's


def without_labels(lines: Sequence[str]) -> tuple[list[str], set[int]]:
    """The lines without a repeated "Word:" or "Clue:", and those that were labelled as clues."""
    labels = {
        index: label
        for index, line in enumerate(lines)
        if ":" in line and (label := _LABEL.match(without_mark(line)))
    }
    names = {index: re.sub(r"[\W\d]", "", label[0].lower()) for index, label in labels.items()}
    counts = Counter(names.values())
    bare, clues = list(lines), set()
    for index, label in labels.items():
        if counts[names[index]] > max(1, 0.25 * len(lines)):  # else ANSWER is a word
            bare[index] = label.string[label.end() :]
            if not label[1]:
                clues.add(index)
    return bare, clues


def _text(line: str) -> str:
    return unwrapped(one_line(without_mark(line.lstrip("#: "))))


def _word(text: str) -> str:
    return unwrapped(text.rstrip(": "))


def _describes(clue: str, word: str) -> bool:
    if not could_be_entry(_word(word)) or not could_be_clue(clue):
        return False
    return word_count(clue) > word_count(word) and not is_run(_COMMA.split(clue))


def _described_pairs(
    texts: Sequence[str], labelled: Collection[int], order: Order
) -> list[_Couple]:
    """Each pair of neighbours of which one plainly describes the other."""
    couples, index = [], 0
    while index + 1 < len(texts):
        word, clue = (index, index + 1) if order == "word first" else (index + 1, index)
        if labelled:
            fits = clue in labelled and word not in labelled and bool(texts[word])
        else:
            fits = _describes(texts[clue], texts[word])
        if fits:
            couples.append((word, clue))
        index += 2 if fits else 1
    return couples


def _with_short_clues(
    couples: Sequence[_Couple], lines: Sequence[str], gaps: Collection[int], order: Order
) -> list[_Couple]:
    """Adds the pairs with short clues: an even number of lines between two known pairs."""
    taken = [index for couple in couples for index in couple]
    taken += [index for index, line in enumerate(lines) if not line]
    double_spaced = len(gaps) == len(lines) - 1
    found = list(couples)
    for before, after in pairwise([-1, *sorted(taken), len(lines)]):
        start, end = before + 1, after
        if (end - start) % 2:
            # The odd line is a heading if it opens a block; otherwise its place is unknown.
            if end - 1 in gaps and not double_spaced:
                end -= 1
            elif start == 0 or start in gaps:
                start += 1
            else:
                continue
        for first in range(start, end, 2):
            apart = first + 1 in gaps and not double_spaced
            word, clue = (first, first + 1) if order == "word first" else (first + 1, first)
            if not apart and could_be_entry(_word(lines[word])):
                found.append((word, clue))
    return found


def _clued(texts: Sequence[str], couples: Sequence[_Couple], doubt: Doubt = "") -> Clued:
    pairs = {
        word: with_aside_in_clue(Pair(_word(texts[word]), texts[clue]))
        for word, clue in sorted(couples)
    }
    clue_lines = frozenset(clue for _, clue in couples)
    return Clued(pairs, clue_lines, doubt)


def in_turn(lines: Sequence[str], skipped: Collection[int] = ()) -> Clued:
    """Takes every other line as a clue, whatever it looks like. `skipped` are headings."""
    indexes = [index for index in range(len(lines)) if index not in skipped]
    return _clued(list(map(_text, lines)), list(zip(indexes[::2], indexes[1::2], strict=False)))


def alternating(
    lines: Sequence[str],
    gaps: Collection[int],
    labelled: Collection[int] = (),
    order: Order | None = None,
) -> Clued | None:
    """The words and clues, if they are on alternate lines.

    `gaps` are the lines with an empty one above, and `labelled` are the lines known to be clues.
    """
    if len(lines) > _MOST_LINES and not alternating(lines[:_MOST_LINES], gaps, labelled, order):
        return None
    texts = list(map(_text, lines))
    orders: list[Order] = [order] if order else ["word first", "clue first"]
    plain = {one: _described_pairs(texts, labelled, one) for one in orders}
    if max(map(len, plain.values())) < (2 if labelled else max(_FEWEST, 0.25 * len(lines))):
        return _single_words(texts, gaps)
    whole = {one: _with_short_clues(plain[one], texts, gaps, one) for one in orders}

    def rating(one: Order) -> int:
        """An empty line is likelier between two pairs than within one."""
        return sum(1 if max(couple) in gaps else 2 for couple in whole[one])

    best = max(orders, key=rating)
    if 2 * len(whole[best]) < 0.7 * len(lines) and not labelled:
        return None
    clues = [(texts[word], texts[clue]) for word, clue in plain[best]]
    long = share(word_count(clue) > 2 for _, clue in clues) > 0.5
    unlike = share(word.islower() != clue.islower() for word, clue in clues) > 0.8
    if not (labelled or order or (long and len(plain[best]) >= 0.35 * len(lines)) or unlike):
        regular = len(plain[best]) >= max(_FEWEST + 2, 0.4 * len(lines))
        return _clued(texts, whole[best], "pairing") if regular or long else None
    tied = len(orders) > 1 and rating(orders[0]) == rating(orders[1])
    return _clued(texts, whole[best], "order" if tied else "")


def _single_words(texts: Sequence[str], gaps: Collection[int]) -> Clued | None:
    """Pairs single words, if they are translations or are set off in twos by empty lines."""
    if len(texts) % 2 or len(texts) < 2 * _FEWEST or not all(map(could_be_entry, texts)):
        return None
    if any(is_run(_COMMA.split(text)) for text in texts):
        return None
    in_twos = set(gaps) == set(range(2, len(texts), 2))
    couples = [(index, index + 1) for index in range(0, len(texts), 2)]
    if in_twos:
        return _clued(
            texts, couples, "" if are_translations(texts[::2], texts[1::2]) else "pairing"
        )
    # In any list, every other word may be a rare one by chance.
    contrast = language_contrast(texts[::2], texts[1::2]) if len(couples) > _FEWEST + 1 else 0
    if contrast < _SUSPICIOUS_CONTRAST:
        return None
    return _clued(texts, couples, "" if contrast > _SURE_CONTRAST else "pairing")
