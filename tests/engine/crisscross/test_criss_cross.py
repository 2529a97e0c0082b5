from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpress.engine.kinds.crisscross.make import make_criss_cross
from gridpress.engine.kinds.crisscross.puzzle import CrissCrossSpec
from gridpress.engine.kinds.crisscross.search import CrissCrossLimits
from gridpress.engine.problems import RuleError
from gridpress.engine.words.entries import Entry
from support.books import POOLS
from support.crisscrosses import every_fill, is_joined, letters_of, spelt

PAGE = CrissCrossLimits(40, 36, 0.9)


def made(words, room=PAGE, stream="1"):
    entries = [Entry(word, word, f"list:{line}") for line, word in enumerate(words, 1)]
    return make_criss_cross(CrissCrossSpec("List"), entries, room, stream)


def twenty(title):
    return [word.upper().replace(" ", "") for word in POOLS[title][:20]]


# Few letters, so that words touch, repeat their crossings and can change places.
@settings(max_examples=60)
@given(
    st.lists(st.text("ABC", min_size=2, max_size=5), min_size=2, max_size=6, unique=True),
    st.builds(
        CrissCrossLimits, st.integers(4, 12), st.integers(4, 12), st.sampled_from([0.6, 1, 1.5])
    ),
)
def test_a_grid_holds_just_its_words_joined_with_one_fill_or_is_refused(words, room):
    try:
        puzzle = made(words, room)
    except RuleError as error:
        assert any(word in str(error) for word in words) or "do not fit" in str(error)
        return
    assert spelt(puzzle.rows) == sorted(words) and is_joined(puzzle.rows)
    assert len(puzzle.rows) <= room.rows and len(puzzle.rows[0]) <= room.columns
    assert every_fill(puzzle.rows, puzzle.starters) == [letters_of(puzzle.rows)]


@pytest.mark.slow
def test_twenty_words_are_tightly_joined():
    crossings, fills = [], []
    for words in map(twenty, ("Garden", "Seaside", "Kitchen", "Space")):
        rows = made(words).rows
        assert spelt(rows) == sorted(words) and is_joined(rows)
        crossings.append(2 * (sum(map(len, words)) - len(letters_of(rows))) / len(words))
        fills.append(len(letters_of(rows)) / len(rows) / len(rows[0]))
    assert mean(crossings) >= 2.1 and mean(fills) >= 0.4


@pytest.mark.slow
def test_the_grid_takes_the_shape_of_its_frame():
    flat, tall = (
        made(twenty("Farm"), CrissCrossLimits(40, 40, aspect)).rows for aspect in (0.6, 1.5)
    )
    assert len(flat) < len(flat[0]) and len(tall) > len(tall[0])


def test_a_stream_gives_one_grid_in_whatever_order_the_words_come():
    words = twenty("Music")[:8]
    assert made(words).rows == made(words[::-1]).rows != made(words, stream="2").rows


def test_no_starter_is_given_where_the_lengths_settle_it():
    assert made(["CAT", "TRAIN", "NOTE"]).starters == ()


@pytest.mark.parametrize(
    ("words", "room", "says"),
    [
        (["CAT", "TRAIN", "MUMMY"], PAGE, "list:3: MUMMY cannot be joined: it shares no letter"),
        (["CAT", "TRAIN", "MUM", "GUM"], PAGE, "list:4: GUM cannot be joined"),
        (["AB", "AC", "AD"], PAGE, r"list:\d: A[BCD] could not be joined"),
        (["CAT", "CATERPILLAR"], CrissCrossLimits(9, 9, 1), "list:2: CATERPILLAR has 11 letters"),
        (twenty("Farm"), CrissCrossLimits(10, 10, 1), "do not fit the 10×10 squares"),
        (["CAT"], PAGE, "has 1 word; a criss-cross takes 2 to 100"),
        ([f"A{n}" for n in range(101)], PAGE, "has 101 words"),
    ],
)
def test_what_cannot_be_joined_is_named(words, room, says):
    with pytest.raises(RuleError, match=says):
        made(words, room)
