"""Markdown pages whose pictures, emphasis or headings are lost on the reader."""

from gallery.harness import Defect
from gallery.specimen import book
from gallery.wordsearches import FOUR
from gridpress.render.pages import prose
from support.pictured import ball

TEXT = "# Hello\n\nDo *not* stop now.\n\n![A logo](logo.png)\n\n## Thanks\n\nTo the club.\n"
FILES = {"hello.md": TEXT, "logo.png": ball()}
BOOK = book(**FOUR, top='front_pages = ["hello.md"]', files=FILES)
HELLO = 3


def logo(colour):
    def spoil(s):
        (s.folder / "logo.png").write_bytes(ball(colour=colour))
        s.reprint()

    return spoil


def page_ends_after(parts):
    def spoil(s):
        pages = prose.prose_pages

        def broken(design, title, blocks, where=""):
            return [*pages(design, title, blocks[:parts]), *pages(design, "", blocks[parts:])]

        s.fault("gridpress.render.pages.markdown.prose_pages", broken)

    return spoil


DEFECTS = [
    Defect(
        "picture-unclear",
        "a white logo on a clear ground",
        logo("white"),
        (HELLO,),
        logo("#ddd"),
        "is white",
        BOOK,
    ),
    Defect(
        "emphasis-lost",
        "a style sheet sets a whole Markdown page in one face",
        lambda s: s.css(".prose span { font-family: var(--text) }"),
        (HELLO,),
        lambda s: s.css(".prose .italic { font-family: var(--bold) }"),
        '"not"',
        BOOK,
    ),
    Defect(
        "heading-orphan",
        "a page ends with a heading",
        page_ends_after(3),
        (HELLO,),
        page_ends_after(2),
        '"Thanks"',
        BOOK,
        "warning",
    ),
]
