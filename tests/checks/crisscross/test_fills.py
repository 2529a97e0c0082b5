from hypothesis import given
from hypothesis import strategies as st

from gridpress.checks.kinds.crisscross.solver import fills
from support.crisscrosses import every_fill, letters_of, runs_of, spelt

SHAPES = ("xxx./x.x./xxxx/x...", "xxx/x.x/xxx", "xx../.xxx/.x.x/...x")


@given(st.sampled_from(SHAPES), st.text("AB", min_size=12, max_size=12), st.integers(0, 2))
def test_the_solver_finds_the_fills_that_trying_everything_finds(shape, letters, starters):
    rows = shape.replace("x", "{}").format(*letters).split("/")
    known = dict(list(letters_of(rows).items())[:starters])
    found = [tuple(sorted(fill.items())) for fill in fills(runs_of(rows), spelt(rows), known)]
    assert sorted(found) == sorted({tuple(sorted(f.items())) for f in every_fill(rows, known)})


def test_words_of_other_lengths_have_no_fill():
    assert list(fills(runs_of(["CAT", "A..", "R.."]), ["CAT", "CART"], {})) == []
