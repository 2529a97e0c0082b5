"""Small crosswords, written for the tests, in each format."""

import io
import json
import re

import puz
import pytest
from PIL import Image, ImageDraw

from gridpress.engine.kinds.crossword.pictures import CellPicture
from gridpress.engine.problems import GridpressError
from gridpress.importers.crosswords.formats import ImportOptions, parse_crossword

ROWS = ("CAT", "O#O", "WAY")
CLUES = {
    "A1": ("Purring pet", "CAT"),
    "A3": ("Route", "WAY"),
    "D1": ("Dairy animal", "COW"),
    "D2": ("Plaything", "TOY"),
}
# The extensions of a .puz that has AR in its second cell and a circle in its last.
REBUS_AND_CIRCLE = {
    b"GRBS": bytes([0, 1, 0, 0, 0, 0, 0, 0, 0]),
    b"RTBL": b" 0:AR;",
    b"GEXT": bytes([0, 0, 0, 0, 0, 0, 0, 0, 0x80]),
}
# The grid is on lines 8 to 10 and the clues on 14 to 17. What is added starts on line 19.
XD = """## Metadata

Title: Ring
Author: Gridpress

## Grid

CAT
O#O
WAY

## Clues

A1. Purring pet ~ CAT
A3. Route ~ WAY
D1. Dairy animal ~ COW
D2. Plaything ~ TOY

"""


def load(source, **options):
    if isinstance(source, dict):
        source = json.dumps(source)
    data = source if isinstance(source, bytes) else source.encode()
    return parse_crossword(data, "p", ImportOptions(**options))


def read(source, **options):
    return load(source, **options).puzzle


def warnings_of(source, **options):
    return "\n".join(map(str, load(source, **options).warnings))


def refusal(source, **options):
    with pytest.raises(GridpressError) as raised:
        load(source, **options)
    return raised.value


def decorated(*lines, rows=("S..", "...", "...")):
    """XD with decorations. The design grid is on lines 20 to 22, and `lines` start on 23."""
    return XD + "\n".join(["## Decorations", *rows, *lines, ""])


def letters(puzzle):
    signs = {"block": "#", "omitted": "_", "open": "?"}
    return tuple("".join(c.solution or signs[c.kind] for c in row) for row in puzzle.grid)


def clues(puzzle):
    return {f"{c.direction[0].upper()}{c.number}": c.markup for c in puzzle.clues}


def layers(puzzle):
    """The decorations of each cell that has any, as (kind, value, phase)."""
    return {
        at: [(each.kind, each.value, each.phase) for each in cell.design + cell.decorations]
        for at, cell in puzzle.cells()
        if cell.design + cell.decorations
    }


def png(image):
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def picture(colour="red", size=(4, 4)):
    """The value of a `data=` line."""
    return CellPicture("image/png", png(Image.new("RGBA", size, colour))).value


def puz_file(**fields):
    source = puz.Puzzle()
    source.width = source.height = 3
    source.title, source.author = "Ring", "Gridpress"
    source.solution, source.fill = "CATO.OWAY", "----.----"
    source.clues = [CLUES[label][0] for label in ("A1", "D1", "D2", "A3")]
    for name, value in fields.items():
        setattr(source, name, dict(value) if name == "extensions" else value)
    return source


def unsummed(source):
    """The bytes of a .puz with its checksums left blank, as some writers do."""
    data = source.tobytes()
    return bytes(2) + data[2:0x0E] + bytes(10) + data[0x18:]


def ipuz(**fields):
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Ring",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [list(row) for row in ROWS],
        "clues": {
            name: [[int(k[1]), text] for k, (text, _) in CLUES.items() if k[0] == name[0]]
            for name in ("Across", "Down")
        },
    } | fields


def board(columns, rows, side):
    """The newspaper's drawing, with its decoy in <defs>."""
    return (
        f'<svg viewBox="0 0 {6 + float(side) * columns:g} {6 + float(side) * rows:g}">'
        '<defs><path d="M9 9h7v7H9z"/></defs><g class="cells"><g data-index="0">'
        f'<path d="M3 3h{side}v{side}H3z" class="cell"/></g></g></svg>'
    )


def nyt(assets=(), **body):
    labels = {0: "1", 2: "2", 6: "3"}
    runs = {"A1": [0, 1, 2], "A3": [6, 7, 8], "D1": [0, 3, 6], "D2": [2, 5, 8]}
    cells = [
        {} if sign == "#" else {"type": 1, "answer": sign, "label": labels.get(at)}
        for at, sign in enumerate("".join(ROWS))
    ]
    items = [
        {
            "cells": runs[label],
            "direction": "Across" if label[0] == "A" else "Down",
            "label": label[1],
            "text": [{"plain": text}],
        }
        for label, (text, _) in CLUES.items()
    ]
    usual = {"dimensions": {"width": 3, "height": 3}, "board": board(3, 3, "1e1")}
    return {
        "constructors": ["Gridpress"],
        "copyright": "2026",
        "publicationDate": "2026-01-02",
        "assets": [{"uri": address} for address in assets],
        "body": [usual | {"cells": cells, "clues": items} | body],
    }


def overlay(dots, columns=3, rows=3, side=10, scale=2):
    """A transparent picture of a board, with a dot of the given colour in some cells."""
    image = Image.new("RGBA", ((6 + side * columns) * scale, (6 + side * rows) * scale))
    for (row, column), colour in dots.items():
        x, y = (3 + column * side) * scale, (3 + row * side) * scale
        ImageDraw.Draw(image).ellipse(
            (x + 2, y + 2, x + side * scale - 3, y + side * scale - 3), colour
        )
    return image


def described():
    """The same crossword as `every_kind`, with no warning: its pictures have their alt texts."""
    return every_kind().rstrip() + "\np. alt=A yellow disc.\nP. alt=A disc. after\n"


def every_kind():
    """A crossword with blocks, a bar, a note, and every drawn kind in both phases."""

    def shape(colour, box):
        image = Image.new("RGBA", (300, 300))
        ImageDraw.Draw(image).ellipse(box, colour)
        return CellPicture("image/png", png(image)).value

    return f"""## Metadata

Title: Corner
Author: Gridpress
Notes: Mind the bar

## Grid

#HOUR
VERSE
ANGEL
SCARY
TENS#

## Bars

.....
.....
.....
.|...
.....

## Clues

A1. Sixty minutes ~ HOUR
A5. Part of a song that comes between two choruses, and that hardly anyone knows by heart ~ VERSE
A6. Winged figure ~ ANGEL
A7. Grant of old films ~ CARY
A8. Cards below the jacks ~ TENS
D1. For that reason ~ HENCE
D2. Church instrument ~ ORGAN
D3. People with logins ~ USERS
D4. Depend (on) ~ RELY
D5. Like the ocean ~ VAST

## Decorations

H...b
...cs
.t.pC
..f.B
.P..I

c. mark=circle
s. mark=shaded
b. bg=#FFF3B0
t. text=★
p. data={shape("#3070D0", (60, 60, 240, 240))}
C. mark=circle after
B. bg=#FF9999 after
f. fg=#C00000 after
P. data={shape("#20A040", (40, 90, 260, 210))} after
H. text=H after
I. text=I after
I. alt=The black squares spell HI. after
"""


def sunday(side=21):
    """Clues of a newspaper's length: over 140 in a 21×21. Its letters spell nothing."""
    rows = [
        "".join(
            "#" if (2 * r + c) % 7 == 3 else "ABCDEHIKLMNOPRT"[(r * r + c) % 15]
            for c in range(side)
        )
        for r in range(side)
    ]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    starts = [
        ((at, run.start()) if way == "A" else (run.start(), at), way, run[0])
        for way, lines in (("A", rows), ("D", columns))
        for at, line in enumerate(lines)
        for run in re.finditer("[A-Z]{2,}", line)
    ]
    numbers = {cell: n for n, cell in enumerate(sorted({cell for cell, _, _ in starts}), 1)}
    words = [
        "Something",
        "that",
        "a",
        "solver",
        "might",
        "well",
        "find",
        "in",
        "the",
        "garden",
        "shed",
    ]
    listed = sorted((way, numbers[cell], answer) for cell, way, answer in starts)
    lines = [f"{way}{n}. {' '.join(words[: 2 + n % 6])} ~ {answer}" for way, n, answer in listed]
    return "\n".join(["## Metadata", "Title: Sunday", "## Grid", *rows, "## Clues", *lines, ""])
