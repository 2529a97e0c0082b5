"""A part of a printed page as a PDF of its own, and that as a PNG."""

import io
import math

import pikepdf
import pypdfium2

DPI = 300
_STEP = 6  # points, or 25 pixels
Edges = tuple[float, float, float, float]  # left, top, right, bottom: points from the top left


def cropped(page: pikepdf.Page, edges: Edges) -> bytes:
    """The page cropped to `edges`, with a margin that makes each side a whole number of pixels."""
    left, top, right, bottom = edges
    width, height = (_STEP * (math.ceil(side / _STEP) + 2) for side in (right - left, bottom - top))
    left, bottom = (left + right - width) / 2, (top + bottom + height) / 2
    with pikepdf.new() as pdf:
        pdf.pages.append(page)
        own = pdf.pages[0]
        shift = b"1 0 0 1 %.3f %.3f cm\n" % (-left, bottom - float(page.mediabox[3]))
        own.obj.Contents = pdf.make_stream(shift + own.obj.Contents.read_bytes())
        own.obj.MediaBox = own.obj.TrimBox = own.obj.BleedBox = [0, 0, width, height]
        own.remove_unreferenced_resources()
        saved = io.BytesIO()
        pdf.save(saved, deterministic_id=True)
        return saved.getvalue()


def as_png(pdf: bytes, transparent: bool) -> bytes:
    ground = (255, 255, 255, 0 if transparent else 255)
    with pypdfium2.PdfDocument(pdf) as document:
        # pdfium rounds a size up, so the scale must not err upwards.
        picture = document[0].render(DPI / 72 - 1e-9, fill_color=ground).to_pil()
        saved = io.BytesIO()
        picture.save(saved, "PNG", dpi=(DPI, DPI), compress_level=3)
        return saved.getvalue()
