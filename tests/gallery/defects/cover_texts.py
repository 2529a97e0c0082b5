"""Covers whose lettering is lost, or is not the book's any more."""

from gallery.harness import Defect
from gallery.specimen import book
from gridpress.pipeline.expectations import expected_cover
from support.books import prepared
from support.covers import cover_of
from support.pictured import HILL

BACK = '[cover]\nback_text = "A puzzle for a **rainy** day."'
TOP = 'trim = "5x8"\nsubtitle = "For the pocket"'
# A maze's cover is a few lines, where a field of letters takes seconds to draw and to read.
BOOK = book(top=TOP, themes=0, section='puzzles = [{ kind = "maze" }]', end=BACK)
WITH_ART = book(
    top=TOP,
    themes=0,
    section='puzzles = [{ kind = "maze" }]',
    end='[cover]\nart = "hill.svg"\nart_fit = "whole"',
    files={"hill.svg": HILL},
)


def covered(css="", then=("", "")):
    """A cover is made, and `then` book.toml changes, with the interior printed again."""

    def spoil(s):
        if css:
            s.append("style.css", css)
        made = cover_of(s.folder, s.sound.pages, spine=0.02)
        if any(then):
            s.rewrite("book.toml", *then).reprint()
        s.asked(cover=expected_cover(made.pdf, prepared(s.folder).draft))

    return spoil


def defect(check, name, spoil, says, near_miss=None, on=BOOK):
    return Defect(check, name, spoil, None, near_miss, says, on)


DEFECTS = [
    defect(
        "cover-text",
        "the title has been shortened",
        covered(then=("Small Book", "Small")),
        "does not have the title",
        covered(then=("**rainy**", "*rainy*")),
    ),
    defect(
        "cover-text",
        "the subtitle has been taken out",
        covered(then=('subtitle = "For the pocket"', "")),
        "sources do not",
    ),
    defect("cover-text", "the back's text has changed", covered(then=("rainy", "wet")), "back's"),
    defect(
        "cover-text", "the author is hidden", covered(".foot .name { display: none }"), "the author"
    ),
    defect(
        "cover-text-visible",
        "the title has the colour of its panel",
        covered(".front .name { color: #f0e8d8 }"),
        "too like its ground",
        covered(".front .name { color: #b05030 }"),
    ),
    defect(
        "cover-text-visible",
        "a panel lies on the author",
        covered(".ground { z-index: 2 }"),
        "covered",
    ),
    defect(
        "cover-text-visible",
        "the subtitle lies on the title",
        covered(".front .tagline { margin-top: -45pt }"),
        "runs into",
        covered(".front .tagline { margin-top: -8pt }"),
    ),
    defect(
        "cover-art",
        "the title has been moved onto the art",
        covered(".panel.front { margin-top: 150pt }"),
        "lies on its art",
        covered(".panel.front { margin-top: -4pt }"),
        WITH_ART,
    ),
    defect(
        "cover-art", "it is hidden", covered("image { display: none }"), "not have", on=WITH_ART
    ),
    defect(
        "cover-art",
        "it has been moved over the edge",
        covered("image { transform: translateX(120px) }"),
        "cut off",
        on=WITH_ART,
    ),
    defect(
        "cover-stale",
        "the layout has changed",
        covered(then=("[cover]", '[cover]\nlayout = "banner"')),
        "layout",
        covered(then=("[cover]", '[cover]\nlayout = "panel"')),
    ),
]
