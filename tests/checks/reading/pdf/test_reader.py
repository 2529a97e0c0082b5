import zlib

import pdfplumber
import pikepdf
import pytest
from pikepdf import Dictionary, Name
from pytest import approx

from gridpress.checks.model.page import FontUse
from gridpress.checks.reading.pdf import aggregator, objects, reader
from gridpress.checks.reading.pdf.errors import UnreadablePdf
from support.drawn import drawn_pdf, form, picture, text
from support.pages import read_pages, resources, said


def test_a_glyph_has_its_place_size_font_and_colour(read):
    (glyph,) = read("1 0 0 rg" + " " + text("H", 100, 700, 10)).glyphs
    assert glyph.box == approx((100, 84, 107.22, 94))
    assert (glyph.baseline, glyph.size, glyph.font) == (92, 10, "Helvetica")
    assert (glyph.colour, glyph.upright, glyph.stretch) == ((1, 0, 0), True, 1)


def test_every_text_operator_places_letters_where_pdfplumber_does(tmp_path):
    content = (
        "0.9 0 0 0.9 20 10 cm BT /F1 12 Tf 14 TL 90 700 Td (One two) Tj T* 3 Tw (a b c) Tj "
        "(next) ' 5 -20 TD [(K) 120 (ern) -400 (ed)] TJ 2 0 0 2 50 500 Tm 80 Tz 3 Ts (raised) Tj ET"
    )
    path = drawn_pdf(tmp_path / "a.pdf", content)
    with pdfplumber.open(path) as plain:
        expected = [(c["text"], approx(c["x0"]), approx(c["x1"])) for c in plain.pages[0].chars]
    glyphs = next(read_pages(path)).glyphs
    assert [(g.text, g.box.left, g.box.right) for g in glyphs] == expected
    assert (glyphs[-1].size, glyphs[-1].stretch) == approx((21.6, 0.8))
    assert glyphs[-1].baseline == approx(792 - 10 - 0.9 * 506)


@pytest.mark.parametrize(
    ("angle", "matrix", "size"),
    [
        (90, "0 1 -1 0 612 0", (792, 612)),
        (180, "-1 0 0 -1 612 792", (612, 792)),
        (270, "0 -1 1 0 0 792", (792, 612)),
    ],
)
def test_a_rotated_page_is_read_as_it_is_seen(read, angle, matrix, size):
    page = read(
        f"{matrix} cm " + text("Up", 50, 40), edit=lambda _, p: p.rotate(angle, relative=False)
    )
    assert (page.width, page.height) == size
    assert page.glyphs[0].upright
    assert (page.glyphs[0].box.left, page.glyphs[0].baseline) == approx((50, size[1] - 40))


def test_places_are_measured_from_the_crop_box(read):
    def edit(pdf, page):
        page.MediaBox, page.CropBox = [-50, -50, 700, 900], [520, 720, 20, 20]
        page.TrimBox = [29, 29, 511, 711]

    page = read(text("A", 100, 700), edit=edit)
    assert (page.width, page.height, page.trim) == (500, 700, (9, 9, 491, 691))
    assert (page.glyphs[0].box.left, page.glyphs[0].baseline) == (80, 20)


def test_a_form_is_placed_and_clipped_and_leaves_the_state_alone(read):
    content = "0.5 g " + text("in", 10, 10) + text("out", 300, 10)
    edit = resources(
        XObject=lambda pdf: {"X": form(pdf, content, (0, 0, 99, 99), Matrix=[2, 0, 0, 2, 0, 400])}
    )
    page = read("/X Do " + text("after"), edit=edit)
    assert said(page) == ["after", "in"]
    assert [(line.size, line.glyphs[0].colour) for line in page.lines] == [(12, (0,)), (24, (0.5,))]
    assert "".join(glyph.text for glyph, _ in page.clipped) == "out"


def test_a_stroke_takes_its_width_from_the_graphics_state(read):
    edit = resources(ExtGState=lambda _: {"G": Dictionary(LW=3)})
    (path,) = read("0.5 0 0 0.5 0 0 cm /G gs 10 10 m 90 10 l S", edit=edit).paths
    assert (path.line_width, path.closed, path.fill) == (1.5, False, None)


def test_subpaths_are_apart_and_curves_are_flattened(read):
    box, arc = read("10 10 20 20 re 100 100 m 100 140 140 140 140 100 c b").paths
    assert (box.box, box.closed, box.turn) == ((10, 762, 30, 782), True, arc.turn)
    assert arc.box == approx((100, 662, 140, 692))


@pytest.mark.parametrize("hide", ["3 Tr", "/Clear gs", "/OC /Off BDC"])
def test_text_without_ink_is_kept_apart(read, hide):
    def edit(pdf, page):
        layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Answers"))
        pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
        page.Resources.Properties = Dictionary(Off=layer)
        page.Resources.ExtGState = Dictionary(Clear=Dictionary(ca=0))

    page = read(f"{text('seen')} {hide} {text('no', y=600)}", edit=edit)
    assert (said(page), [glyph.text for glyph in page.unpainted]) == (["seen"], ["n", "o"])


def test_a_clip_ends_with_its_state(read):
    page = read("q 0 0 111 792 re W n " + text("HIM") + "Q " + text("FREE", 300))
    assert said(page) == ["HI", "FREE"]
    assert [glyph.text for glyph, _ in page.clipped] == ["I", "M"]


def test_a_fake_bold_is_read_once_and_double_letters_twice(read):
    page = read(text("Hill") + text("Hill", 100.3) + "0.5 g " + text("Hill", 100.3, 700.3))
    assert said(page) == ["Hill"]
    assert {glyph.colour for glyph in page.glyphs} == {(0.5,)}


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        (text("MIX TAPE") + text("VINYL", 200), ["MIX TAPE", "VINYL"]),
        (text("low", y=600) + text("right", 300) + text("left"), ["left", "right", "low"]),
        ("BT /F1 12 Tf 99 700 Td [(MIX) -280 (TAPE)] TJ ET", ["MIX TAPE"]),
        ("2.5 Tc " + text("PUZZLE 12"), ["PUZZLE 12"]),
        (text("MIX TAPE   VINYL", font="F2"), ["MIX TAPE", "VINYL"]),
        (text("TAPE", 128.8, font="F2") + text("MIX ", font="F2"), ["MIX TAPE"]),
        (text("OVERLAPPING") + text("WORDS", 130), ["OVERLAPPING", "WORDS"]),
        ("0 1 -1 0 400 0 cm " + text("on its side", 100, 100), ["on its side"]),
        (text(r"caf\351 \177 (a) \(b"), ["café • (a) (b"]),
        ("/Span <</ActualText <FEFF0391>>> BDC " + text("A") + "EMC", ["Α"]),
        ("/Span <</ActualText (fi)>> BDC " + text("X") + "EMC", ["fi"]),
        ("Q Q 1 2 cm (x) Tf /a w 5 5 l nonsense " + text("survives"), ["survives"]),
    ],
)
def test_lines(read, content, lines):
    assert said(read(content)) == lines


def test_pictures_have_their_resolution(read):
    edit = resources(XObject=lambda pdf: {"P": picture(pdf, (300, 150), (9, 9, 9))})
    inline = "q 72 0 0 72 0 0 cm BI /W 2 /H 2 /CS /G /BPC 8 ID (((( EI Q "
    page = read(inline + "q 0 72 -72 0 172 100 cm /P Do Q " + text("A"), edit=edit)
    assert [(p.pixels, p.dpi, p.inks) for p in page.pictures] == [
        ((2, 2), 2, 1),
        ((300, 150), 150, 3),
    ]
    assert (page.pictures[1].box, said(page)) == ((100, 620, 172, 692), ["A"])


def test_spot_and_indexed_colours_become_plain_ones(read):
    tint = Dictionary(FunctionType=2, C0=[0, 0, 0, 0], C1=[0, 1, 1, 0], N=1)
    spaces = {
        "Red": [Name.Separation, Name.Red, Name.DeviceCMYK, tint],
        "Few": [Name.Indexed, Name.DeviceRGB, 1, pikepdf.String(b"\0\0\0\0\xff\0")],
    }
    content = "/Red cs 0.5 scn " + text("A") + "/Few cs 1 sc " + text("B", 200)
    page = read(content, edit=resources(ColorSpace=lambda _: spaces))
    assert [glyph.colour for glyph in page.glyphs] == [(0, 0.5, 0.5, 0), (0, 1, 0)]


def test_only_the_fonts_that_print_are_listed(read):
    assert list(read(text("A") + text(" ", font="F2")).faces) == [
        FontUse("Helvetica", False, False)
    ]


def refusal(path):
    with pytest.raises(UnreadablePdf) as raised:
        list(read_pages(path))
    assert raised.value.hint
    return raised.value.message


def test_files_that_cannot_be_read_say_why(tmp_path):
    sound = drawn_pdf(tmp_path / "sound.pdf", text("A"))
    (tmp_path / "text.pdf").write_text("hello")
    (tmp_path / "cut.pdf").write_bytes(sound.read_bytes()[:60])
    pikepdf.open(sound).save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption("a", "b"))
    assert refusal(tmp_path / "none.pdf") == "cannot be read: No such file or directory."
    assert refusal(tmp_path / "text.pdf") == "is not a PDF."
    assert refusal(tmp_path / "cut.pdf").startswith("is damaged")
    assert refusal(tmp_path / "locked.pdf") == "is encrypted."


def test_half_a_page_is_not_taken_for_the_whole(tmp_path):
    def edit(pdf, page):
        data = zlib.compress("".join(text(n, y=n) for n in range(700)).encode())
        page.Contents.write(data[: len(data) // 2], filter=Name.FlateDecode)

    path = drawn_pdf(tmp_path / "a.pdf", "", edit=edit)
    assert next(read_pages(path)).damage == "its drawing is damaged or cut short"


def test_a_form_that_draws_itself_is_damage(tmp_path):
    edit = resources(XObject=lambda pdf: {"X": form(pdf, "/X Do /X Do")})
    assert (
        "draws itself" in next(read_pages(drawn_pdf(tmp_path / "a.pdf", "/X Do", edit=edit))).damage
    )


@pytest.mark.parametrize(
    ("module", "limit", "words"),
    [
        (reader, "MAX_PAGES", "more than 2 pages"),
        (reader, "MAX_SIDE", "in long"),
        (aggregator, "MAX_MARKS", "more than 2 marks"),
        (objects, "MAX_STREAM_BYTES", "drawing is over"),
        (reader, "MAX_BYTES", "it is over"),
    ],
)
def test_limits(tmp_path, monkeypatch, module, limit, words):
    monkeypatch.setattr(module, limit, 2)
    assert words in refusal(drawn_pdf(tmp_path / "a.pdf", *[text("ABC")] * 3))


def test_an_empty_file_and_one_with_lost_pages(tmp_path):
    (tmp_path / "empty.pdf").touch()
    assert refusal(tmp_path / "empty.pdf") == "is empty."
    path = drawn_pdf(tmp_path / "a.pdf", text("A"), text("B"))
    path.write_bytes(path.read_bytes().replace(b"/Count 2", b"/Count 3"))
    assert refusal(path) == "is damaged: only 2 of its 3 pages can be found."


@pytest.mark.parametrize("masked", [False, True])
def test_a_vast_picture_is_refused_before_it_is_unpacked(tmp_path, masked):
    def pictures(pdf):
        vast = picture(pdf)
        vast.Width = vast.Height = 13_000
        return {"P": picture(pdf, SMask=vast) if masked else vast}

    path = drawn_pdf(tmp_path / "a.pdf", "99 0 0 99 0 0 cm /P Do", edit=resources(XObject=pictures))
    assert "more than 150,000,000 pixels" in refusal(path)


def test_a_drawing_that_is_packed_twice_is_held_to_the_limit(tmp_path):
    def packed(content):
        def edit(pdf, page):
            data = zlib.compress(zlib.compress(content))
            page.Contents.write(data, filter=[Name.FlateDecode] * 2)

        path = drawn_pdf(tmp_path / "a.pdf", "")
        with pikepdf.open(path, allow_overwriting_input=True) as pdf:
            edit(pdf, pdf.pages[0])
            pdf.save(compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        return path

    assert said(next(read_pages(packed(text("A").encode())))) == ["A"]
    assert "drawing is over 32 MB" in refusal(packed(b" " * 33_000_000))


def test_a_form_counts_towards_the_limit_each_time_it_is_drawn(tmp_path):
    edit = resources(XObject=lambda pdf: {"X": form(pdf, "%" + "x" * 1_000_000)})
    assert "drawing is over" in refusal(drawn_pdf(tmp_path / "a.pdf", "/X Do " * 33, edit=edit))


def test_a_link_to_a_lost_name_leads_nowhere(read):
    link = Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9], Dest=Name.Lost)
    page = read("", edit=lambda pdf, page: setattr(page, "Annots", [link]))
    assert [note.target for note in page.annotations] == [0]


def test_too_many_paths_are_refused(tmp_path):
    assert "500,000 marks" in refusal(drawn_pdf(tmp_path / "a.pdf", "0 0 1 1 re f " * 500_001))


def test_the_glyphs_are_the_characters_of_a_pdfplumber_page(tmp_path, monkeypatch):
    seen = []

    class Watched(reader.PlumberPage):
        def close(self):
            seen.extend(char["text"] for char in self.chars)
            super().close()

    monkeypatch.setattr(reader, "PlumberPage", Watched)
    (page,) = read_pages(drawn_pdf(tmp_path / "a.pdf", text("Hello")))
    assert issubclass(Watched, pdfplumber.page.Page)
    assert seen == [glyph.text for glyph in page.glyphs] == list("Hello")
