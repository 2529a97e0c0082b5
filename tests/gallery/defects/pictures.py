"""Pictures that are lost, wrong, blurred or in the way, and emphasis that does not show."""

from gallery.harness import Defect
from gallery.specimen import book
from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.pictured import BALL, BEE, HILLS, MINE, OPENER, PICTURED, ball, disc


def defect(check, name, spoil, page, says, near_miss=None):
    return Defect(check, name, spoil, page, near_miss, says, book(**PICTURED))


def styled(page, rules):
    return lambda s: s.css(f"#page-{page} img {{ {rules} }}")


def rewritten(old, new, file="book.toml"):
    return lambda s: s.rewrite(file, old, new)


def replaced(picture, also=None):
    def spoil(s):
        (s.folder / "ball.png").write_bytes(picture)
        return (also(s) if also else s).reprint()

    return spoil


def frozen(s):
    freeze_book(load_source(s.folder, Options()))
    return s


def in_markdown(picture):
    def spoil(s):
        (s.folder / "logo.png").write_bytes(picture)
        return s.append("mine.md", "![A logo](logo.png)").reprint()

    return spoil


RED_ON_GREEN, SPECK = disc("#008200", "red"), disc("black", across=24)
MAZE = book(
    themes=0,
    section='puzzles = [{ kind = "maze", start = "ball.png" }]',
    files={"ball.png": ball()},
)

DEFECTS = [
    defect(
        "picture-unclear",
        "red and green turn into one grey",
        replaced(RED_ON_GREEN),
        {BALL},
        "turns flat",
        replaced(disc("#00d000", "red")),
    ),
    defect(
        "picture-unclear",
        "the same on a Markdown page",
        in_markdown(RED_ON_GREEN),
        {MINE},
        "turns flat",
        in_markdown(disc("red", "red")),
    ),
    Defect(
        "picture-unclear",
        "the same in a frozen book",
        replaced(RED_ON_GREEN, frozen),
        {BALL},
        replaced(RED_ON_GREEN, rewritten("format = 1", 'format = 1\nink = "colour"')),
        "turns flat",
        book(**PICTURED),
    ),
    defect(
        "picture-unclear",
        "a speck on a white ground",
        replaced(SPECK),
        {BALL},
        "speck",
        replaced(disc("black", across=200)),
    ),
    defect(
        "picture-unclear",
        "an icon on a Markdown page",
        in_markdown(ball(32)),
        {MINE},
        "speck",
        in_markdown(ball(80)),
    ),
    Defect("maze-picture", "a speck at the start", replaced(SPECK), {5}, says="speck", book=MAZE),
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
