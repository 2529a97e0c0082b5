from pikepdf import Dictionary, Name, OutlineItem

from gallery.harness import ANSWERS, CONTENTS, PUZZLES, Defect
from gallery.specimen import book

FIRST, SECOND, THIRD = PUZZLES
LARGE = book(themes=2, top="large_print = true")
DIGITAL = book(edition="digital")


def set_key(number, key, value):
    def change(pdf):
        if value is None:
            del pdf.pages[number - 1].obj[key]
        else:
            pdf.pages[number - 1].obj[key] = value

    return lambda specimen: specimen.edit(change)


def without(key):
    return lambda specimen: specimen.edit(lambda pdf: pdf.Root.__delitem__(key))


def add_bookmark(pdf):
    with pdf.open_outline() as outline:
        outline.root.append(OutlineItem("Garden", FIRST - 1))


def retitle(pdf):
    pdf.docinfo["/Title"] = "Untitled"


def misdirect(pdf):
    link = pdf.pages[CONTENTS - 1].Annots[0]
    link.Dest = [pdf.pages[SECOND - 1].obj, Name.Fit]


def puzzle_pages(specimen):
    return [puzzle.page for puzzle in specimen.sound.puzzles]


def answer_pages(specimen):
    return [puzzle.answer_page for puzzle in specimen.sound.puzzles]


def waiver(lines):
    return lambda specimen: specimen.append("book.toml", f"[[waiver]]\n{lines}")


def waived_colour(page):
    lines = f'check = "ink-colour"\npage = {page}\nreason = "A proof copy."'
    return lambda s: waiver(lines)(s).cover(2, (99, 99, 199, 199), "1 0 0 rg")


NOTE = Dictionary(
    Type=Name.Annot, Subtype=Name.Text, Rect=[99, 99, 120, 120], Contents="Check this"
)
WEB = Dictionary(
    Subtype=Name.Link, Rect=[0, 0, 612, 792], A=Dictionary(S=Name.URI, URI="https://example.org/2")
)

DEFECTS = [
    Defect(
        "page-size",
        "a page keeps the browser's rounded size",
        set_key(SECOND, "/MediaBox", [0, 0, 612.12, 792]),
        [SECOND],
        set_key(SECOND, "/MediaBox", [0, 0, 612.004, 792]),
    ),
    Defect("page-size", "a page has no trim box", set_key(THIRD, "/TrimBox", None), [THIRD]),
    Defect("page-size", "a trim box cuts in", set_key(1, "/TrimBox", [9, 9, 603, 783]), [1]),
    Defect(
        "page-size",
        "the book was ordered in another trim",
        lambda s: s.ordered(trim=(576, 720)),
        [1],
        says="to page 8",
    ),
    Defect(
        "large-print",
        "the answers are small",
        lambda s: s.css(".tile text { font-size: 12px }"),
        answer_pages,
        says="18 pt for grids",
        book=LARGE,
    ),
    Defect(
        "large-print",
        "the folios are 15.5 pt",
        lambda s: s.css(".folio { font-size: 15.5pt }"),
        3,
        lambda s: s.css(".folio { font-size: 16pt }"),
        says="16 pt for text",
        book=LARGE,
    ),
    Defect(
        "large-print",
        "the lists are 17 pt",
        lambda s: s.css("li { font-size: 17pt }"),
        puzzle_pages,
        book=LARGE,
    ),
    Defect(
        "large-print",
        "a book only calls itself large print",
        lambda s: s.stamp(1, "Large print", 99, 99, 20).asked(expected=None),
        2,
        severity="warning",
    ),
    Defect(
        "annotations",
        "a pointer is a link",
        lambda s: s.template("parts.html", "{% if digital %}", "{% if true %}"),
        CONTENTS,
        set_key(FIRST, "/Annots", []),
        says="Link",
    ),
    Defect("annotations", "a comment is left in", set_key(SECOND, "/Annots", [NOTE]), [SECOND]),
    Defect(
        "bookmarks",
        "the print edition has a bookmark",
        lambda s: s.edit(add_bookmark),
        None,
        lambda s: s.edit(lambda pdf: setattr(pdf.Root, "Outlines", Dictionary(Count=0))),
    ),
    Defect(
        "metadata",
        "the print edition has a title",
        lambda s: s.edit(retitle),
        None,
        lambda s: s.edit(lambda pdf: pdf.docinfo),  # which makes an empty dictionary
    ),
    Defect(
        "digital-edition",
        "the tags are lost",
        without("/StructTreeRoot"),
        None,
        lambda s: s.edit(lambda pdf: setattr(pdf.Root, "Lang", "en-GB")),
        says="no tags",
        book=DIGITAL,
    ),
    Defect("digital-edition", "no bookmarks", without("/Outlines"), None, book=DIGITAL),
    Defect("digital-edition", "no language", without("/Lang"), None, book=DIGITAL),
    Defect("digital-edition", "another title", lambda s: s.edit(retitle), None, book=DIGITAL),
    Defect(
        "digital-edition",
        "it is the print edition",
        lambda s: s.ordered(edition="digital"),
        None,
        says="no links",
    ),
    Defect(
        "link-target",
        "a line of the contents leads to the next puzzle",
        lambda s: s.edit(misdirect),
        [CONTENTS],
        lambda s: s.edit(lambda pdf: pdf.pages[1].obj.__setitem__("/Annots", [WEB])),
        says="leads to page 6",
        book=DIGITAL,
    ),
    Defect(
        "link-target",
        "the answers do not lead back",
        set_key(ANSWERS, "/Annots", None),
        [ANSWERS],
        says="is not a link",
        book=DIGITAL,
    ),
    Defect(
        "waiver-unused",
        "a waiver is for another page",
        waived_colour(3),
        None,
        waived_colour(2),
        says="covers no finding",
    ),
    Defect(
        "waiver-unused",
        "a waiver's check is misspelt",
        waiver('check = "ink-color"\nreason = "A proof copy."'),
        None,
        says="names no check",
    ),
]
