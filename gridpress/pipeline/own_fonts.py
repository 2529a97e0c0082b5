"""Refuses a symbol or dingbat font before a book is made with it."""

import io

from gridpress.engine.problems import Problem
from gridpress.render.design import Design

_TOLERATED = 2  # odd letters are left to the check of the PDF, which can be waived


def symbol_fonts(design: Design) -> list[Problem]:
    look, language = design.plan.look, design.plan.language
    own = {look.font, look.heading_font, look.bold_font, look.italic_font}
    faces = {font.face.path: font.face for font in design.fonts.values() if font.face.path in own}
    if not faces:
        return []
    # Late, so that `lint` stays quick for a book with no font of its own.
    from PIL import ImageFont

    from gridpress.checks.reading.letterforms import EM, Letterform, describe, drawn, false_letters

    problems = []
    for path, face in faces.items():
        font = ImageFont.truetype(io.BytesIO(face.data), EM, layout_engine=ImageFont.Layout.BASIC)
        letters = language.alphabet + language.lower_case(language.alphabet)
        false = false_letters(
            [Letterform(c, drawn(c, font)) for c in letters if c in face.advances]
        )
        if len(false) > _TOLERATED:
            message = f"is a font of symbols: it would print {describe(false)}."
            problems.append(Problem(str(path), message, "choose a font of ordinary letters."))
    return problems
