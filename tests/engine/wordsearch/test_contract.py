from dataclasses import replace

import pytest

from gridpress.engine.language import load_language
from gridpress.engine.plan import Theme
from gridpress.engine.wordfiles import Row
from gridpress.engine.wordsearch.contract import Contract, caps
from gridpress.engine.wordsearch.entries import admit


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
        ("cat", "has 3 letters; the least is 4"),
        ("o'-k!", "has 2 letters"),
        ("fourteenletter", "has 14 letters; the most is 13"),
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
    sorted_out = pool("wide", "slim", misfit=lambda text: ("is wide", "cut") * (text == "WIDE"))
    assert (sorted_out.words, sorted_out.unusable[0].message) == (["SLIM"], '"wide" is wide.')


def test_the_length_limits_give_way_when_every_word_is_wanted():
    assert len(pool("ox", "antidisestablishment", contract=Contract(all_words=True)).words) == 2
