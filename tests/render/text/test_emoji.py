import io

import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from gallery.specimen import book
from gridpress.render.text.faces import packaged_face
from gridpress.render.text.typeset import Font, Run, wrap
from support.pictured import HILLS, PICTURED, SEQUENCES

FONT = Font(packaged_face("Nunito", 500), packaged_face("Inter", 500))


@pytest.mark.parametrize("emoji", [*SEQUENCES, "🐟️"])
def test_an_emoji_is_one_character_however_it_is_spelt(emoji):
    assert FONT.lacks(f"a {emoji} b") == ""
    assert FONT.width(emoji, 10) == FONT.width("🐟", 10)
    lines = wrap([Run(emoji * 3, "")], {"": FONT}, 10, 15)
    assert [line[0].text for line in lines] == [emoji.replace("\ufe0f", "")] * 3


@pytest.mark.parametrize(
    ("text", "name"),
    [("🐟\u200d🐝", "fish, U+1F41D honeybee"), ("🇽🇽", "letter x"), ("\U0001fae0\u200d🐟", "fish")],
)
def test_an_emoji_with_no_drawing_is_named(text, name):
    assert name in FONT.lacks(text)


def test_a_pile_of_accents_is_named_and_a_languages_own_are_not():
    assert FONT.lacks("ba" + "\u0301\u0316" * 4) == 'a pile of 8 accents on one "a"'
    assert FONT.lacks("Vie\u0323\u0302t") == ""


def test_the_pdf_says_which_emoji_it_shows():
    with pypdfium2.PdfDocument(book(**PICTURED).pdf) as pdf:
        text = pdf[HILLS - 1].get_textpage().get_text_bounded()
    assert [emoji for emoji in SEQUENCES if emoji.replace("\ufe0f", "") not in text] == []


@pytest.mark.parametrize(("weight", "advance"), [(400, 648), (700, 652)])
def test_large_prints_zero_has_one_counter_and_its_old_width(weight, advance):
    font = TTFont(io.BytesIO(packaged_face("Atkinson Hyperlegible", weight).data))
    zero = font.getBestCmap()[ord("0")]
    assert (font["glyf"][zero].numberOfContours, font["hmtx"][zero][0]) == (2, advance)
