"""Words that spoil one another are not chosen together, while the list has others."""

import pytest

from gridpress.engine.kinds.crisscross.puzzle import CrissCrossSpec
from gridpress.engine.kinds.scramble.puzzle import ScrambleSpec
from gridpress.engine.language import load_language
from gridpress.engine.plan.contract import Contract
from gridpress.engine.plan.model import Theme
from gridpress.engine.words.clashes import Clashes
from gridpress.engine.words.entries import Entry, Pool
from gridpress.engine.words.select import select
from support.books import prepared, write_book

SEEDS = range(12)


def pool(words, theme=None):
    clues = dict.fromkeys(words.split(), "") if isinstance(words, str) else words
    entries = tuple(Entry(word, word, "", clue=clue) for word, clue in clues.items())
    return Pool(theme or Theme("T"), "t.csv", entries)


def choices(pools, words, code="en"):
    """For each seed, the words of each pool's puzzle."""
    clashes = [Clashes(one, "Part One", load_language(code)) for one in pools]
    contract = Contract(words=words, min_letters=3)
    for seed in SEEDS:
        streams = [f"{seed}/{index}" for index in range(len(pools))]
        lists = select(pools, streams, contract, clashes=clashes)
        yield [{entry.letters for entry in entries} for entries in lists]


@pytest.mark.parametrize(
    ("code", "pair"),
    [
        *(("en", pair) for pair in ("CAT CATS", "BABY BABIES", "LEAF LEAVES", "MOUSE MICE")),
        *(("en", pair) for pair in ("BAKE BAKING", "JUMPS JUMPED", "CARRY CARRIED")),
        ("fr", "CHEVAL CHEVAUX"),
        ("it", "GATTO GATTI"),
    ],
)
def test_two_forms_of_a_word_are_not_chosen_together(code, pair):
    lists = [words for (words,) in choices([pool(f"{pair} ROBOT PIANO")], 3, code)]
    assert all(len(words & set(pair.split())) == 1 for words in lists)
    assert set().union(*lists) >= set(pair.split())


CLUES = {"WHALE": "A mammal", "SHARK": "Smaller than whales", "OTTER": "A mammal", "CRAB": "Nips"}


def test_a_word_is_not_chosen_with_one_that_it_gives_away_or_shares_a_clue_with():
    hidden = pool(CLUES, CrissCrossSpec("Sea"))
    assert all(words == {"SHARK", "OTTER", "CRAB"} for (words,) in choices([hidden], 3))
    assert any("WHALE" in words for (words,) in choices([pool(CLUES)], 3))  # no clue is printed
    scrambled = choices([pool(CLUES, ScrambleSpec("Sea"))], 3)
    assert any({"WHALE", "OTTER"} <= words for (words,) in scrambled)


def test_a_word_in_the_trivia_is_left_out_only_where_the_words_are_hidden():
    def chosen(**keys):
        theme = ScrambleSpec("Sea", trivia="Sea horses dance.", **keys)
        return set().union(*(words for (words,) in choices([pool("SEAHORSE CRAB SEAL", theme)], 2)))

    assert "SEAHORSE" not in chosen() and "SEAHORSE" in chosen(word_bank=True)


def test_a_short_list_takes_no_more_clashes_than_it_must():
    for (words,) in choices([pool("BABY BABIES LEAF LEAVES ROBOT")], 4):
        assert len(words) == 4 and "ROBOT" in words


def test_a_clash_gives_way_when_another_list_needs_the_spare_word():
    pools = [pool("BABY BABIES ROBOT"), pool("ROBOT PIANO")]
    assert all(lists == [{"BABY", "BABIES"}, {"ROBOT", "PIANO"}] for lists in choices(pools, 2))


def test_a_book_keeps_its_trivias_word_out_even_of_a_scramble_with_a_message(tmp_path):
    keys = 'title = "Pets", words = 2, trivia = "Zebras graze.", message = "Zoo"'
    files = {"pools/part-one/pets.txt": "zebra\nlizard\npoodle\ncanary\nhamster"}
    book = write_book(
        tmp_path, 0, section=f'puzzles = [{{ kind = "scramble", {keys} }}]', files=files
    )
    for seed in range(4):
        (puzzle,) = prepared(book, seed=seed).book.puzzles
        assert {word.letters for word in puzzle.words} == {"LIZARD", "POODLE"}
