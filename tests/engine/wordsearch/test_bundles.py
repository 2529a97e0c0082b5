from collections import Counter
from pathlib import Path
from random import Random

import pytest

from gridpress.engine.kinds.wordsearch.bundles import Bundles
from gridpress.engine.kinds.wordsearch.difficulty import COMPASS
from gridpress.engine.kinds.wordsearch.puzzle import Placement, WordSearch
from gridpress.engine.words.letter_grid import LetterGrid, members
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import draft_book, make_book
from gridpress.pipeline.sources import load_source
from support.bundles import bundled

DECADES = Path(__file__).parents[3] / "books/decades"


@pytest.mark.slow
def test_few_words_of_a_real_book_run_beside_another():
    beside, words = Counter(), Counter()
    for puzzle in make_book(draft_book(load_source(DECADES, Options()))).puzzles:
        if puzzle.kind == "wordsearch":
            beside[puzzle.difficulty] += bundled(puzzle)
            words[puzzle.difficulty] += len(puzzle.placements)
    shares = {level: beside[level] / count for level, count in words.items()}
    assert shares["easy"] <= 0.45 and max(shares["medium"], shares["hard"]) <= 0.1, shares


@pytest.mark.parametrize("way", COMPASS.values())
def test_the_starts_beside_a_word_are_those_that_the_plain_count_finds(way):
    grid, first = LetterGrid(("#" * 11,) * 11), Placement("ABCD", "ABCD", 5, 5, way)
    step, bundles = grid.step(way), Bundles(grid)
    grid.lay("ABCD", 5 * grid.stride + 5, step)
    bundles.add(grid.laid[0][2], step)
    word = "X" * Random(step).randint(4, 7)
    beside = bundles.starts_beside(len(word), -step)
    for start in members(grid.openings(word, -step)[0]):
        second = Placement(word, word, *divmod(start, grid.stride), (-way[0], -way[1]))
        assert bool(beside >> start & 1) == bool(bundled(WordSearch("", "", (), (first, second))))
