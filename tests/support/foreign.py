"""Word searches laid out as other programs lay them out, with what a right reading finds."""

import textwrap
import unicodedata
from dataclasses import dataclass
from random import Random

from pdfminer.fontmetrics import FONT_METRICS

from support.drawn import drawn_pdf, standard_font
from support.oracle import DIRECTIONS, brute_force

FONTS = {"F1": "Helvetica", "F2": "Courier", "F3": "Helvetica-Bold", "F4": "Times-Roman"}


def letters_of(entry):
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", entry.upper())))


@dataclass(frozen=True)
class Puzzle:
    rows: tuple[str, ...]
    entries: tuple[str, ...]
    places: tuple[tuple[tuple[int, int], ...], ...]

    def found(self, times):
        """The entries that the oracle finds that often: 0, 1, or 2 for more."""
        counts = ((entry, len(brute_force(self.rows, letters_of(entry)))) for entry in self.entries)
        return {letters_of(entry) for entry, count in counts if min(count, 2) == times}


def make_puzzle(entries, size=(12, 12), seed=0, missing=(), twice=()):
    random, (height, width), cells, places = Random(seed), size, {}, []
    laid = [letters_of(entry) for entry in (*entries, *twice) if entry not in missing]
    for word in sorted(laid, key=len, reverse=True):
        for _ in range(20_000):
            (down, across), row = random.choice(DIRECTIONS), random.randrange(height)
            column = random.randrange(width)
            place = tuple((row + down * n, column + across * n) for n in range(len(word)))
            inside = 0 <= place[-1][0] < height and 0 <= place[-1][1] < width
            free = all(cells.get(at, sign) == sign for at, sign in zip(place, word, strict=True))
            if inside and free and place not in places:
                break
        else:
            raise ValueError(f"no room for {word}")
        cells |= zip(place, word, strict=True)
        places.append(place)
    rows = tuple(
        "".join(cells.get((r, c)) or random.choice("ABCDEGHILMNOPRSTUWY") for c in range(width))
        for r in range(height)
    )
    return Puzzle(rows, tuple(entries), tuple(places))


class Canvas:
    """One page, with y running down. Every method returns the canvas."""

    def __init__(self):
        self.content = ""

    def text(self, text, x, y, size=11, font="F1", align=0.0, colour="0 g"):
        """`align` is 0 for flush left, 0.5 for centred and 1 for flush right."""
        widths = FONT_METRICS[FONTS[font]][1]
        x -= align * size * sum(widths.get(sign, 556) for sign in text) / 1000
        shown = text.encode("cp1252").hex()
        self.content += f"{colour} BT /{font} {size} Tf {x:.2f} {792 - y:.2f} Td <{shown}> Tj ET "
        return self

    def grid(self, puzzle, x, y, cell=22, font="F1", align=0.5, case=str.upper, solved=""):
        """`solved` is "lines", "colour", "bold", "tint", "dots" or "bare"."""
        used = {at for place in puzzle.places for at in place}

        def middle(row, column):
            return x + (column + 0.5) * cell, 792 - y - (row + 0.5) * cell

        for place in puzzle.places if solved == "lines" else ():
            line = "{} {} m {} {} l".format(*middle(*place[0]), *middle(*place[-1]))
            self.content += f"q 0.85 G 1 J {0.7 * cell} w {line} S Q "
        for row, letters in enumerate(puzzle.rows):
            for column, letter in enumerate(case(letters)):
                on, (across, up) = (row, column) in used, middle(row, column)
                if solved == "tint" and on:
                    square = f"{across - cell / 2} {up - cell / 2} {cell} {cell} re"
                    self.content += f"1 1 0.5 rg {square} f "
                letter = letter if on else {"dots": ".", "bare": " "}.get(solved, letter)
                face = "F3" if on and solved == "bold" else font
                ink = "0.8 0 0 rg" if on and solved == "colour" else "0 g"
                left = across - (0.5 - align) * 0.5 * cell
                self.text(letter, left, 792 - up + 0.21 * cell, 0.6 * cell, face, align, ink)
        return self

    def lines(self, texts, x, y, size=11, leading=1.4, **style):
        for index, text in enumerate(texts):
            self.text(text, x, y + index * leading * size, size, **style)
        return self

    def columns(self, texts, x, y, count=3, width=150, by_rows=False, **style):
        rows = -(-len(texts) // count)
        for n in range(count):
            column = texts[n::count] if by_rows else texts[n * rows : (n + 1) * rows]
            self.lines(column, x + n * width, y, **style)
        return self

    def run_on(self, texts, x, y, separator=", ", characters=60, lead="", **style):
        lines = textwrap.wrap(lead + separator.join(texts), characters, break_on_hyphens=False)
        return self.lines(lines, x, y, **style)


def save(path, *canvases):
    def with_fonts(pdf, page):
        for key, name in FONTS.items():
            page.Resources.Font[f"/{key}"] = standard_font(name)

    return drawn_pdf(path, *(canvas.content for canvas in canvases), edit=with_fonts)
