"""What pdfminer alone would get wrong: layers, patterns, stroke widths, forms and spacing."""

import pytest
from pikepdf import Dictionary, Name
from pytest import approx

from gridpress.checks.reading.pdf.images import open_rasteriser
from support.drawn import form, layer, picture, text, tiling
from support.pages import resources, said


def rule(pdf, **entries):
    return pdf.make_indirect(Dictionary(Type=Name.OCMD, **entries))


def all_off(pdf):
    group = layer(pdf)
    pdf.Root.OCProperties.D = Dictionary(BaseState=Name.OFF)
    return group


LAYERS = {
    "on": (layer, True),
    "off": (lambda pdf: layer(pdf, on=False), False),
    "screen only": (lambda pdf: layer(pdf, prints=False), False),
    "print only": (lambda pdf: layer(pdf, on=False, prints=True), True),
    "off by default": (all_off, False),
    "any on": (lambda pdf: rule(pdf, OCGs=[layer(pdf), layer(pdf, on=False)]), True),
    "one group": (lambda pdf: rule(pdf, OCGs=layer(pdf, on=False)), False),
    "all on": (lambda p: rule(p, OCGs=[layer(p), layer(p, on=False)], P=Name.AllOn), False),
    "not": (lambda pdf: rule(pdf, VE=[Name.Not, layer(pdf)]), False),
}


@pytest.mark.parametrize("name", LAYERS)
@pytest.mark.parametrize("content", ["/OC /L BDC /Span BMC EMC {} EMC", "/Form Do /Layered Do"])
def test_a_layer_is_on_the_page_only_if_it_prints(read, name, content):
    make, prints = LAYERS[name]
    marks = text("A") + "9 9 9 9 re f "

    def edit(pdf, page):
        group = make(pdf)
        page.Resources.Properties = Dictionary(L=group)
        page.Resources.XObject = Dictionary(
            Form=form(pdf, marks, OC=group), Layered=picture(pdf, OC=group), Plain=picture(pdf)
        )

    page = read(content.format(marks + "/Plain Do") + " " + text("after", y=99), edit=edit)
    assert said(page) == ["A"] * prints + ["after"]
    assert (len(page.paths), len(page.pictures), len(page.unpainted)) == (
        prints,
        prints,
        1 - prints,
    )


@pytest.mark.parametrize("name", ["screen only", "print only"])
def test_the_image_has_the_layers_that_print(read, tmp_path, name):
    make, prints = LAYERS[name]
    edit = resources(
        XObject=lambda pdf: {"X": form(pdf, "0 0 99 99 re f", OC=make(pdf))},
    )
    page = read("/X Do", edit=edit)
    with open_rasteriser(tmp_path / "a.pdf") as rasteriser:
        assert (rasteriser.picture(page, grey=True).getextrema()[0] == 0) == prints


@pytest.mark.parametrize(
    "paint", ["/Pattern cs /P scn 50 50 99 99 re f", "/Pattern CS /P SCN 50 50 99 99 re S"]
)
def test_a_picture_in_a_pattern_is_scaled_by_the_pattern_alone(read, paint):
    def patterns(pdf):
        return {"P": tiling(pdf, picture(pdf, (100, 100), (9, 0, 0)), Matrix=[2, 0, 0, 2, 0, 0])}

    page = read(f"3 0 0 3 0 0 cm {paint} 0 g 0 G 0 0 9 9 re B", edit=resources(Pattern=patterns))
    (tile,) = page.pictures
    assert (tile.dpi, tile.inks, tile.opaque) == (approx(50), 3, False)
    assert tile.box == approx((150, 345, 447, 642), abs=2)
    assert page.paths[1].box == (0, 765, 27, 792)


def test_a_pattern_counts_in_text_and_not_where_it_is_only_chosen(read):
    edit = resources(Pattern=lambda pdf: {"P": tiling(pdf, picture(pdf))})
    assert not read("/Pattern cs /P scn", edit=edit).pictures
    assert [p.dpi for p in read("/Pattern cs /P scn " + text("A"), edit=edit).pictures] == [10]


@pytest.mark.parametrize(
    ("content", "width"),
    [
        ("10 0 0 0.1 0 0 cm 2 w 5 999 m 9 999 l S", 0.2),
        ("10 0 0 0.1 0 0 cm 2 w 5 999 m 5 2000 l S", 20),
        ("2 w 10 0 0 0.1 0 0 cm 5 999 9 999 re S", 0.2),
        ("0 10 -0.1 0 400 0 cm 2 w 5 999 m 9 999 l S", 0.2),
        ("1 0 1 1 0 0 cm 2 w 9 9 m 9 99 l S", 2**0.5),
        ("9 9 m 99 9 l S", 1),
    ],
)
def test_a_line_is_as_thick_as_it_prints(read, content, width):
    assert read(content).paths[0].line_width == approx(width)


def test_a_form_inherits_the_state(read):
    edit = resources(XObject=lambda pdf: {"X": form(pdf, "BT 9 9 Td (A) Tj ET 9 9 m 99 9 l S")})
    page = read("0.5 g 3 w /F2 20 Tf /X Do", edit=edit)
    assert [(g.font, g.size, g.colour) for g in page.glyphs] == [("Courier", 20, (0.5,))]
    assert page.paths[0].line_width == 3


def test_letter_spacing_follows_every_letter(read):
    page = read("BT /F2 10 Tf 2 Tc 100 700 Td (AB) Tj (C) Tj [-1000 (D)] TJ () Tj (E) Tj ET")
    assert [glyph.box.left for glyph in page.glyphs] == approx([100, 108, 116, 134, 142])


def test_the_rarer_operators(read):
    page = read('BT /F1 10 Tf 20 TL 100 700 Td (A) Tj 0 0 (B) " ET 9 9 9 9 re F')
    assert ([glyph.baseline for glyph in page.glyphs], len(page.paths)) == ([92, 112], 1)
