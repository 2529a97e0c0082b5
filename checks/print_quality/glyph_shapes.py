"""Glyphs against the letters that they stand for."""

from collections.abc import Iterator

from gridpress.checks.model.check import Finding, page_check
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.reading.letterforms import describe

_BULLETS = 2  # so few different letters of a symbol font are bullets or tick boxes


@page_check("Layout", "the letters of Inter, Literata, Fraunces, Fredoka, Nunito and Arimo")
def glyph_wrong(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Every letter is drawn as the letter that the file says it is.

    The other checks read the file's text, and a reader sees its shapes. A symbol font prints
    English as Greek or as pictures, and a wrong table in a font swaps letters. Each letter of the
    Latin, Greek and Cyrillic alphabets is drawn once and compared with known faces.
    """
    for name, false in sheet.false_letters():
        # Only a Type 3 font may have no name.
        names = {name} if name else {face.name for face in sheet.page.faces if face.type3}
        glyphs = [g for g in sheet.page.glyphs if g.font in names and g.text.isalpha()]
        wrong = [glyph for glyph in glyphs if glyph.text in false]
        if wrong and (job.expected or len({glyph.text for glyph in glyphs}) > _BULLETS):
            shown = describe({glyph.text: false[glyph.text] for glyph in wrong})
            message = f"the font {wrong[0].font} prints {shown}."
            hint = "choose a font of ordinary letters, and make the PDF again."
            yield Finding(sheet.page.number, wrong[0].font, message, hint, wrong[0].box)
