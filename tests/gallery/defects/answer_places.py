"""Answers after each section, and texts in a book's own words."""

from gallery.harness import Defect
from gallery.specimen import book
from support.books import POOLS

# Pages 5 and 6 are answered on 8, and page 9 on 10.
TWO_PARTS = {
    "themes": 2,
    "contract": "words = 8",
    "end": '[[section]]\ntitle = "Part Two"\nthemes = ["Farm"]',
    "files": {"pools/part-two/farm.txt": "\n".join(POOLS["Farm"])},
}
BY_SECTION = book(top='answers_after = "section"', **TWO_PARTS)
REWORDED = book(
    themes=2,
    contract="words = 8",
    end='[texts]\nmade_with = ""\nanswer_on_page = "Solved on p. {page}"',
)


def printed_with(s, old, new):
    """Print from changed sources, and verify against the unchanged ones."""
    return s.rewrite("book.toml", old, new).reprint().rewrite("book.toml", new, old)


DEFECTS = [
    Defect(
        "answer-place",
        "all the answers at the back",
        lambda s: printed_with(s, 'after = "section"', 'after = "book"'),
        (8,),
        near_miss=lambda s: s.rewrite("book.toml", 'after = "section"', 'after = "book"').reprint(),
        says="where the puzzles of its section end",
        book=BY_SECTION,
    ),
    Defect(
        "answer-place",
        "answers in the middle of the book",
        lambda s: s.rewrite("book.toml", 'after = "section"', 'after = "book"'),
        (8,),
        says="where the puzzles of the book end",
        book=BY_SECTION,
    ),
    Defect(
        "contents-page",
        "every section's answers on the first one's page",
        lambda s: s.template("contents.html", "item.first_answer", "1").asked(expected=None),
        (4,),
        near_miss=lambda s: s.asked(expected=None),
        says="it is on page 10",
        book=BY_SECTION,
    ),
    Defect(
        "answer-pointer",
        "a reworded pointer that leads astray, without the sources",
        lambda s: s.template("puzzle.html", "answer_pages[number]", "3").asked(expected=None),
        (5, 6),
        near_miss=lambda s: s.asked(expected=None),
        book=REWORDED,
    ),
    Defect(
        "answer-place",
        "a puzzle that faces its own answer",
        lambda s: s.fault(
            "gridpress.render.pages.page_plan._would_face_its_answer", lambda *_: False
        ),
        (7,),
        says="faces its puzzle",
        severity="warning",
        book=REWORDED,
    ),
    Defect(
        "text-unordered",
        "an imprint that was to be left out",
        lambda s: printed_with(s, 'made_with = ""', "# the usual imprint"),
        (2,),
        says="Made",
        book=REWORDED,
    ),
]
