"""What a book's own style sheet does by taste: colours, grounds, spacing and page numbers."""

from gallery.defects.wordsearch_styles import CLUES, FACING, PASSAGE, one
from gallery.harness import Defect
from gallery.specimen import book
from gallery.wordsearches import MEDIUM, PUZZLE
from gridpress.render.text.faces import packaged_face
from support.books import POOLS
from support.lists import CLUES as CLUED
from support.lists import clued

MASKS = one("no-vowels", contract="words = 4")
KINDS = book(
    themes=0,
    contract="words = 6\nrepeat_words = true",
    pools=POOLS,
    files={"pools/part-one/garden.csv": clued(CLUED)},
    section="""puzzles = [
      { kind = "sudoku", size = 6, difficulty = "easy" },
      { kind = "maze", size = 9, difficulty = "easy" },
      { kind = "scramble", title = "Garden", message = "Sow" },
      { kind = "crisscross", title = "Garden" },
    ]""",
    end='[[waiver]]\ncheck = "title-repeated"\nreason = "The two share a word list."',
)
SUDOKU, MAZE, SCRAMBLE, CRISS_CROSS = 6, 7, 8, 9
EXAMPLE, MAZE_ANSWER = 3, 10


def css(rules):
    return rules and (lambda s: s.css(rules))


def styled(check, name, rules, page, says, near_miss=None, book=MEDIUM, **rest):
    return Defect(check, name, css(rules), page, css(near_miss), says, book, **rest)


def striped(selector, colour):
    stripes = f"repeating-linear-gradient(45deg, #fff 0 3px, {colour} 3px 5px)"
    return f"#page-{PUZZLE} {selector} {{ background: {stripes} }}"


def bar_before(gap):
    place = f"position: absolute; left: -{gap}pt; top: 28%; height: 42%"
    bar = f"content: ''; {place}; border-left: 1.5pt solid"
    return f".words li {{ position: relative }} .words li::after {{ {bar} }}"


def after_folio(text):
    return f'.folio::before {{ content: "– " }} .folio::after {{ content: "{text} –" }}'


def own_font(weight):
    def spoil(s):
        (s.folder / "own.ttf").write_bytes(packaged_face("Nunito", weight).data)
        s.rewrite("book.toml", "format = 1", 'format = 1\nfont = "own.ttf"').reprint()

    return spoil


DEFECTS = [
    Defect(
        "passage-bold",
        "the book's own font is as heavy as the bold",
        own_font(800),
        (PUZZLE,),
        own_font(400),
        "do not stand out",
        PASSAGE,
    ),
    styled(
        "space-dark",
        "tick boxes are filled in",
        ".ticked li::before { background: #000 }",
        (6,),
        "100% black",
        ".ticked li::before { background: #ddd }",
        FACING,
    ),
    styled(
        "text-pale",
        "a list in light grey",
        ".words { color: #bbb }",
        (PUZZLE,),
        "27% of black",
        ".words { color: #888 } .title { background: #333; color: #fff }",
        severity="warning",
    ),
    styled(
        "text-pale",
        "a list that is mostly transparent",
        ".words { opacity: 0.3 }",
        (PUZZLE,),
        "of black",
        severity="warning",
    ),
    styled(
        "text-pale",
        "a black list on a dark panel",
        ".words { background: #484848 }",
        (PUZZLE,),
        "28% of black",
        ".words { background: #aaa }",
        severity="warning",
    ),
    styled(
        "text-on-pattern",
        "stripes behind a grid",
        striped(".grid", "#000"),
        (PUZZLE,),
        "text in the grid",
        striped(".grid", "#ddd"),
    ),
    styled("text-on-pattern", "stripes behind a list", striped(".words", "#222"), (PUZZLE,), '"'),
    styled(
        "text-cramped",
        "words without spaces",
        ".prose { word-spacing: -0.2em }",
        (3,),
        "words",
        ".prose { word-spacing: -0.05em; letter-spacing: -0.02em }",
    ),
    Defect(
        "text-cramped",
        "letters that run together",
        css(".words { letter-spacing: -0.12em }"),
        (PUZZLE,),
        lambda s: s.rewrite("book.toml", "Small Book", "YAWATA AVAVAVA").reprint(),
        "letters",
        MEDIUM,
    ),
    styled(
        "blanks-joined",
        "clues are underlined",
        ".word-clues p { text-decoration: underline }",
        (PUZZLE,),
        "a line runs",
        ".word-clues p { border-bottom: 1px solid #000 }",
        CLUES,
    ),
    styled(
        "blanks-joined",
        "words without vowels are underlined",
        ".words { text-decoration: underline }",
        (PUZZLE,),
        "a line runs",
        ".list-label { text-decoration: underline }",
        MASKS,
    ),
    styled(
        "blanks-joined",
        "two missing vowels make one blank",
        ".words { letter-spacing: 0 !important }",
        (PUZZLE,),
        "touch",
        book=MASKS,
    ),
    styled(
        "space-dark",
        "a scramble's rings are black",
        ".scramble .letter-ring { fill: #000 }",
        (SCRAMBLE,),
        "100% black",
        ".scramble .letter-ring { fill: #bbb }",
        KINDS,
    ),
    styled(
        "space-dark",
        "a criss-cross's squares are dark",
        ".crossword .squares { fill: #555 }",
        (CRISS_CROSS,),
        "67% black",
        f"#page-{CRISS_CROSS} {{ background: #e8e8e8 }}",
        KINDS,
    ),
    styled(
        "space-dark",
        "a sudoku is on a dark ground",
        f"#page-{SUDOKU} .sudoku {{ background: #666 }}",
        (SUDOKU,),
        "60% black",
        ".sudoku { background: #eee }",
        KINDS,
    ),
    styled(
        "space-dark",
        "a word search is white on black",
        f"#page-{PUZZLE} .grid {{ background: #000 }} #page-{PUZZLE} .grid text {{ fill: #fff }}",
        (PUZZLE,),
        "100% black",
        ".grid { background: #eee }",
    ),
    styled(
        "text-shrunk",
        "a word search's letters are lost in their cells",
        f"#page-{PUZZLE} .grid text {{ font-size: 7px }}",
        (PUZZLE,),
        "in cells of",
        f"#page-{PUZZLE} .grid text {{ font-size: 16px }}",
    ),
    styled(
        "text-shrunk",
        "a sudoku's digits are lost in their cells",
        f"#page-{SUDOKU} .sudoku text {{ font-size: 7px }}",
        (SUDOKU,),
        "in cells of",
        book=KINDS,
    ),
    styled(
        "mark-invisible",
        "a maze's arrows are all but white",
        ".maze .arrow { fill: #eee }",
        (EXAMPLE, MAZE, MAZE_ANSWER),
        "an arrow",
        ".maze .arrow { fill: #999 }",
        KINDS,
    ),
    styled(
        "maze-ink",
        "the answer's line looks like a wall",
        ".maze .route { stroke: #000; stroke-width: 1.5 }",
        (EXAMPLE, MAZE_ANSWER),
        "looks like a wall",
        ".maze .route { stroke: #000 }",
        KINDS,
    ),
    styled(
        "mark-stray",
        "a highlight ends halfway up its words",
        ".passage .bold { position: relative } .passage .bold::before { content: ''; "
        "position: absolute; inset: 55% 0 0; background: #666; z-index: -1 }",
        (PUZZLE,),
        "lies on",
        ".passage .bold { background: #ddd }",
        PASSAGE,
    ),
    styled(
        "mark-stray",
        "a bar before each entry reads as an I",
        bar_before(2),
        (PUZZLE,),
        "lies on",
        bar_before(8),
    ),
    styled(
        "folio-sequence",
        "a decorated number is wrong",
        after_folio("0"),
        3,
        "should carry 3",
        after_folio(""),
        KINDS,
    ),
    styled(
        "folio-sequence",
        "numbers are neither outside nor in the middle",
        ".folio { position: absolute; left: 38% }",
        3,
        "not on the",
        ".folio { position: absolute; left: 48%; bottom: 0 } .folio::before { content: 'Page ' }",
    ),
    styled(
        "text-invisible",
        "a black number on a black disc",
        ".folio { background: #000; border-radius: 50%; padding: 2pt 6pt }",
        3,
        "cannot be seen",
        ".folio { background: #000; color: #fff; border-radius: 50%; padding: 2pt 6pt }",
        KINDS,
    ),
    styled(
        "word-missing",
        "a whole passage is bold, with a word of one letter",
        ".passage .line > .text { font-family: var(--bold) } .passage p::after "
        "{ content: 'A'; font-family: var(--bold) }",
        (PUZZLE,),
        "not in the grid",
        book=PASSAGE,
    ),
]
