"""Edits to a finished PDF. Pages count from 1, and places are points from the top left."""

from contextlib import contextmanager

import pikepdf
from pikepdf import Dictionary, Name, Operator

from gridpress.checks.model.boxes import Box
from gridpress.checks.reading.pdf.reader import open_pdf
from support.drawn import picture, standard_font


class Surgery:
    def __init__(self, pdf):
        self.pdf = pdf
        self.drawn_on = False

    # Looking

    def page(self, number):
        with open_pdf(self.pdf) as pdf:
            return pdf.page(number)

    def line(self, number, text):
        """The line that is this text, or else the first that has it."""
        lines = [line for line in self.page(number).lines if text in line.text]
        assert lines, f"page {number} has no {text!r}"
        return min(lines, key=lambda line: line.text != text)

    def glyphs(self, number, box):
        return [glyph for glyph in self.page(number).glyphs if Box(*box).holds(*glyph.box.centre)]

    # Whole pages

    @contextmanager
    def opened(self):
        with pikepdf.open(self.pdf, allow_overwriting_input=True) as pdf:
            yield pdf
            pdf.save()

    def edit(self, change):
        """`change` is given the pikepdf.Pdf."""
        with self.opened() as pdf:
            change(pdf)
        return self

    def drop(self, *numbers):
        with self.opened() as pdf:
            for number in sorted(numbers, reverse=True):
                del pdf.pages[number - 1]
        return self

    def swap(self, one, other):
        one, other = sorted((one - 1, other - 1))
        with self.opened() as pdf:
            first, last = pdf.pages[one], pdf.pages[other]
            del pdf.pages[other], pdf.pages[one]
            pdf.pages.insert(one, last)
            pdf.pages.insert(other, first)
        return self

    def splice(self, number, source, page=None):
        """Put a page of another book, or of the PDF at a path, in place of this one."""
        with pikepdf.open(getattr(source, "pdf", source)) as other, self.opened() as pdf:
            pdf.pages[number - 1] = other.pages[(page or number) - 1]
        return self

    def insert_blank(self, number, count=1):
        """The first of them becomes page `number`."""
        with self.opened() as pdf:
            boxes = {key: list(pdf.pages[0].mediabox) for key in ("MediaBox", "TrimBox")}
            for _ in range(count):
                blank = Dictionary(Type=Name.Page, Contents=pdf.make_stream(b""), **boxes)
                pdf.pages.insert(number - 1, pikepdf.Page(pdf.make_indirect(blank)))
        return self

    def blank(self, *numbers):
        with self.opened() as pdf:
            for number in numbers:
                pdf.pages[number - 1].Contents = pdf.make_stream(b"")
        return self

    def _wrap(self, number, before="", after="", **resources):
        with self.opened() as pdf:
            page = pdf.pages[number - 1]
            height = float(page.mediabox[3])
            before, after = (part.replace("{H}", f"{height}") for part in (before, after))
            page.contents_add(f"q {before}\n".encode("cp1252"), prepend=True)
            page.contents_add(f"\nQ q {after} Q".encode("cp1252"))
            page.contents_coalesce()
            for kind, entries in resources.items():
                for name, value in (entries(pdf) if callable(entries) else entries).items():
                    page.add_resource(value, Name(f"/{kind}"), Name(f"/{name}"))
        return self

    def shift(self, number, right=0, down=0):
        return self._wrap(number, f"1 0 0 1 {right} {-down} cm")

    def scale(self, number, factor):
        """About the middle of the page."""
        x, y = (side * (1 - factor) for side in self.page(number).box.centre)
        return self._wrap(number, f"{factor} 0 0 {factor} {x} {y} cm")

    def on_layer(self, number, make_layer):
        """`make_layer` is given the pikepdf.Pdf."""
        return self._wrap(
            number, "/OC /Layer BDC", "EMC", Properties=lambda pdf: {"Layer": make_layer(pdf)}
        )

    # Adding to a page

    def draw(self, number, content, under=False, **resources):
        """PDF operators, with y running down. A resource may be a function of the pikepdf.Pdf."""
        self.drawn_on = True
        content = f"q 1 0 0 -1 0 {{H}} cm {content} Q"
        return self._wrap(number, *((content, "") if under else ("", content)), **resources)

    def cover(self, number, box, paint="1 g", **options):
        """Paint a box, in white unless told otherwise."""
        left, top, right, bottom = box
        return self.draw(
            number, f"{paint} {left} {top} {right - left} {bottom - top} re f", **options
        )

    def stamp(self, number, text, x, y, size=12):
        """Text in Helvetica, which is not embedded."""
        content = f"BT /Stamp {size} Tf 1 0 0 -1 {x} {y} Tm <{text.encode('cp1252').hex()}> Tj ET"
        return self.draw(number, content, Font={"Stamp": standard_font()})

    def paste(self, number, box, pixels, colour=(128,)):
        """A picture of one colour."""
        left, top, right, bottom = box
        content = f"{right - left} 0 0 {top - bottom} {left} {bottom} cm /Pasted Do"
        return self.draw(
            number, content, XObject=lambda pdf: {"Pasted": picture(pdf, pixels, colour)}
        )

    # Single letters, as `page`, `line` and `glyphs` give them

    def erase(self, number, glyphs):
        """Take them out of the file, where `cover` would only hide them."""
        return self._reset(number, dict.fromkeys(glyphs))

    def move(self, number, glyphs, right=0, down=0):
        return self._reset(number, {glyph: (glyph.text, right, down) for glyph in glyphs})

    def retype(self, number, glyphs, text):
        """Each becomes a letter of `text`, centred where it was. The page must have that letter
        somewhere in the same font."""
        pairs = zip(glyphs, text, strict=True)
        return self._reset(number, {glyph: (letter, 0, 0) for glyph, letter in pairs})

    def _reset(self, number, changes):
        drawn = self.page(number).glyphs
        with self.opened() as pdf:
            page = pdf.pages[number - 1]
            program = [
                (list(i.operands), str(i.operator)) for i in pikepdf.parse_content_stream(page)
            ]
            codes = [part for step in program for part in _parts(*step) if isinstance(part, bytes)]
            assert len(codes) == len(drawn), "this page's letters cannot be edited one by one"
            type_case = {
                (g.font, g.text): (code, _ems(g)) for g, code in zip(drawn, codes, strict=True)
            }
            steps = _with_changes(program, iter(drawn), changes, type_case)
            data = pikepdf.unparse_content_stream([(given, Operator(op)) for given, op in steps])
            page.Contents = pdf.make_stream(data)
        return self


def _ems(glyph):
    return glyph.box.width / glyph.size


def _parts(operands, operator):
    """The kerns and the two-byte codes that an instruction shows."""
    for part in {"Tj": operands, "TJ": operands and operands[0]}.get(operator, ()):
        if isinstance(part, pikepdf.String):
            yield from (bytes(part)[at : at + 2] for at in range(0, len(bytes(part)), 2))
        else:
            yield part


def _with_changes(program, glyphs, changes, type_case):
    def show(*parts):
        return [pikepdf.Array(parts)], "TJ"

    em, spacing = 1, 0
    for operands, operator in program:
        if operator == "Tf":
            em = float(operands[1])
        if operator == "Tc":  # it becomes a kern after each letter, whether that stays or goes
            spacing = float(operands[0])
        elif operator not in ("Tj", "TJ"):
            yield operands, operator
        for part in _parts(operands, operator):
            glyph = next(glyphs) if isinstance(part, bytes) else None
            if glyph not in changes:
                yield show(part)
            elif changes[glyph] is None:
                yield show(-1000 * _ems(glyph))
            else:
                letter, right, down = changes[glyph]
                code, width = type_case[glyph.font, letter]
                spare, right = (_ems(glyph) - width) / 2, right / glyph.size
                yield [-down * em / glyph.size], "Ts"
                yield show(-1000 * (spare + right), code, -1000 * (spare - right))
                yield [0], "Ts"
            if glyph and spacing:
                yield show(-1000 * spacing / em)
