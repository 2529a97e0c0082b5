from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from gridpress.engine.kinds.wordsearch.make import GridRequest, make_word_search
from gridpress.engine.language import load_language
from gridpress.engine.plan.model import Theme
from gridpress.engine.problems import InputError, RuleError
from gridpress.engine.shapes import SHAPES, load_shape, mask_of
from gridpress.engine.words.blocked import blocked_words
from gridpress.engine.words.entries import Entry
from support.books import POOLS

ENGLISH = load_language("en")
ALL_WAYS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def make(words, seed=1, folder=None, room=(40, 40), lenient=False, **theme):
    entries = tuple(Entry(ENGLISH.capitals(word), ENGLISH.letters(word), "") for word in words)
    theme = Theme("T", **theme)
    request = GridRequest(theme, entries, load_shape(theme, folder), str(seed), room, lenient)
    return make_word_search(request, ENGLISH)


def readings(rows, wanted):
    """Every wanted word that can be read, with its cells: by walking from each cell each way."""
    grid = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != " "}
    found = set()
    for row, column in grid:
        for down, across in ALL_WAYS:
            cells, text = [], ""
            while (at := (row + down * len(cells), column + across * len(cells))) in grid:
                cells.append(at)
                if (text := text + grid[at]) in wanted:
                    found.add((text, frozenset(cells)))
    return found


def homes(puzzle):
    return {(word.letters, frozenset(word.cells)) for word in puzzle.placements}


def assert_sound(puzzle):
    assert readings(puzzle.rows, {word.letters for word in puzzle.placements}) == homes(puzzle)
    for _, cells in readings(puzzle.rows, blocked_words(ENGLISH)):
        assert any(cells <= home for _, home in homes(puzzle))


@pytest.mark.parametrize(("difficulty", "ways"), [("easy", 2), ("medium", 4), ("hard", 8)])
@pytest.mark.parametrize("theme", POOLS)
def test_a_grid_is_sound_and_good(difficulty, ways, theme):
    puzzle, warnings = make(POOLS[theme][:20], theme, difficulty=difficulty)
    assert warnings == [] and len(puzzle.placements) == 20
    assert_sound(puzzle)
    used = Counter(word.direction for word in puzzle.placements)
    assert len(used) == ways and max(used.values()) - min(used.values()) <= 2
    cells = [home for _, home in homes(puzzle)]
    assert all(len(a & b) <= 1 for a, b in combinations(cells, 2))
    crossing = sum(any(a & b for b in cells if b is not a) for a in cells)
    assert difficulty == "easy" or crossing >= 8
    side = len(puzzle.rows)
    assert len({(r * 3 // side, c * 3 // side) for home in cells for r, c in home}) == 9


@pytest.mark.parametrize("seed", range(8))
def test_palindromes_and_decoys_of_the_same_few_letters_make_no_second_place(seed):
    words = ["ABBA", "NOON", "ANNA", "NANO", "BABOON", "BANANA", "BONBON"]
    assert_sound(make(words, seed, difficulty="hard")[0])


def test_a_blocked_word_may_lie_inside_a_listed_one():
    assert "ASS" in blocked_words(ENGLISH)
    assert_sound(make([*POOLS["Farm"][:10], "grass", "classic"])[0])


def test_the_same_seed_gives_the_same_grid_and_another_does_not():
    words = POOLS["Farm"][:20]
    assert make(words, 1) == make(words, 1) != make(words, 2)


def test_a_word_inside_another_has_one_place_of_its_own():
    puzzle, _ = make(["ball", "baseball", "cat", "ox"], lenient=True)
    home = dict(homes(puzzle))
    own = [cells for _, cells in readings(puzzle.rows, {"BALL"}) if not cells <= home["BASEBALL"]]
    assert own == [home["BALL"]]


@pytest.mark.parametrize("message", ["Be kind, rewind", "the quick brown fox " * 7])
def test_the_unused_letters_spell_the_message_however_long(message):
    puzzle, _ = make(POOLS["Music"][:20], message=message)
    used = {cell for word in puzzle.placements for cell in word.cells}
    rest = [x for r, row in enumerate(puzzle.rows) for c, x in enumerate(row) if (r, c) not in used]
    assert "".join(rest).startswith(ENGLISH.letters(message))
    assert_sound(puzzle)


@pytest.mark.parametrize("shape", SHAPES[1:])
def test_no_word_jumps_a_gap_of_a_named_shape(shape):
    puzzle, _ = make(POOLS["Space"][:20], shape=shape)
    assert " " in "".join(puzzle.rows)
    assert_sound(puzzle)


def test_a_rectangle_has_the_size_that_was_asked_for():
    puzzle, warnings = make(POOLS["Space"][:12], shape="10x20")
    assert (len(puzzle.rows[0]), len(puzzle.rows), warnings) == (10, 20, [])


def test_a_rectangle_that_must_grow_says_so():
    assert "grew to" in make(POOLS["Space"][:20], shape="5x5")[1][-1].message


def test_a_shape_that_rules_out_even_directions_is_a_warning():
    [warning] = make(POOLS["Space"][:8], shape="30x3", difficulty="hard")[1]
    assert "directions are used from 0" in warning.message


def test_a_text_drawing_is_followed_cell_for_cell(tmp_path):
    drawing = ["#########"] * 3 + ["###...###"] * 3 + ["#########"] * 3
    (tmp_path / "ring.txt").write_text("\n".join(drawing))
    puzzle, _ = make(POOLS["Space"][:5], shape="ring.txt", folder=tmp_path)
    assert ["".join(".#"[x != " "] for x in row) for row in puzzle.rows] == drawing


@pytest.mark.parametrize(("ground", "ink"), [("white", "black"), ((0, 0, 0, 0), "white")])
def test_a_picture_gives_its_dark_or_opaque_part(tmp_path, ground, ink):
    picture = Image.new("RGBA", (120, 120), ground)
    for box in ((20, 20, 59, 99), (20, 60, 99, 99)):
        ImageDraw.Draw(picture).rectangle(box, ink)
    picture.save(tmp_path / "l.png")
    shape = load_shape(Theme("T", shape="l.png"), tmp_path)
    assert mask_of(shape, 4) == ("##..", "##..", "####", "####")


@pytest.mark.parametrize(
    ("shape", "hint"),
    [("hart", '"heart"'), ("2x90", "from 3 to 40"), ("../x.png", "book's folder")],
)
def test_an_unknown_shape_is_refused(tmp_path, shape, hint):
    with pytest.raises(InputError, match=hint):
        load_shape(Theme("T", shape=shape), tmp_path)


def test_attempts_are_bounded_and_the_failure_names_a_word():
    with pytest.raises(RuleError, match=r'10x10 cells.*"[A-Z ]+" finds no room'):
        make(POOLS["Garden"], room=(10, 10))
