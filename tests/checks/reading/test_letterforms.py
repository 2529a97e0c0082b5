import io
import string

import pytest
from PIL import ImageFont

from gridpress.checks.reading.letterforms import EM, LETTERS, Letterform, drawn, false_letters
from gridpress.render.text.faces import packaged_face
from support.books import write_book
from support.fonts import GREEK, SIGNS, font_drawing


def judged(face, swaps=()):
    font, swaps = ImageFont.truetype(io.BytesIO(face.data), EM), dict(swaps)
    letters = sorted(LETTERS.intersection(face.advances))
    return false_letters(
        [Letterform(letter, drawn(swaps.get(letter, letter), font)) for letter in letters]
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "face",
    [
        ("Atkinson Hyperlegible", 700),
        ("Arimo", 400, True),
        ("Nunito", 900, True),
        ("Literata", 800, True),
        ("Fraunces", 300, True),
        ("Inter", 900),
    ],
    ids=str,
)
def test_ordinary_faces_have_no_false_letter_in_any_alphabet(face):
    assert judged(packaged_face(*face)) == {}


@pytest.mark.slow
@pytest.mark.parametrize("letters", [string.ascii_uppercase, string.ascii_lowercase])
def test_any_letter_in_the_place_of_another_is_caught(letters):
    font = ImageFont.truetype(io.BytesIO(packaged_face("Nunito", 800).data), EM)
    inks = {letter: drawn(letter, font) for letter in letters}
    sound = [Letterform(letter, inks[letter]) for letter in letters[:5] * 2]
    for step in range(1, 26):
        for start in range(0, 26, 7):  # fewer than the sound ones, as in any real font
            others = (letters * 2)[step:]
            swaps = dict(list(zip(letters, others, strict=False))[start : start + 7])
            false = false_letters([*sound, *(Letterform(a, inks[b]) for a, b in swaps.items())])
            assert false.keys() == swaps.keys(), swaps


def test_each_false_letter_is_named_with_what_it_shows():
    swaps = {"C": "G", "G": "C", "b": "d", "Ö": "O", "O": "Q", "Ш": "Ж", "K": "▬"}
    assert judged(packaged_face("Arimo", 400), swaps) == swaps | {"K": ""}


@pytest.mark.parametrize(
    ("key", "font", "says"),
    [
        ("font", (GREEK,), "C as X, D as Δ"),
        ("heading_font", (SIGNS,), "A as a sign"),
        ("font", (SIGNS, True), "lacks these English letters"),
    ],
)
def test_a_symbol_font_is_refused_before_anything_is_printed(gridpress, tmp_path, key, font, says):
    book = write_book(tmp_path, 1, f'{key} = "own.ttf"', files={"own.ttf": font_drawing(*font)})
    result = gridpress("build", book, "-o", tmp_path / "out")
    assert says in result.err and "own.ttf" in result.err
    assert not list(tmp_path.rglob("*.pdf"))
