from PIL import Image

from gallery.harness import Defect
from gallery.specimen import book
from gallery.surgery import Surgery
from gridpress.checks.order import OrderedCover
from gridpress.covering import cover_sheet
from gridpress.render.cover.compose import compose_cover
from gridpress.render.finish import finish
from support.books import prepared, warm_press

SMALL = book(top='trim = "5x8"', contract="words = 12\nmax_letters = 10", themes=1)


def covered(pages=0, css="", dpi=0, thick=False, then=None, **order):
    """A cover through the real renderer, for an interior of `pages` more pages than it has."""

    def spoil(specimen):
        count, folder = specimen.sound.pages, specimen.folder
        if thick:  # blank pages will do: a cover is measured against the count alone
            specimen.insert_blank(count + 1, 140 - count)
            count = 140
        specimen.rewrite("book.toml", "trim =", 'printer = "kdp"\ntrim =')
        if dpi:
            size = round(5.125 * dpi), round(8.25 * dpi)
            Image.new("RGB", size, "#406080").save(folder / "art.png")
            specimen.append("book.toml", '[cover]\nart = "art.png"')
        ready = prepared(specimen.append("style.css", css).folder)
        specimen.rewrite("book.toml", 'printer = "kdp"\n', "")
        sheet = cover_sheet(ready.book.plan, count + pages, order.get("spine", 0))
        document, _ = compose_cover(ready.book, ready.draft.design, sheet)
        path = folder / "cover.pdf"
        path.write_bytes(finish(warm_press().print(document), 1, sheet.size, sheet.bleed))
        if then:
            then(Surgery(path))
        specimen.asked(cover=OrderedCover(path, **order))

    return spoil


def defect(check, name, spoil, says, near_miss=None, **more):
    return Defect(check, name, spoil, None, near_miss, says, SMALL, **more)


DEFECTS = [
    defect("cover-size", "made for two pages more", covered(pages=2), "needs", covered()),
    defect(
        "cover-size",
        "a width given for another count",
        covered(spine=0.05, spine_pages=30),
        "given for 30 pages",
    ),
    defect(
        "cover-size",
        "not a PDF",
        covered(then=lambda cover: cover.pdf.write_text("x")),
        "cover.pdf",
    ),
    defect(
        "cover-bleed",
        "the colour stops at the trim",
        covered(css=".cover { height: calc(var(--page-height) - 8pt) }"),
        "at the foot",
        covered(css=".cover { height: calc(var(--page-height) + 0.5pt) }"),
    ),
    defect(
        "cover-safe-zone",
        "the author too low",
        covered(css=".foot { margin-top: 36pt }"),
        "from the trim",
        covered(css=".foot { margin-top: 3pt }"),
    ),
    defect("cover-spine", "text on a thin spine", covered(pages=140), "wants 80"),
    defect(
        "cover-spine",
        "text on a fold",
        covered(thick=True, css=".cover text { translate: 0 4px }"),
        "from a fold",
        covered(thick=True),
        excused=("placeholder-page",),
    ),
    defect(
        "cover-barcode",
        "the blurb in its place",
        covered(css=".panel.back { top: auto !important; bottom: 30pt }"),
        "barcode's place",
        covered(css=".panel.back { top: auto !important; bottom: 120pt }"),
    ),
    defect(
        "cover-barcode",
        "art in its place",
        covered(css=".cover .barcode { background: none; border: 12pt solid #fff }"),
        "some art",
        severity="warning",
    ),
    defect("cover-resolution", "art for a screen", covered(dpi=96), "96 dpi", covered(dpi=300)),
    defect(
        "cover-preflight",
        "a see-through panel",
        covered(css=".panel { opacity: 0.8 }"),
        "transparency",
        covered(css=".panel { background: #eee }"),
    ),
]
