import io
import re

from pikepdf import Array, Dictionary, Name
from PIL import Image

from gallery.defects.crosswords import ANSWER, PUZZLE, both_have, with_crossword, without
from gallery.defects.ink import FREE
from gallery.harness import Defect
from gallery.specimen import book
from gridpress.checks.printers import load_printer

PDFX = book(themes=1, top='pdfx = true\nink = "colour"\nstyle = "children"')
CROSSWORD = with_crossword('pdfx = true\nink = "colour"')
PLAIN = book(themes=1)
# What a book fails when it is held to a printer's rules only after it was made.
UNBOUND = ["page-count", "blank-pages", "gutter", "outer-margin"]


def pdfx(check, name, spoil, page, near_miss=None, **options):
    return Defect(check, name, spoil, page, near_miss, book=PDFX, **options)


def for_ingram(change=lambda s: s, **asked):
    return lambda s: change(s).asked(printer=load_printer("ingram"), **asked)


def put(holder, key, value=None):
    """Set a key of what `holder` finds in the pikepdf.Pdf, or delete it."""

    def change(pdf):
        if value is None:
            del holder(pdf)[key]
        else:
            holder(pdf)[key] = value

    return lambda s: s.edit(change)


def info(pdf):
    return pdf.docinfo


def root(pdf):
    return pdf.Root


def intent(pdf):
    return pdf.Root.OutputIntents[0]


def second(pdf):
    return pdf.pages[1].obj


def tint(paint, **resources):
    return lambda s: s.cover(2, FREE, paint, **resources)


def spot(name):
    tints = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0] * 4, C1=[0, 1, 1, 0])
    space = Array([Name.Separation, Name(f"/{name}"), Name.DeviceCMYK, tints])
    return tint("/Ink cs 1 scn", ColorSpace={"Ink": space})


def gradient(space, start, end):
    blend = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=start, C1=end)
    shading = Dictionary(ShadingType=2, ColorSpace=space, Coords=[99, 0, 150, 0], Function=blend)
    return lambda s: s.draw(2, "99 99 50 50 re W n /Blend sh", Shading={"Blend": shading})


def photo(*inks):
    """A CMYK JPEG, turned over as Photoshop writes it."""
    Image.new("CMYK", (300, 300), inks).save(jpeg := io.BytesIO(), "JPEG")
    keys = {"Width": 300, "Height": 300, "BitsPerComponent": 8, "ColorSpace": Name.DeviceCMYK}
    keys |= {"Subtype": Name.Image, "Filter": Name.DCTDecode, "Decode": [1, 0] * 4}
    return lambda s: s.draw(
        2,
        "50 0 0 -50 99 150 cm /Photo Do",
        XObject=lambda pdf: {"Photo": pdf.make_stream(jpeg.getvalue(), **keys)},
    )


def text_in(paint):
    def change(pdf):
        content = second(pdf).Contents
        shows = re.compile(rb"^(?=.* T[jJ]$)", re.MULTILINE)
        content.write(shows.sub(b"%b\n" % paint.encode(), content.read_bytes()))

    return lambda s: s.edit(change)


def saved_as(version):
    def change(specimen):
        specimen.pdf.write_bytes(specimen.pdf.read_bytes().replace(b"%PDF-1.3", version, 1))

    return change


def alone(change):
    """Without its sources, so that only its own claim holds it to the rules."""
    return lambda s: change(s).asked(expected=None)


GROUP = Dictionary(S=Name.Transparency)
DEFECTS = [
    pdfx("pdfx-file", "it is PDF 1.7", saved_as(b"%PDF-1.7"), None, saved_as(b"%PDF-1.2")),
    pdfx("pdfx-file", "its claim is lost", put(lambda pdf: pdf.trailer, "/Info"), None),
    pdfx("pdfx-file", "it has no title", alone(put(info, "/Title")), None, says="lack Title"),
    pdfx(
        "pdfx-file",
        "its trapping is unknown",
        put(info, "/Trapped", Name.Unknown),
        None,
        put(info, "/Trapped", Name("/True")),
    ),
    Defect(
        "pdfx-file",
        "a plain PDF goes to IngramSpark",
        for_ingram(expected=None),
        None,
        book=PLAIN,
        severity="warning",
    ),
    pdfx("pdfx-intent", "there is none", alone(put(root, "/OutputIntents")), None),
    pdfx("pdfx-intent", "it has no Info", put(intent, "/Info"), None, says="no Info"),
    pdfx(
        "pdfx-intent",
        "its condition is in no registry",
        put(intent, "/RegistryName"),
        None,
        put(intent, "/OutputCondition"),
    ),
    pdfx(
        "pdfx-boxes", "a trim box is lost", put(second, "/TrimBox"), [2], put(second, "/BleedBox")
    ),
    pdfx(
        "pdfx-boxes", "the bleed is inside the trim", put(second, "/BleedBox", [9, 9, 99, 99]), [2]
    ),
    pdfx("pdfx-boxes", "an art box too", put(second, "/ArtBox", [9, 9, 99, 99]), [2], says="both"),
    pdfx(
        "pdfx-flat",
        "a panel is see-through",
        tint("/A gs 0 g", ExtGState={"A": Dictionary(ca=0.5)}),
        [2],
        tint("/A gs 0 g", ExtGState={"A": Dictionary(ca=1, TR2=Name.Default)}),
    ),
    pdfx("pdfx-flat", "a page is a transparency group", put(second, "/Group", GROUP), [2]),
    pdfx(
        "colour-space",
        "a panel is RGB",
        alone(tint("1 0 0 rg")),
        [2],
        tint("1 0 0 rg 0 1 1 0 k"),  # set, and never painted with
        says="RGB",
    ),
    pdfx("colour-space", "a picture is RGB", lambda s: s.paste(2, FREE, (9, 9), (9, 99, 9)), [2]),
    pdfx("colour-space", "a gradient is RGB", gradient(Name.DeviceRGB, [1, 0, 0], [0, 0, 1]), [2]),
    pdfx("colour-space", "IngramSpark gets a spot", for_ingram(spot("Gold")), [2], spot("Gold")),
    Defect(
        "colour-space",
        "a plain PDF with RGB goes to IngramSpark",
        for_ingram(tint("1 0 0 rg"), expected=None),
        [2],
        book=PLAIN,
        says="IngramSpark asks for CMYK",
    ),
    Defect(
        "colour-space",
        "a book for IngramSpark declines PDF/X",
        for_ingram(tint("1 0 0 rg")),
        [2],
        book=PLAIN,
        severity="warning",
    ),
    pdfx(
        "ink-limit",
        "a panel has 241%",
        for_ingram(tint("0.61 0.4 0.4 1 k")),
        [2],
        for_ingram(tint("0.6 0.4 0.4 1 k")),
        says="241%",
        excused=UNBOUND,
    ),
    pdfx(
        "ink-limit",
        "a photograph has 300%",
        for_ingram(photo(190, 173, 171, 230)),
        [2],
        for_ingram(photo(9, 99, 99, 9)),
        says="a picture has 300%",
        excused=UNBOUND,
    ),
    pdfx(
        "ink-limit",
        "a gradient ends in 280%",
        for_ingram(gradient(Name.DeviceCMYK, [0] * 4, [0.7] * 4)),
        [2],
    ),
    pdfx("ink-limit", "a panel is in all inks", spot("All"), [2], says="400%", severity="warning"),
    pdfx(
        "black-text",
        "text is in rich black",
        text_in("0.6 0.4 0.4 1 k"),
        [2],
        text_in("0 0 0 1 k"),
        says="60/40/40/100",
    ),
    pdfx("text-invisible", "text is in no ink at all", text_in("0 0 0 0 k"), [2]),
    pdfx("text-invisible", "text is in a pale yellow ink", text_in("0 0 0.3 0 k"), [2]),
    pdfx(
        "text-invisible",
        "text is in the inks of its ground",
        lambda s: text_in("0.1 0.8 1 0.1 k")(s).cover(
            2, (50, 50, 550, 750), "0.1 0.8 1 0.1 k", under=True
        ),
        [2],
    ),
    pdfx(
        "true-grey",
        "PDF/X for IngramSpark has RGB grey",
        for_ingram(tint("0.4 0.4 0.4 rg")),
        [2],
        for_ingram(tint("0.3 0.3 0.3 0.3 k")),
        excused=UNBOUND,
    ),
    Defect(
        "decoration-missing",
        "a key in CMYK lacks the letters' colour",
        without("fg", True),
        [ANSWER],
        both_have("c. mark=circle", "c. mark=circle\nc. bg=#00FF00"),  # no ink is so bright
        book=CROSSWORD,
    ),
    *(
        Defect(
            "decoration-missing",
            f"a puzzle in CMYK lacks {kind}",
            without(kind, False),
            [PUZZLE],
            book=CROSSWORD,
        )
        for kind in ("bg", "shaded", "data")
    ),
    pdfx("metadata", "PDF/X has a key that it does not need", put(info, "/Author", "A"), None),
    Defect("ink-colour", "a black book has cyan ink", tint("0.5 0 0 0 k"), [2], book=PLAIN),
    Defect("true-grey", "a grey is in three inks", tint("0.4 0.4 0.4 0 k"), [2], book=PLAIN),
]
