from hypothesis import given
from hypothesis import strategies as st

from gridpress.engine.words.scan import Lexicon, flatten, places
from support.oracle import brute_force

grids = st.integers(1, 7).flatmap(
    lambda width: st.lists(st.text("AB C", min_size=width, max_size=width), min_size=1, max_size=7)
)
words = st.text("ABC", min_size=2, max_size=5)


def scanned(rows, word):
    cells, stride = flatten(rows)
    found = Lexicon([word]).scan(cells, stride)
    assert all(hit.word == word for hit in found)
    return [frozenset(divmod(at, stride) for at in hit.cells) for hit in found]


@given(grids, words)
def test_the_scanner_agrees_with_brute_force(rows, word):
    found = scanned(rows, word)
    assert len(found) == len(set(found))
    assert set(found) == brute_force(rows, word)


@given(grids, st.lists(words, max_size=8, unique=True))
def test_many_words_at_once_agree_with_brute_force(rows, listed):
    assert places(rows, listed) == {word: brute_force(rows, word) for word in listed}


@given(words, st.integers(0, 3))
def test_a_planted_duplicate_is_found(word, gap):
    rows = [word + "X" * gap + "X", "X" * (len(word) + gap + 1), "X" * (gap + 1) + word[::-1]]
    assert len(scanned(rows, word)) == 2


def test_a_palindrome_is_in_one_place():
    assert len(scanned(["XABBAX"], "ABBA")) == 1


def test_a_palindrome_hidden_twice_is_in_two():
    assert len(scanned(["ABBABBA"], "ABBA")) == 2


def test_a_word_does_not_wrap_round_the_edge_or_jump_a_gap():
    assert scanned(["XXCA", "TXXX"], "CAT") == []
    assert scanned(["CA T"], "CAT") == []
