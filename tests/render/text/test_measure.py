import io
import re
from pathlib import Path

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

from gridpress.engine.problems import GridpressError
from gridpress.render.kinds.wordsearch.layout import list_layout, misfit
from gridpress.render.text.faces import packaged_face
from gridpress.render.text.typeset import Font, Run, wrap, wrap_evenly
from support.books import POOLS, prepared, print_book, write_book
from support.sweep import refusal

INTER = Font(packaged_face("Inter", 500), packaged_face("Inter", 500))


@pytest.fixture
def design(tmp_path):
    return prepared(write_book(tmp_path / "book", 1)).draft.design


def test_width_is_not_a_count_of_characters(design):
    assert misfit(design, "I" * 25) is None
    assert "in wide; its column holds" in misfit(design, "W" * 11)[0]


def test_the_measure_is_at_the_weight_on_the_page():
    regular = Font(packaged_face("Inter", 400), INTER.fallback)
    assert INTER.width("WATERWAY", 12) > regular.width("WATERWAY", 12) * 1.01


def test_an_entry_that_only_just_clears_its_column_is_refused(design):
    layout, advances = list_layout(design), design.fonts["list"].face.advances
    texts = ("W" * w + "E" * e + "I" * i for w in range(11) for e in range(9) for i in range(5))
    widths = {text: sum(advances[c] for c in text) * layout.size for text in texts}
    just = max((text for text in widths if widths[text] < layout.entry_width), key=widths.get)
    safe = max(
        (text for text in widths if widths[text] * 1.02 < layout.entry_width), key=widths.get
    )
    assert misfit(design, just) and not misfit(design, safe)


def test_the_page_sets_an_entry_as_wide_as_it_was_measured(tmp_path, design):
    book = write_book(
        tmp_path / "wide", ["Wide"], pools={"Wide": [*POOLS["Farm"][:19], "Waterway"]}
    )
    with pdfplumber.open(print_book(book)) as pdf:
        [word] = [word for word in pdf.pages[4].extract_words() if word["text"] == "WATERWAY"]
    measured = design.fonts["list"].width("WATERWAY", list_layout(design).size) / 1.02
    assert word["x1"] - word["x0"] == pytest.approx(measured, rel=0.002)


def test_twenty_words_stand_in_four_columns(design):
    assert list_layout(design).columns == 4


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (
            {"top": 'trim = "6x9"\nlarge_print = true\nlist = "below"'},
            'do not fit.* with list = "below"(.*\n)+.*take out list above',
        ),
        (
            {"top": 'trim = "5.5x8.5"\nlarge_print = true', "contract": "words = 24"},
            'do not fit(.*\n)+.*trim = "(.*\n)+.*words = \\d',
        ),
        (
            {"top": 'trim = "5.5x8.5"\nanswers_per_page = 6'},
            "under 7 pt(.*\n)+.*answers_per_page = 2",
        ),
        ({"themes": [{"title": "Farm", "trivia": "Moo 牛"}]}, "U\\+725B"),
        ({"title": "مرحبا"}, "arabic letter"),
    ],
)
def test_what_cannot_be_set_is_refused_with_what_can(tmp_path, options, says):
    assert re.search(says, str(refusal(write_book(tmp_path, **options))))


def test_wrapping_loses_nothing_and_keeps_to_the_width():
    text = "A well-known sentence, with Pneumonoultramicroscopicsilicovolcanoconiosis in it."
    lines = [line[0].text for line in wrap([Run(text, "")], {"": INTER}, 12, 90)]
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(INTER.width(line, 12) for line in lines) <= 90


def test_a_title_is_broken_evenly():
    assert wrap_evenly("one two three four five", INTER, 10, 100) == ("one two three", "four five")


def own_font(path, wide=1.0, embeddable=True):
    """Inter's outlines in a CFF font, which Chromium would embed as Type 3."""
    source = TTFont(io.BytesIO(INTER.face.data))
    cmap = {code: name for code, name in source.getBestCmap().items() if code < 0x17F}
    names, outlines = [".notdef", *dict.fromkeys(cmap.values())], source.getGlyphSet()
    metrics = {
        name: (round(source["hmtx"][name][0] * wide), source["hmtx"][name][1]) for name in names
    }
    pens = {name: T2CharStringPen(metrics[name][0], outlines) for name in names}
    for name, pen in pens.items():
        outlines[name].draw(pen)
    builder = FontBuilder(source["head"].unitsPerEm, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(cmap)
    builder.setupCFF("Own", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=1900, descent=-500)
    builder.setupNameTable({"familyName": "Own", "styleName": "Regular"})
    builder.setupOS2(fsType=0 if embeddable else 2, usWinAscent=1900, usWinDescent=500)
    builder.setupPost()
    builder.save(Path(path))


def test_the_users_font_is_measured_and_embedded_as_truetype(tmp_path, gridpress, design):
    book = write_book(tmp_path / "own", 1, top='font = "own.otf"\nprinter = "kdp"')
    own_font(book / "own.otf", wide=1.15)
    own = prepared(book).draft.design.fonts["list"]
    assert own.width("FARM", 12) == pytest.approx(1.15 * INTER.width("FARM", 12), rel=0.01)
    assert gridpress("build", book, "-o", tmp_path / "out").status == 0
    with pdfplumber.open(tmp_path / "out/interior.pdf") as pdf:
        assert any("+Ownownotf" in char["fontname"] for char in pdf.pages[4].chars)


def test_a_font_that_cannot_be_used_says_why(tmp_path):
    book = write_book(tmp_path, 1, top='font = "own.otf"', files={"own.otf": "not a font"})
    with pytest.raises(GridpressError, match="is not a font"):
        prepared(book)
    own_font(book / "own.otf", embeddable=False)
    with pytest.raises(GridpressError, match="forbids embedding"):
        prepared(book)
