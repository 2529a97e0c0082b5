"""pdfminer's graphics state, with the parts that it leaves out (ISO 32000-1, 8.4)."""

from typing import Self

from pdfminer.pdfinterp import PDFGraphicState

from gridpress.checks.model.boxes import Box
from gridpress.checks.reading.pdf.colours import GREY, ColourSpace
from gridpress.checks.reading.pdf.fonts import PdfFont

NOWHERE = Box(-1e6, -1e6, -1e6, -1e6)


class State(PDFGraphicState):
    ncs: ColourSpace
    scs: ColourSpace
    font: PdfFont | None = None
    pen_width = 1.0  # in user space: the matrix that counts is the one at the time of stroking
    fill_alpha = 1.0
    stroke_alpha = 1.0
    group_alpha = 1.0  # of the forms that it is drawn in
    masked = False
    blended = False
    shaped_clip = False  # `clip` is only the box around it

    def __init__(self, clip: Box) -> None:
        super().__init__()
        self.ncs = self.scs = GREY
        self.clip = clip  # from the top left of the page

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def narrow(self, box: Box) -> None:
        self.clip = self.clip.shared_with(box) or NOWHERE

    def lets_through(self, alpha: float) -> bool:
        return alpha * self.group_alpha < 1 or self.masked or self.blended
