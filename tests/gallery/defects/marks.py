"""What must be seen, and what must not be there."""

from pikepdf import Dictionary, Name

from gallery.defects.crosswords import ANSWER, BLACK, PUZZLE, square
from gallery.defects.layout import entry
from gallery.harness import ANSWERS, PUZZLES, Defect
from gallery.specimen import book
from gridpress.checks.kinds import read_grids
from gridpress.checks.model.boxes import Box

FIRST, SECOND, THIRD = PUZZLES
HOW_TO_PLAY = 3
BANDS = book(top='answers = "band"')
FREE = Box(100, 100, 172, 172)  # an inch of the copyright page
SHAPED = book(
    themes=[{"title": "Farm", "shape": "cross", "message": "Make hay"}, "Garden", "Music"],
    top="tick_boxes = true",
    contract="words = 12",
)
EACH_LETTER = "transform-box: fill-box; transform-origin: center"


def css(rules):
    return lambda specimen: specimen.css(rules)


def grid_box(specimen, page):
    return read_grids(specimen.page(page), specimen.book.job).grids[0].box


def rule(page, place, paint="0 G 1 w"):
    """A line across the middle of a box, and a little beyond it."""

    def spoil(specimen):
        left, _, right, _ = box = place(specimen)
        y = box.centre[1] + 0.5
        return specimen.draw(page, f"{paint} {left - 3} {y} m {right + 3} {y} l S")

    return spoil


def blot(page, place):
    def spoil(specimen):
        x, y = place(specimen)
        return specimen.draw(page, f"0 G 1 J 5 w {x} {y} m {x + 0.1} {y} l S")

    return spoil


def shading(specimen):
    ramp = Dictionary(FunctionType=2, Domain=[0, 1], C0=[0], C1=[1], N=1)
    grey = Dictionary(
        ShadingType=2, ColorSpace=Name.DeviceGray, Coords=[100, 0, 172, 0], Function=ramp
    )
    return specimen.draw(2, "100 100 72 72 re W n /Ramp sh", Shading={"Ramp": grey})


def annotated(**entries):
    def add(pdf):
        note = Dictionary(Type=Name.Annot, Rect=[200, 400, 260, 460], C=[0], **entries)
        pdf.pages[FIRST - 1].Annots = [pdf.make_indirect(note)]

    return lambda specimen: specimen.edit(add)


def without_sources(spoil):
    return lambda specimen: spoil(specimen).asked(expected=None)


DEFECTS = [
    Defect(
        "type-tiny",
        "the letters of grids and answers are 3 pt and 2 pt",
        css(".wordsearch-page .grid text{font-size:3pt} .solved text{font-size:2pt}"),
        [HOW_TO_PLAY, *PUZZLES, ANSWERS],
    ),
    Defect(
        "type-tiny",
        "captions are 5 pt",
        css(".caption { font-size: 5pt }"),
        [ANSWERS],
        css(".caption { font-size: 6pt }"),
    ),
    Defect(
        "type-tiny",
        "a crossword's numbers are 4 pt",
        css(".crossword .number { font-size: 4px }"),
        [PUZZLE],
        css(".crossword .number { font-size: 5px }"),
        book=BLACK,
    ),
    Defect(
        "grid-letter-turned",
        "a row is mirrored",
        css(f"#page-5 .grid text:nth-of-type(3) {{ {EACH_LETTER}; scale: -1 1 }}"),
        [FIRST],
        css(".grid text { rotate: 0.01deg }"),
    ),
    Defect(
        "grid-letter-turned",
        "a grid is upside down",
        css("#page-6 .grid { rotate: 180deg }"),
        [SECOND],
    ),
    Defect(
        "grid-letter-turned",
        "the letters of a crossword's answer are flipped",
        css(f".solved .letters {{ {EACH_LETTER}; scale: 1 -1 }}"),
        [ANSWER],
        book=BLACK,
    ),
    Defect(
        "mark-invisible",
        "the key is too pale",
        css(".outline{stroke:#f8f8f8}"),
        [HOW_TO_PLAY, ANSWERS],
        css(".outline { stroke: #bbb }"),
        says="differs from its background",
    ),
    Defect(
        "mark-invisible",
        "the key's outlines are hairlines",
        css(".tile .outline { stroke-width: 0.1 }"),
        [ANSWERS],
        css(".outline { stroke-width: 0.4 }"),
        says="thick",
    ),
    Defect(
        "mark-invisible",
        "the key's outlines are all but transparent",
        css(".tile .outline, .tile .tint { stroke-opacity: 0.04 }"),
        [ANSWERS],
        says="faded",
    ),
    Defect(
        "mark-invisible",
        "the key's bands are too pale",
        css(".tile .band { stroke: #f6f6f6 }"),
        [ANSWERS],
        css(".band { stroke: #e4e4e4 }"),
        book=BANDS,
    ),
    Defect(
        "mark-invisible",
        "the key's bands are the grey of their panel",
        css(".tile .frame { fill: #ccc } .tile .band { stroke: #ccc }"),
        [ANSWERS],
        book=BANDS,
    ),
    Defect(
        "mark-invisible",
        "a crossword's lines are white",
        css(".board rect,.board path,.board line{stroke:#fff!important}"),
        [PUZZLE],
        css(".crossword .squares { stroke: #555 }"),
        book=BLACK,
    ),
    Defect(
        "mark-invisible",
        "a crossword's circles are white",
        css(".board circle { stroke: #fff }"),
        [PUZZLE],
        book=BLACK,
        says="circle",
    ),
    Defect(
        "mark-invisible",
        "one line of a crossword is painted out",
        lambda s: s.cover(PUZZLE, (b := square(s, 2, 2).grown(1))._replace(left=b.right - 3)),
        [PUZZLE],
        book=BLACK,
        says="covered",
    ),
    Defect(
        "mark-invisible",
        "a shape has no outline",
        css("#page-5 .shape { display: none }"),
        [FIRST],
        css(".frame, .shape { stroke: none; fill: #e8e8e8 }"),
        book=SHAPED,
        says="is missing",
    ),
    Defect(
        "mark-invisible",
        "a frame is left out",
        css("#page-6 rect { display: none }"),
        [SECOND],
        severity="warning",
    ),
    Defect(
        "mark-invisible",
        "a frame is white",
        css("#page-6 rect { stroke: #fff !important }"),
        [SECOND],
    ),
    Defect(
        "mark-invisible",
        "tick boxes are too pale",
        css(".ticked li::before { border-color: #eee }"),
        PUZZLES,
        book=SHAPED,
        says="tick box",
    ),
    Defect(
        "mark-invisible",
        "a message's blanks are white",
        css(".blanks path { stroke: #fff }"),
        [FIRST],
        book=SHAPED,
        says="blank",
    ),
    Defect(
        "mark-on-letter",
        "a shape's outline cuts its corner letters",
        css(f"#page-5 .shape {{ {EACH_LETTER}; scale: 0.93 }}"),
        [FIRST],
        css(".shape { stroke-width: 3 }"),
        book=SHAPED,
    ),
    Defect(
        "mark-on-letter",
        "outlines are shifted onto their own letters",
        css(".tile .outline { translate: 0 4px }"),
        [ANSWERS],
    ),
    Defect(
        "mark-on-letter",
        "a crossword's lines are so heavy that they reach its numbers",
        css(".board .squares { stroke-width: 9 }"),
        [PUZZLE],
        book=BLACK,
    ),
    Defect(
        "mark-stray",
        "a rule crosses a grid",
        rule(FIRST, lambda s: grid_box(s, FIRST)),
        [FIRST],
        css(
            ".grid { background: #eee; outline: 2pt dotted #000 } .words li { background: #ddd }"
            ".kicker { text-decoration: underline }"
            "footer::before { content: ''; position: absolute; left: 48%; width: 9pt; height: 9pt;"
            "border-radius: 50%; background: #000 }"
        ),
        says="lies on the grid",
    ),
    Defect(
        "mark-stray",
        "a rule crosses a grid, and the sources are not given",
        without_sources(rule(ANSWERS, lambda s: grid_box(s, ANSWERS))),
        [ANSWERS],
        lambda s: s.asked(expected=None),
    ),
    Defect(
        "mark-stray",
        "a white rule cuts an entry",
        rule(FIRST, lambda s: entry(s).box, "1 G"),
        [FIRST],
    ),
    Defect(
        "mark-stray",
        "a rule strikes out a clue",
        rule(PUZZLE, lambda s: s.page(PUZZLE).lines[-4].box),
        [PUZZLE],
        book=BLACK,
    ),
    Defect(
        "mark-stray",
        "a style sheet strikes out every clue",
        css(".clue .line { text-decoration: line-through }"),
        [PUZZLE],
        book=BLACK,
    ),
    Defect(
        "mark-stray",
        "a style sheet strikes out prose",
        css(".prose p { text-decoration: line-through }"),
        [HOW_TO_PLAY],
    ),
    Defect(
        "mark-stray",
        "a blot is in a crossword's square",
        blot(PUZZLE, lambda s: square(s, 2, 2).centre),
        [PUZZLE],
        book=BLACK,
    ),
    Defect(
        "mark-stray",
        "a picture is between a grid's letters",
        lambda s: s.paste(SECOND, Box(*(at := grid_box(s, SECOND)[:2]), *at).grown(4), (40, 40)),
        [SECOND],
        says="a picture lies on the grid",
    ),
    Defect(
        "mark-stray",
        "a box is in empty space",
        lambda s: s.cover(2, FREE, "0.5 g"),
        [2],
        lambda s: s.cover(2, FREE),
        says="not part of",
    ),
    Defect("mark-stray", "a rule is in empty space", rule(2, lambda s: FREE), [2]),
    Defect("mark-stray", "a picture is in empty space", lambda s: s.paste(2, FREE, (9, 9)), [2]),
    Defect("mark-stray", "a shading is in empty space", shading, [2], says="shading"),
    Defect("mark-stray", "a comment is drawn on a grid", annotated(Subtype=Name.Square), [FIRST]),
    Defect(
        "mark-stray",
        "a link draws a border on a grid",
        annotated(Subtype=Name.Link, Border=[0, 0, 2]),
        [FIRST],
        annotated(Subtype=Name.Link, Border=[0, 0, 0]),
        excused=["annotations"],
    ),
    Defect(
        "mark-stray",
        "a blot is in the margin, and the sources are not given",
        without_sources(blot(FIRST, lambda s: (20, 300))),
        [FIRST],
        severity="warning",
    ),
]
