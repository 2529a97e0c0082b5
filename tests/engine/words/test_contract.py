from dataclasses import astuple, replace
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.engine.language import load_language
from gridpress.engine.load_plan import load_plan
from gridpress.engine.plan.contract import Contract, caps
from gridpress.engine.plan.model import Theme
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError
from gridpress.engine.words.entries import admit
from support.books import write_book


def broken(words, **numbers):
    return [(cap.rule, set(cap.words)) for cap in caps(words.split(), Contract(**numbers))]


def pool(*rows, contract=None, language="en", misfit=lambda text: None):
    rows = [
        replace(row if isinstance(row, Row) else Row(row), where=f"pool.csv:{line}")
        for line, row in enumerate(rows, 1)
    ]
    return admit(
        Theme("T"), "pool.csv", rows, contract or Contract(), load_language(language), misfit
    )


@pytest.mark.parametrize(
    "pair", ["STRESSED DESSERTS", "BALL BASEBALL", "BALLROOM BALL", "RATS STARFISH", "NOON NOONDAY"]
)
def test_no_word_lies_inside_another_either_way(pair):
    assert broken(f"TULIP {pair}") == [("containment", set(pair.split()))]


def test_a_palindrome_does_not_lie_inside_itself():
    assert broken("ABBA KAYAK") == []


def test_three_words_may_share_a_prefix_and_four_may_not():
    assert broken("THEME THERE THEFT THAW") == []
    assert broken("THEME THERE THEFT THEY") == [("max_prefix", {"THEME", "THERE", "THEFT", "THEY"})]


def test_a_word_as_short_as_the_prefix_counts():
    assert [rule for rule, _ in broken("CAT CATS", max_prefix=1)] == ["containment", "max_prefix"]


def test_three_words_may_share_five_letters_and_four_may_not():
    words = "SKATEPARK ICESKATE ROLLERSKATE"
    assert broken(words) == []
    assert broken(f"{words} CHEAPSKATE") == [("max_root", {*words.split(), "CHEAPSKATE"})]


def test_a_run_twice_in_one_word_counts_once():
    assert broken("CANCANCAN XCANCAY", max_root=2) == []


def test_a_root_of_four_letters_is_legal():
    assert broken("SURFSHOP SURFROCK BODYSURF SURFER") == []


def test_long_words_are_capped_from_the_tenth_letter():
    assert broken("ABCDEFGHIJ KLMNOPQRS", max_long=1) == []
    assert broken("ABCDEFGHIJ KLMNOPQRST", max_long=1) == [
        ("max_long", {"ABCDEFGHIJ", "KLMNOPQRST"})
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("cat", "has 3 letters; the minimum is 4"),
        ("o'-k!", "has 2 letters"),
        ("fourteenletter", "has 14 letters; the maximum is 13"),
        ("Route 66", "contains a digit"),
        ("half ½ pint", "contains a digit"),
        ("Москва", "Cyrillic letter М"),
        ("مرحبا", "Arabic script"),
        ("さくらんぼ", "Japanese script"),
    ],
)
def test_an_unusable_entry_has_its_reason_and_its_line(text, why):
    sorted_out = pool("fine", text, "thirteenlettr")
    [problem] = sorted_out.unusable
    assert (problem.where, why in problem.message, bool(problem.hint)) == ("pool.csv:2", True, True)
    assert sorted_out.words == ["FINE", "THIRTEENLETTR"]


def test_entries_with_the_same_letters_are_one_word():
    sorted_out = pool("Mix Tape", "mixtape", "MIX-TAPE")
    assert [entry.text for entry in sorted_out.admitted] == ["MIX TAPE"]
    assert len(sorted_out.twins) == 2


def test_a_flag_holds_back_every_spelling():
    sorted_out = pool("Mix Tape", Row("mixtape", "flag"), Row("disco", "medium"))
    assert (sorted_out.words, len(sorted_out.flagged)) == (["DISCO"], 2)


def test_an_entry_that_does_not_fit_its_column_is_unusable():
    sorted_out = pool(
        "wide", "slim", misfit=lambda text: ("is wide", "cut") if text == "wide" else ()
    )
    assert (sorted_out.words, sorted_out.unusable[0].message) == (["SLIM"], '"wide" is wide.')


def test_the_length_limits_give_way_when_every_word_is_wanted():
    assert len(pool("ox", "antidisestablishment", contract=Contract(all_words=True)).words) == 2


def test_the_defaults_are_those_that_the_manual_gives(tmp_path):
    contract = load_plan(write_book(tmp_path)).contract
    assert astuple(contract)[:13] == (20, 4, 13, 10, 5, 3, 3, 5, 3, False, False, False, False)
    assert replace(contract, where="") == Contract()


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ('words = "All"', {"all_words": True}),
        ('unusable = "skip"', {"skip_unusable": True}),
        ('short_themes = "skip"', {"skip_short_themes": True}),
        ("repeat_words = true", {"repeat_words": True}),
        ("min_letters = 13", {"min_letters": 13}),
        ('words = "all"\nmax_root = 9', {"all_words": True, "max_root": 9}),
    ],
)
def test_each_key_sets_its_own_rule(tmp_path, line, changes):
    contract = load_plan(write_book(tmp_path, contract=line)).contract
    assert replace(contract, where="") == Contract(**changes)


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [("words", 1, 200), ("max_long", 0, 200), ("max_prefix", 1, 200), ("max_letters", 2, 40)],
)
def test_each_number_has_its_range(tmp_path, key, least, most):
    def read(value):
        book = write_book(tmp_path, contract=f"min_letters = 2\n{key} = {value}")
        return getattr(load_plan(book).contract, key)

    assert (read(least), read(most)) == (least, most)
    for value in (least - 1, most + 1):
        with pytest.raises(InputError, match=f"from {least} to {most}"):
            read(value)


def test_the_shortest_may_not_be_longer_than_the_longest(tmp_path):
    with pytest.raises(InputError, match="min_letters is 14 and max_letters 13"):
        load_plan(write_book(tmp_path, contract="min_letters = 14"))


@given(st.lists(st.text("ABC", min_size=2, max_size=6), unique=True, max_size=9))
def test_the_caps_agree_with_the_rules_as_written(words):
    contract = Contract(
        long_letters=5, max_long=2, prefix_letters=3, max_prefix=1, root_letters=2, max_root=3
    )
    runs = ["".join(run) for size in (2, 3) for run in product("ABC", repeat=size)]
    groups = [("max_long", 2, [word for word in words if len(word) >= 5])]
    groups += [("max_prefix", 1, [w for w in words if w.startswith(run)]) for run in runs[9:]]
    groups += [("max_root", 3, [w for w in words if run in w]) for run in runs[:9]]
    groups += [
        ("containment", 1, [a, b])
        for a, b in combinations(words, 2)
        if a in b or b in a or a[::-1] in b or b[::-1] in a
    ]
    due = {(rule, most, frozenset(group)) for rule, most, group in groups if len(group) > most}
    found = [(cap.rule, cap.most, frozenset(cap.words)) for cap in caps(words, contract)]
    assert set(found) == due and len(found) == len(due)
