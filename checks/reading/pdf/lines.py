"""Glyphs as a reader takes them: once each, with their accents, in lines."""

import math
import statistics
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from gridpress.checks.model.boxes import around, clusters
from gridpress.checks.model.page import Glyph, Line

# All in ems.
_SAME_PLACE = 0.08
_SAME_BASELINE = 0.2
_KERN = 0.3  # the most that a letter may step back
_GAP = 0.61  # a wider gap separates two phrases; a typewriter face has a space of 0.6
_SPACED_GAP = 1.05  # the same, where there are spaces in it
_WORD_GAP = 0.15
_TRACKING = 0.35


def without_overprints(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Keep the top copy of a letter that is struck twice, for a fake bold or a new colour."""
    # Along a slanted axis, neither a row's letters nor a column's fall together.
    order = sorted((g.text, g.box[0] + 0.618 * g.baseline, g.turn, g) for g in glyphs)
    under = set()
    for index, ((text, place, _, glyph), following) in enumerate(pairwise(order)):
        near = _SAME_PLACE * glyph.size
        if following[1] - place > 2 * near:  # as for nearly every letter
            continue
        for later in range(index + 1, len(order)):
            other_text, other_place, _, other = order[later]
            if other_text != text or other_place - place > 2 * near:
                break
            apart = abs(other.box[0] - glyph.box[0]), abs(other.baseline - glyph.baseline)
            if max(*apart, abs(other.size - glyph.size)) <= near:
                under.add(min(glyph.turn, other.turn))
                if glyph.turn in under:
                    break
    return [glyph for glyph in glyphs if glyph.turn not in under]


def with_accents(glyphs: Iterable[Glyph]) -> list[Glyph]:
    """Join each combining accent to the letter before it."""
    joined: list[Glyph] = []
    for glyph in glyphs:
        if glyph.text >= "\u0300" and joined and unicodedata.combining(glyph.text[0]):
            text = unicodedata.normalize("NFC", joined[-1].text + glyph.text)
            joined[-1] = joined[-1]._replace(text=text, missing=joined[-1].missing or glyph.missing)
        else:
            joined.append(glyph)
    return joined


def _follows(before: Glyph, after: Glyph, spaced: bool) -> bool:
    size = before.size if before.size < after.size else after.size
    if not (before.upright and after.upright):
        near = math.dist(before.box.centre, after.box.centre) < (1.1 + spaced / 2) * size
        return near and before.upright == after.upright
    gap = after.box[0] - before.box[2]
    return (
        -_KERN * size <= gap <= (_SPACED_GAP if spaced else _GAP) * size
        and abs(after.baseline - before.baseline) <= _SAME_BASELINE * size
    )


def _runs(glyphs: Iterable[Glyph]) -> Iterator[list[Glyph]]:
    """Runs of glyphs in the order of painting, so that overlapping texts are not mixed together."""
    run: list[Glyph] = []
    spaces: list[Glyph] = []
    for glyph in glyphs:
        if glyph.text == " ":
            spaces.append(glyph)
            continue
        if run and _follows(run[-1], glyph, bool(spaces)):
            run += [*spaces, glyph]
        else:
            if run:
                yield run
            run = [glyph]
        spaces = []
    if run:
        yield run


def _is_level(first: list[Glyph], run: list[Glyph]) -> bool:
    return run[0].baseline - first[0].baseline <= _SAME_BASELINE * run[0].size


def _line(glyphs: list[Glyph]) -> Line:
    first = glyphs[0]
    if len(glyphs) == 1:
        return Line(first.text, first.box, first.baseline, first.size, (first,))
    size = max(glyph.size for glyph in glyphs)
    gaps = [after.box[0] - before.box[2] for before, after in pairwise(glyphs)]
    # Some programs leave a gap for a space; letter-spacing leaves one after every letter.
    tracking = min(max(statistics.median_low(gaps), 0), _TRACKING * size) if len(gaps) > 1 else 0
    widest = tracking + _WORD_GAP * size if first.upright else math.inf
    text = first.text + "".join(
        f" {glyph.text}" if gap > widest else glyph.text
        for gap, glyph in zip(gaps, glyphs[1:], strict=True)
    )
    box = around(glyph.box for glyph in glyphs)
    return Line(" ".join(text.split()), box, first.baseline, size, tuple(glyphs))


def find_lines(glyphs: Iterable[Glyph]) -> tuple[Line, ...]:
    """The page's lines, from top to bottom and then from left to right."""
    lines: list[Line] = []
    runs = sorted(_runs(glyphs), key=lambda run: run[0].baseline)
    for row in clusters(runs, _is_level):
        phrases: list[list[Glyph]] = []
        for run in sorted(row, key=lambda run: run[0].box[0]):
            if phrases and _follows(phrases[-1][-1], run[0], spaced=False):
                phrases[-1] += run
            else:
                phrases.append(run)
        lines += map(_line, phrases)
    return tuple(lines)
