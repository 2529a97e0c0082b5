"""What random alterations found (see test_alterations.py)."""

from gallery.defects.crosswords import BLACK, PUZZLE
from gallery.harness import CONTENTS, Defect

DEFECTS = [
    Defect(
        "mark-on-letter",
        "a crossword's bar is so heavy that it hides a number",
        lambda s: s.css(f"#page-{PUZZLE} .bars {{ stroke-width: 14 }}"),
        page=PUZZLE,
        near_miss=lambda s: s.css(f"#page-{PUZZLE} .bars {{ stroke-width: 4 }}"),
        says='touches "7"',
        book=BLACK,
    ),
    Defect(
        "text-missing",
        "a page number in the contents is mirrored",
        lambda s: s.css(".target { display: inline-block; scale: -1 1 }"),
        page=CONTENTS,
        says="turned",
    ),
]
