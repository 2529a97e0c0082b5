from gallery.harness import PUZZLES, Defect
from gridpress.render.text.faces import packaged_face
from support.drawn import standard_font
from support.fonts import GREEK, SIGNS, font_drawing


def list_set_in(font):
    def spoil(specimen):
        (specimen.folder / "own.ttf").write_bytes(font())
        face = "@font-face { font-family: own; src: url(own.ttf) }"
        return specimen.css(f"{face} #page-6 .words {{ font-family: own }}")

    return spoil


def swap_in_text(one, other):
    """The grid's glyphs stay as they are, and the file calls each by the other's name."""

    def change(pdf):
        fonts = pdf.pages[PUZZLES[0] - 1].Resources.Font.values()
        font = next(font for font in fonts if str(font.BaseFont).endswith("Grid"))
        said = {one: other, other: one}
        entries = "".join(
            f"<{ord(drawn) - 64:04X}> <{ord(said.get(drawn, drawn)):04X}>\n"
            for drawn in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        )
        start = font.ToUnicode.read_bytes().partition(b"endcodespacerange")
        table = f"\n26 beginbfchar\n{entries}endbfchar\nendcmap end end"
        font.ToUnicode.write(start[0] + start[1] + table.encode())

    return lambda specimen: specimen.edit(change)


DEFECTS = [
    Defect(
        "glyph-wrong",
        "a list in a symbol font",
        list_set_in(lambda: font_drawing(GREEK)),
        {6},
        list_set_in(lambda: packaged_face("Nunito", 800, italic=True).data),
        says="more letters wrongly",
        excused=("font-fallback",),
    ),
    Defect(
        "glyph-wrong",
        "a list in dingbats, without the sources",
        lambda s: list_set_in(lambda: font_drawing(SIGNS))(s).asked(expected=None),
        {6},
        lambda s: s.draw(6, "", Font={"Unused": standard_font("ZapfDingbats")}),
        says="as a sign",
    ),
    Defect(
        "glyph-wrong",
        "the file's text swaps two letters",
        swap_in_text("E", "F"),
        3,
        swap_in_text("E", "E"),
        says="E as F",
    ),
]
