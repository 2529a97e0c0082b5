"""Word searches written to PDF by ReportLab and by fpdf2."""

from fpdf import FPDF
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import ListFlowable, Paragraph, SimpleDocTemplate, Spacer, Table

LETTER = 612, 792
CELL = 22


class Sheets:
    """Texts in Helvetica, page by page, with y running down. Every method returns the sheets."""

    def __init__(self):
        self.pages = [[]]

    def turn(self):
        self.pages.append([])
        return self

    def text(self, text, x, y, size=11, bold=False, align=0.0):
        width = stringWidth(text, "Helvetica-Bold" if bold else "Helvetica", size)
        self.pages[-1].append((text, x - align * width, y, size, bold))
        return self

    def grid(self, rows, x, y):
        for row, letters in enumerate(rows):
            for column, letter in enumerate(letters):
                self.text(letter, x + (column + 0.5) * CELL, y + (row + 0.7) * CELL, 14, align=0.5)
        return self

    def column(self, texts, x, y, pitch=18, **style):
        for row, text in enumerate(texts):
            self.text(text, x, y + row * pitch, **style)
        return self

    def rows(self, texts, x, y, count, width, pitch=18):
        for column in range(count):
            self.column(texts[column::count], x + column * width, y, pitch)
        return self

    def page_of(self, words):
        pages = enumerate(self.pages, 1)
        return next(n for n, page in pages if any(words.upper() in t[0].upper() for t in page))


def by_reportlab(sheets, path):
    canvas = Canvas(str(path), LETTER)
    for page in sheets.pages:
        for text, x, y, size, bold in page:
            canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
            canvas.drawString(x, LETTER[1] - y, text)
        canvas.showPage()
    canvas.save()
    return path


def by_fpdf2(sheets, path):
    pdf = FPDF(unit="pt", format=LETTER)
    for page in sheets.pages:
        pdf.add_page()
        for text, x, y, size, bold in page:
            pdf.set_font("Helvetica", "B" * bold, size)
            pdf.text(x, y, text)
    pdf.output(str(path))
    return path


PRODUCERS = by_reportlab, by_fpdf2


def flowed(path, rows, entries, style, room):
    """ReportLab breaks the pages itself. About `room` points are left under the grid."""
    styles = getSampleStyleSheet()
    lines = [Paragraph(entry, styles["BodyText"]) for entry in entries]
    listing = {
        "paragraphs": lines,
        "bullets": [ListFlowable(lines, bulletType="bullet")],
        "table": [Table([[entry] for entry in entries])],
        "commas": [Paragraph(", ".join(entries) + ".", styles["BodyText"])],
    }[style]
    grid = Table([list(row) for row in rows], CELL, CELL, [("ALIGN", (0, 0), (-1, -1), "CENTER")])
    space = Spacer(0, max(600 - CELL * len(rows) - room, 0))
    story = [Paragraph("Countries", styles["Title"]), space, grid, Spacer(0, 10), *listing]
    SimpleDocTemplate(str(path), pagesize=LETTER).build(story)
    return path
