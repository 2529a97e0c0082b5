"""Pictures that are lost, wrong, blurred or in the way, and emphasis that does not show."""

from gallery.harness import Defect
from gallery.specimen import book
from support.pictured import BALL, BEE, HILLS, MINE, OPENER, PICTURED


def defect(check, name, spoil, page, says, near_miss=None):
    return Defect(check, name, spoil, page, near_miss, says, book(**PICTURED))


def styled(page, rules):
    return lambda s: s.css(f"#page-{page} img {{ {rules} }}")


def rewritten(old, new, file="book.toml"):
    return lambda s: s.rewrite(file, old, new)


DEFECTS = [
    defect("text-missing", "a hidden picture", styled(BEE, "visibility: hidden"), {BEE}, "🐝"),
    defect("text-missing", "a mirrored picture", styled(HILLS, "scale: -1 1"), {HILLS}, "hill.svg"),
    defect("text-missing", "another emoji on the opener", rewritten("🦉", "🐧"), {OPENER}, "🐧"),
    defect("text-missing", "another flag in the trivia", rewritten("🇺🇸", "🇨🇦"), {HILLS}, "🇨🇦"),
    defect(
        "text-missing",
        "a line to write on has since been added",
        rewritten("A gift", "______\n\nA gift", "mine.md"),
        {MINE},
        "____",
    ),
    defect(
        "text-unordered",
        "a picture has since been taken out",
        rewritten(', picture = "ball.png"', ""),
        {BALL},
        "a picture is printed",
    ),
    defect(
        "picture-unclear",
        "an enlarged picture",
        styled(BALL, "scale: 1.35; transform-origin: bottom"),
        {BALL},
        "dpi; it needs 300",
        styled(BALL, "scale: 0.4"),
    ),
    defect("picture-unclear", "a tiny picture", styled(BEE, "scale: 0.25"), {BEE}, "in across"),
    defect(
        "picture-overlap",
        "a picture under the grid's corner",
        styled(BALL, "position: relative; top: 60pt; z-index: -1"),
        {BALL},
        "overlaps the grid",
        styled(BALL, "position: relative; top: 3pt"),
    ),
    defect(
        "emphasis-lost",
        "a style sheet sets italics upright",
        lambda s: s.css(".trivia .italic { font-family: var(--text) }"),
        {BEE},
        "all dance",
        lambda s: s.css(".trivia .italic { font-family: var(--bold) }"),
    ),
]
