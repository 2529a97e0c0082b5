"""Reading the small PDFs that tests draw."""

from pikepdf import Dictionary

from gridpress.checks.reading.pdf.reader import open_pdf


def read_pages(path):
    with open_pdf(path) as pdf:
        for number in range(1, len(pdf) + 1):
            yield pdf.page(number)


def resources(**kinds):
    """An `edit` for `drawn_pdf`. Each kind is a function from the PDF to its entries."""

    def edit(pdf, page):
        for kind, make in kinds.items():
            page.Resources[f"/{kind}"] = Dictionary(**make(pdf))

    return edit


def said(page):
    return [line.text for line in page.lines]
