import re
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpress.checks.words.dictionary import words_made_of
from gridpress.delivery.freeze import freeze_book
from gridpress.engine.language import load_language
from gridpress.engine.problems import GridpressError
from gridpress.engine.words.dictionary import known_words
from gridpress.engine.words.shuffle import shuffle
from gridpress.pipeline.language_data import language_data
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import load_source
from support.books import POOLS, prepared
from support.scrambles import FRUIT, write_scramble, write_scrambles

ENGLISH = load_language("en")
WORDS = known_words(ENGLISH)
ALL = 'words = "all"'


def made(folder, *arguments, **options):
    return prepared(write_scramble(folder, *arguments, **options)).book.puzzles[0]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("AEST", min_size=2, max_size=6), st.integers(0, 99))
def test_a_shuffle_is_found_just_when_some_order_is_sound(word, seed):
    sound = {
        order
        for order in map("".join, permutations(word))
        if order not in WORDS and order != word
        if not any(part in order for part in ("SEA", "AES", "TAT"))
    }
    found = shuffle(word, ENGLISH, {"SEA"}, {"TAT"}, Random(seed))
    assert found in sound if sound else found is None


def test_given_letters_leave_one_word(tmp_path):
    words = ["least", "lemon", "melon", "spare", "stop", "zebra", "kayak"]
    puzzle = made(tmp_path, words, 'difficulty = "hard"', contract=ALL)
    for word in puzzle.words:
        orders = WORDS.intersection(map("".join, permutations(word.shuffled)))
        fits = {o for o in orders if all(g in (".", c) for g, c in zip(word.given, o, strict=True))}
        assert fits == {word.letters}
        assert (set(word.given) == {"."}) == (len(orders) == 1)


@pytest.mark.parametrize("seed", range(3))
def test_the_words_are_chosen_to_spell_the_message(tmp_path, seed):
    keys = 'words = 3\nmessage = "Jazzy"'
    puzzle = made(tmp_path, [*POOLS["Music"], "jetty"], keys, top=f"seed = {seed}")
    ringed = sorted(p for w in puzzle.words for p in zip(w.rings, w.letters, strict=True) if p[0])
    assert ringed == list(enumerate("JAZZY", 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "keys", "says"),
    [
        (FRUIT, 'message = "Fizz"', "lack 2 × Z"),
        (["on", "under"], "", "cannot be scrambled"),
        (["aaaaaaa"], "", "cannot be scrambled"),
        (["abcdefghij" * 4], "", "too long"),
        ([f"w{a}x{b}" for a in "bcdfghjk" for b in "bcdfghjk"], "", "at most 60"),
        (FRUIT, f'message = "{"a" * 61}"', "the maximum is 60"),
        (FRUIT, "words = 61", "from 1 to 60"),
        ({"lemon": "שלום"}, "", "cannot be set"),
        ({"lemon": "very " * 2000}, "", "fills its page"),
    ],
)
def test_what_cannot_be_done_is_refused(tmp_path, words, keys, says):
    with pytest.raises(GridpressError, match=says):
        made(tmp_path, words, keys, contract=ALL)


def test_answers_that_overfill_their_page_are_refused(tmp_path):
    top, words = 'large_print = true\ntrim = "6x9"', POOLS["Garden"] + POOLS["Farm"]
    with pytest.raises(GridpressError, match="48 answers"):
        made(tmp_path, words, top=top, contract=ALL)


def test_a_missing_dictionary_is_mentioned_once(tmp_path):
    warnings = prepared(write_scrambles(tmp_path, top='language = "de"')).draft.faults.warnings
    assert ["no German dictionary" in warning.message for warning in warnings] == [True]


@pytest.mark.parametrize(
    ("words", "keys"), [(["katze"], "word_bank = true"), ({"katze": "Sie miaut"}, "")]
)
def test_clues_or_a_word_bank_do_without_a_dictionary(tmp_path, words, keys):
    book = write_scramble(tmp_path, words, keys, top='language = "de"', contract=ALL)
    assert prepared(book).draft.faults.warnings == []


def test_a_word_file_is_used_whole(tmp_path):
    (path := tmp_path / "pets.txt").write_text("cat\ndog\nguinea pig\nhamster\n")
    (puzzle,) = prepared(path, kind="scramble").book.puzzles
    assert {word.text for word in puzzle.words} == {"CAT", "DOG", "GUINEA PIG", "HAMSTER"}


def test_a_frozen_scramble_outlasts_its_pool_s_growth_but_not_damage(tmp_path):
    before = prepared(write_scrambles(tmp_path)).book.puzzles
    freeze_book(load_source(tmp_path, Options()))
    write_scrambles(tmp_path, pools={"fruit": FRUIT, "seaside": POOLS["Seaside"] + POOLS["Farm"]})
    assert prepared(tmp_path).book.puzzles == before
    lock, word = tmp_path / "book.lock", before[0].words[0]
    lock.write_text(lock.read_text().replace(word.shuffled, word.shuffled[1:]))
    with pytest.raises(GridpressError, match=f"letters of {word.text} are not as"):
        prepared(tmp_path)


def test_an_easy_entry_of_single_letters_keeps_a_box_to_fill(gridpress, tmp_path):
    (path := tmp_path / "words.txt").write_text("heron\nB B Q\nrobin\n")
    options = Options(kind="scramble", difficulty="easy")
    words = prepare(load_source(path, options)).book.puzzles[0].words
    assert "BB." in [word.given for word in words]
    run = gridpress("build", path, "--kind", "scramble", "--difficulty", "easy", "-o", tmp_path)
    assert "no findings" in run.out, run.text


@pytest.mark.parametrize(
    ("word", "rival"), [("DOORS", "ODORS"), ("BEARS", "SABER"), ("RESULT", "LUSTRE")]
)
def test_an_american_or_a_british_spelling_is_a_second_answer(tmp_path, word, rival):
    (scrambled,) = made(tmp_path, [word], 'difficulty = "hard"', contract=ALL).words
    assert not re.fullmatch(scrambled.given, rival)
    assert rival in words_made_of(word, language_data("en", False))
