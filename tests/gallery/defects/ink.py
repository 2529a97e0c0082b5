from pikepdf import Dictionary

from gallery.defects.layout import entry
from gallery.harness import ANSWERS, PUZZLES, Defect
from gallery.specimen import book
from gridpress.checks.model.boxes import Box
from gridpress.checks.printers import load_printer

FIRST, SECOND, THIRD = PUZZLES
BANDS = book(top='answers = "band"')
FREE = Box(100, 100, 172, 172)  # an inch of the copyright page


def grid_letter(specimen, page):
    return [line for line in specimen.page(page).lines if len(line.text) == 1][40]


def cover_with_disc(specimen):
    x, y = grid_letter(specimen, SECOND).box.centre
    return specimen.draw(SECOND, f"1 G 1 J 26 w {x} {y} m {x + 0.1} {y} l S")


def veil(alpha):
    resources = {"ExtGState": {"Veil": Dictionary(ca=alpha)}}
    return lambda s: s.cover(FIRST, entry(s).box.grown(1), "/Veil gs 1 g", **resources)


def cover_lower_half(specimen):
    box = entry(specimen).box
    return specimen.cover(FIRST, box._replace(top=box.centre[1]))


def in_colour(specimen):
    return specimen.rewrite("book.toml", "author", 'ink = "colour"\nauthor')


DEFECTS = [
    Defect(
        "text-invisible",
        "a white box covers an entry",
        lambda s: s.cover(FIRST, entry(s).box),
        [FIRST],
        lambda s: s.cover(FIRST, entry(s).box, "0.8 g", under=True),
        says="is covered",
    ),
    Defect("text-invisible", "half of an entry is covered", cover_lower_half, [FIRST]),
    Defect("text-invisible", "a white disc covers one letter", cover_with_disc, [SECOND]),
    Defect(
        "text-invisible",
        "a picture covers a letter",
        lambda s: s.paste(SECOND, grid_letter(s, SECOND).box, (9, 9)),
        [SECOND],
    ),
    Defect(
        "text-invisible",
        "a list is white on white",
        lambda s: s.css("#page-7 .words { color: #fff }"),
        [THIRD],
        lambda s: s.css(".words { color: #fff; background: #000 }"),
        says="against its background",
    ),
    Defect(
        "text-invisible",
        "a list is black on black",
        lambda s: s.cover(FIRST, entry(s).box.grown(3), "0 g", under=True),
        [FIRST],
    ),
    Defect(
        "text-invisible",
        "an answer's letters are white, with outlines across them",
        lambda s: s.css(".tile:first-child text { fill: #fff }"),
        [ANSWERS],
    ),
    Defect(
        "text-invisible",
        "the grids are too pale",
        lambda s: s.css(".wordsearch-page text { fill: #d8d8d8 }"),
        PUZZLES,
        lambda s: s.css(".wordsearch-page text { fill: #bbb } .words { color: #bbb }"),
        says="too faint",
        excused=("text-pale",),
    ),
    Defect("text-invisible", "a white veil lies over an entry", veil(0.9), [FIRST], veil(0.4)),
    Defect(
        "text-invisible",
        "a title is drawn without ink",
        lambda s: s.draw(2, "BT 3 Tr /Stamp 12 Tf 99 99 Td (Hidden) Tj ET"),
        [2],
        says="without ink",
    ),
    Defect(
        "letter-obscured",
        "outlines are so heavy that they blot their letters",
        lambda s: s.css(".tile .outline { stroke-width: 7 }"),
        [ANSWERS],
        lambda s: s.css(".outline { stroke-width: 1.2 }"),
    ),
    Defect(
        "letter-obscured",
        "outlines are filled with black",
        lambda s: s.css(".tile .outline { fill: #000 }"),
        [ANSWERS],
    ),
    Defect(
        "letter-obscured",
        "bands are too dark",
        lambda s: s.css(".tile .band { stroke: #505050 }"),
        [ANSWERS],
        lambda s: s.css(".band { stroke: #b4b4b4 }"),
        book=BANDS,
    ),
    Defect(
        "ink-colour",
        "a title is red",
        lambda s: s.css("#page-6 .title { color: #c00 }"),
        [SECOND],
        lambda s: in_colour(s).css(".title { color: #c00 }"),
    ),
    Defect(
        "ink-colour", "a picture is blue", lambda s: s.paste(2, FREE, (9, 9), (90, 90, 160)), [2]
    ),
    Defect(
        "true-grey",
        "black is left as RGB",
        lambda s: s.fault("gridpress.render.pdf.finish._in_grey", lambda content: content),
        1,
        lambda s: s.cover(2, FREE, "0 0 0 0.5 k"),
        says="RGB",
    ),
    Defect("true-grey", "black is four inks", lambda s: s.cover(2, FREE, "0.6 0.6 0.6 1 k"), [2]),
    Defect(
        "true-grey",
        "a grey picture is RGB",
        lambda s: s.paste(2, FREE, (9, 9), (90, 90, 90)),
        [2],
        lambda s: s.paste(2, FREE, (9, 9), (90,)),
    ),
    Defect(
        "true-grey",
        "a colour book for IngramSpark has RGB black",
        lambda s: (
            s.cover(2, FREE, "0 0 0 rg").ordered(ink="colour").asked(printer=load_printer("ingram"))
        ),
        [2],
    ),
]
