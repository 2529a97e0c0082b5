"""Faults that only show once patterns, layers and matrices are applied as a printer does."""

from gallery.defects.printers import kdp
from gallery.harness import PUZZLES, Defect
from support.drawn import layer, picture, tiling


def tiled(pixels, colour=(128,)):
    def patterns(pdf):
        return {"Tiles": tiling(pdf, picture(pdf, (pixels, pixels), colour))}

    return lambda s: s.draw(2, "/Pattern cs /Tiles scn 100 100 72 72 re f", Pattern=patterns)


def on_layer(**settings):
    return lambda s: s.on_layer(PUZZLES[0], lambda pdf: layer(pdf, **settings))


DEFECTS = [
    kdp("image-resolution", "a pattern repeats a coarse picture", tiled(72), [2], tiled(300)),
    kdp(
        "line-width",
        "a rule is squashed by an uneven scale",
        lambda s: s.draw(2, "10 0 0 0.1 0 0 cm 2 w 10 990 m 20 990 l S"),
        [2],
        lambda s: s.draw(2, "10 0 0 0.1 0 0 cm 0.1 w 10 990 m 10 1700 l S"),
        says="0.2 pt",
    ),
    Defect("ink-colour", "a pattern repeats a red picture", tiled(300, (255, 0, 0)), [2]),
    Defect(
        "text-invisible",
        "a puzzle is on a layer that shows on screen and does not print",
        on_layer(prints=False),
        PUZZLES[0],
        on_layer(prints=True),
    ),
]
