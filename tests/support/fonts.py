"""Fonts whose letters are drawn as something else."""

import io
import string

from fontTools.ttLib import TTFont

from gridpress.render.text.faces import packaged_face

GREEK = "ΑΒΧΔΕΦΓΗΙΘΚΛΜΝΟΠΘΡΣΤΥΣΩΞΨΖαβχδεφγηιφκλμνοπθρστυπωξψζ"
SIGNS = "♠♣♥♦☺☼♀♂♪♫▲►▼◄■□←→↑↓#&*%@§" * 2


def font_drawing(drawn=string.ascii_uppercase + string.ascii_lowercase, symbol_table=False):
    """Arimo, with these characters in the places of A to Z and a to z."""
    font = TTFont(io.BytesIO(packaged_face("Arimo", 400).data))
    names = font.getBestCmap()
    letters = string.ascii_uppercase + string.ascii_lowercase
    changes = {ord(a): names[ord(b)] for a, b in zip(letters, drawn, strict=False)}
    table = font["cmap"].getcmap(3, 1)
    table.cmap = {code: name for code, name in names.items() if code < 0x180} | changes
    if symbol_table:
        table.platEncID, table.cmap = 0, {0xF000 + code: name for code, name in changes.items()}
    font["cmap"].tables = [table]
    font.save(saved := io.BytesIO())
    return saved.getvalue()
