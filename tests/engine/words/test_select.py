from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.engine.plan.contract import Contract, caps
from gridpress.engine.plan.model import Theme
from gridpress.engine.problems import Problem
from gridpress.engine.words.entries import Entry, Pool
from gridpress.engine.words.optimiser import Demand, most_words
from gridpress.engine.words.select import AMPLE, first_fit, headroom, select


def pool(words, title="T"):
    words = words.split() if isinstance(words, str) else words
    return Pool(Theme(title), f"{title}.csv", tuple(Entry(word, word, "") for word in words))


def chosen(pools, contract, seed=1):
    results = select(pools, [f"{seed}/{index}" for index in range(len(pools))], contract)
    return [one if isinstance(one, Problem) else [e.letters for e in one] for one in results]


def keeps(words, contract):
    """The contract, the slow and obvious way."""
    runs = {w[at : at + contract.root_letters] for w in words for at in range(len(w))}
    runs = [run for run in runs if len(run) == contract.root_letters]
    prefixes = [word[: contract.prefix_letters] for word in words]
    return (
        not any(a != b and (a in b or a[::-1] in b) for a in words for b in words)
        and sum(len(word) >= contract.long_letters for word in words) <= contract.max_long
        and max(map(prefixes.count, prefixes)) <= contract.max_prefix
        and all(sum(run in word for word in words) <= contract.max_root for run in runs)
    )


TIGHT = Contract(
    words=3, long_letters=5, max_long=1, prefix_letters=2, max_prefix=1, root_letters=3, max_root=1
)


@given(st.data(), st.lists(st.text("ABCD", min_size=3, max_size=5), min_size=6, unique=True))
def test_a_choice_is_found_exactly_when_one_exists(data, words):
    some = st.lists(st.sampled_from(words), min_size=3, max_size=6, unique=True)
    lists = data.draw(st.lists(some, min_size=1, max_size=3))
    options = [[c for c in combinations(own, 3) if keeps(c, TIGHT)] for own in lists]
    exists = any(len(set().union(*pick)) == 3 * len(lists) for pick in product(*options))
    results = chosen([pool(own) for own in lists], TIGHT, data.draw(st.integers(0, 9)))
    assert exists == (not any(isinstance(result, Problem) for result in results))
    if exists:
        assert len(set().union(*results)) == 3 * len(lists)
        assert all(
            keeps(got, TIGHT) and {*got} <= {*own} for got, own in zip(results, lists, strict=True)
        )


@pytest.mark.parametrize("seed", range(12))
def test_overlapping_pools_with_no_word_to_spare_are_shared_out_on_every_seed(seed):
    words = ["".join(letters) + "X" for letters in product("ABCD", "EFGH", "JK")][:30]
    pools = [pool(words[: 5 * count]) for count in (6, 5, 4, 3, 2, 1)]
    results = chosen(pools, Contract(words=5), seed)
    assert results == [words[at : at + 5] for at in (25, 20, 15, 10, 5, 0)]


@pytest.mark.parametrize("seed", range(12))
def test_a_word_that_holds_two_others_is_passed_over(seed):
    assert chosen([pool("FOOTBALL FOOT BALL")], Contract(words=2), seed) == [["FOOT", "BALL"]]


def test_a_shortage_names_the_rule_its_words_and_how_many_more_are_needed():
    skates = "SKATEPARK ICESKATE ROLLSKATE CHEAPSKATE TOESKATE"
    [short] = chosen([pool(f"{skates} TULIP", "Rink")], Contract(words=6))
    assert short.where == "Rink.csv"
    assert "can give 4 of the 6" in short.message
    assert f"max_root: {skates.replace(' ', ', ')} share SKATE" in short.message
    assert "add 2 more words" in short.hint


def test_a_shortage_through_sharing_names_the_other_theme():
    results = chosen([pool("ROSE LILY", "Bed"), pool("ROSE IRIS", "Vase")], Contract(words=2))
    [short] = [result for result in results if isinstance(result, Problem)]
    assert "no word may repeat" in short.message and "ROSE" in short.message
    assert "add 1 more word of its own" in short.hint


def test_skipping_leaves_out_no_more_themes_than_it_must():
    pools = [pool("ROSE LILY"), pool("ROSE LILY"), pool("IRIS FERN")]
    results = chosen(pools, Contract(words=2, skip_short_themes=True))
    assert sum(isinstance(result, Problem) for result in results) == 1


def test_repeats_can_be_allowed():
    contract = Contract(words=2, repeat_words=True)
    assert chosen([pool("ROSE LILY")] * 2, contract) == [["ROSE", "LILY"]] * 2


def test_headroom_counts_what_can_be_used_together():
    assert headroom(pool("ROSE LILY IRIS ROSEBUD"), Contract(words=2)) == 1
    assert headroom(pool("ROSE"), Contract(words=3)) == -2


@given(st.lists(st.text("ABC", min_size=2, max_size=6), unique=True, max_size=14))
def test_taking_words_in_turn_is_what_the_caps_allow(words):
    contract = Contract(long_letters=6, max_long=1, prefix_letters=2, root_letters=3, max_root=2)
    allowed = []
    for word in words:
        allowed += [] if caps([*allowed, word], contract) else [word]
    assert first_fit(words, len(words), contract) == allowed


def test_large_pools_are_chosen_from_without_working_out_their_caps(monkeypatch):
    monkeypatch.setattr("gridpress.engine.words.optimiser.caps", None)
    large = pool(" ".join(map("".join, product("ABCDEFG", repeat=4))))
    first, second = select([large, large], ["1", "2"], Contract())
    assert len({*first, *second}) == 40
    assert headroom(large, Contract()) == AMPLE


def test_the_optimiser_too_takes_used_words_last():
    demand = Demand(("ROSE", "LILY", "IRIS", "FERN"), 2, Contract(), frozenset({"ROSE", "FERN"}))
    assert most_words([demand]) == [["LILY", "IRIS"]]
