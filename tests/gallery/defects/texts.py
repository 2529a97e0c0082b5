"""Books that lack a text of their sources, or have one that the sources lack."""

import io
from collections import Counter

from PIL import Image

from gallery.harness import Defect
from gallery.specimen import book
from gridpress.checks.model.boxes import around


def png(dark):
    picture, saved = Image.new("L", (600, 400), 255), io.BytesIO()
    picture.paste(0, dark)
    picture.save(saved, "PNG")
    return saved.getvalue()


def repaint(s):
    (s.folder / "art.png").write_bytes(png((300, 0, 600, 400)))


WELCOME = """# Welcome

First paragraph, from the café.

Second paragraph with the *safety* notice.

1. Find a pencil.
2. See [our site](https://example.org).

![A flag](art.png)
"""
WORDY = book(
    themes=[{"title": "Garden", "trivia": "Bees dance. Cats nap.", "message": "Well done"}],
    top='subtitle = "For rainy days"\npublisher = "Small Press"\nisbn = "978-0-306-40615-7"\n'
    'year = 2026\nfront_pages = ["p.md"]\nback_pages = ["end.md"]',
    contract="words = 12",
    section='intro = "Start here."',
    files={"p.md": WELCOME, "end.md": "Thank you.\n\nGoodbye.\n", "art.png": png((0, 0, 300, 400))},
)
TITLE, COPYRIGHT, PROSE, RULES, CONTENTS, OPENER, PUZZLE, ANSWER, END = 1, 2, 3, 4, 5, 7, 8, 10, 11
AUTHOR = '{% if author %}<p class="author"'


def lacks(name, spoil, page, says, **more):
    return Defect("text-missing", name, spoil, page, says=says, book=WORDY, **more)


def stale(file, old, new, page):
    name = f"{old!r} has since become {new!r}"
    return lacks(name, lambda s: s.rewrite(file, old, new), page, "is not printed")


def extra(name, spoil, page, says, **more):
    return Defect("text-unordered", name, spoil, page, says=says, book=WORDY, **more)


def cut(file, old, page, says):
    return extra(f"{old!r} has since been cut", lambda s: s.rewrite(file, old, ""), page, says)


def stamp_corner(s):
    letters = [glyph for glyph in s.page(5).glyphs if glyph.text.isupper()]
    size = Counter(glyph.size for glyph in letters).most_common(1)[0][0]
    grid = around(glyph.box for glyph in letters if glyph.size == size)
    s.stamp(5, "Sample", grid.left + 10, grid.bottom - 20)


DEFECTS = [
    stale("book.toml", "Small Book", "Small Books", {TITLE, COPYRIGHT}),
    stale("book.toml", '"Gridpress"', '"Grid Press"', {TITLE, COPYRIGHT}),
    stale("book.toml", "rainy days", "Rainy Days", {TITLE}),
    stale("book.toml", "2026", "2027", {COPYRIGHT}),
    stale("book.toml", "978-0-306-40615-7", "978-0-306-40616-4", {COPYRIGHT}),
    stale("book.toml", "Cats nap.", "Cats nap!", {PUZZLE}),
    stale("book.toml", "Well done", "Well, done", {ANSWER}),
    stale("book.toml", "Start here", "Begin here", {OPENER}),
    stale("p.md", "café", "cafe", {PROSE}),
    stale("p.md", "example.org", "example.com", {PROSE}),
    stale("end.md", "Goodbye.", "Goodbye.\n\nCome again.", {END}),
    lacks("a picture has since been changed", repaint, {PROSE}, "art.png"),
    lacks(
        "two paragraphs have since changed places",
        lambda s: s.rewrite("end.md", "Thank you.\n\nGoodbye.", "Goodbye.\n\nThank you."),
        {END},
        "out of its order",
    ),
    lacks(
        "a style hides the author, the publisher and a paragraph",
        lambda s: s.css(
            ".prose p:nth-of-type(2){display:none} .author{display:none} "
            ".copyright-page p:nth-child(4){display:none}"
        ),
        {TITLE, COPYRIGHT, PROSE, RULES, END},
        'the author "Gridpress"',
        near_miss=lambda s: s.css(
            "h1, .kicker, .author { text-transform: uppercase } .trivia { letter-spacing: 0.15em }"
            ".subtitle { width: 4em; margin: auto } .subtitle .line { white-space: normal }"
        ),
    ),
    lacks(
        "the trivia and a picture are mirrored, the subtitle and the intro upside down",
        lambda s: s.css(
            ".trivia, img { transform: scaleX(-1) } .subtitle { transform: scaleY(-1) }"
            ".intro { transform: rotate(180deg) }"
        ),
        {TITLE, PROSE, OPENER, PUZZLE},
        "mirrored",
    ),
    lacks(
        "a folio is mirrored",
        lambda s: s.css(f"#page-{PUZZLE} .folio {{ transform: scaleY(-1) }}"),
        {PUZZLE},
        "mirrored",
    ),
    lacks(
        "the book's own template leaves the author out",
        lambda s: s.template("title.html", AUTHOR, AUTHOR.replace("if author", "if false")),
        {TITLE},
        'the author "Gridpress"',
        severity="warning",
    ),
    lacks(
        "a style hides the trivia, and the book's own template is of another page",
        lambda s: s.append("style.css", ".trivia { display: none }").template(
            "title.html", AUTHOR, AUTHOR
        ),
        {PUZZLE},
        "the trivia",
    ),
    cut("book.toml", " Cats nap.", {PUZZLE}, "Cats nap."),
    cut("book.toml", 'isbn = "978-0-306-40615-7"', {COPYRIGHT}, "ISBN"),
    cut("book.toml", 'intro = "Start here."', {OPENER}, "Part One"),
    cut("book.toml", 'back_pages = ["end.md"]', {END}, "Thank you."),
    cut("p.md", "First paragraph, from the café.", {PROSE}, "café"),
    cut("p.md", "![A flag](art.png)", {PROSE}, "a picture"),
    Defect(
        "text-unordered",
        "a word is stamped in the empty corner of a shaped grid",
        stamp_corner,
        {5},
        near_miss=lambda s: s.css('.prose .line::after { content: "*" }'),
        says="Sample",
        book=book(themes=[{"title": "Farm", "shape": "heart"}], contract="words = 12"),
    ),
    extra(
        "a word is stamped on the contents",
        lambda s: s.stamp(CONTENTS, "Sample", 200, 600),
        {CONTENTS},
        "Sample",
        near_miss=lambda s: s.append(
            "style.css", '.author::before { content: "by\\a0" } .trivia::after { content: "*" }'
        ).template("copyright.html", "{% endblock %}", "<p>A gift &amp; more</p>{% endblock %}"),
    ),
]
