"""A pdfplumber page whose layout also has clips, alpha, layers and true stroke widths."""

from copy import copy

from pdfminer.layout import LTPage
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix
from pdfplumber.page import Page
from pdfplumber.pdf import PDF

from gridpress.checks.model.boxes import Box
from gridpress.checks.reading.pdf.aggregator import Aggregator
from gridpress.checks.reading.pdf.geometry import flipped
from gridpress.checks.reading.pdf.interpreter import Interpreter
from gridpress.checks.reading.pdf.resources import SharedResources


class PlumberPage(Page):
    """`view` leads from the file's coordinates to the top left of `box`, the page as it is seen."""

    def __init__(
        self,
        pdf: PDF,
        source: PDFPage,
        number: int,
        shared: SharedResources,
        view: Matrix,
        box: Box,
    ) -> None:
        seen = copy(source)
        seen.attrs = {"MediaBox": list(box)}  # `view` has the crop and the rotation
        super().__init__(pdf, seen, number)
        self._shared, self._box = shared, box
        self._ctm = flipped(view, box.height)
        self.faults: list[str] = []

    @property
    def layout(self) -> LTPage:
        if not hasattr(self, "_layout"):
            source = self.page_obj
            device = Aggregator(self.pdf.rsrcmgr, self.page_number, self._box)
            device.begin_page(source, self._ctm)
            interpreter = Interpreter(self._shared, device)
            interpreter.render_contents(source.resources, source.contents, self._ctm)
            device.end_page(source)
            self._layout, self.faults = device.get_result(), device.faults
        return self._layout
