"""A part of a printed page as a PDF of its own, and that as a PNG."""

import io

import pikepdf
import pypdfium2

DPI = 300
Edges = tuple[float, float, float, float]  # left, top, right, bottom: points from the top left


def cropped(page: pikepdf.Page, edges: Edges) -> bytes:
    left, top, right, bottom = edges
    with pikepdf.new() as pdf:
        pdf.pages.append(page)
        own = pdf.pages[0]
        shift = b"1 0 0 1 %.3f %.3f cm\n" % (-left, bottom - float(page.mediabox[3]))
        own.obj.Contents = pdf.make_stream(shift + own.obj.Contents.read_bytes())
        size = [0, 0, round(right - left, 3), round(bottom - top, 3)]
        own.obj.MediaBox = own.obj.TrimBox = own.obj.BleedBox = size
        own.remove_unreferenced_resources()
        saved = io.BytesIO()
        pdf.save(saved, deterministic_id=True)
        return saved.getvalue()


def as_png(pdf: bytes, transparent: bool) -> bytes:
    ground = (255, 255, 255, 0 if transparent else 255)
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[0].render(DPI / 72, fill_color=ground).to_pil()
        saved = io.BytesIO()
        picture.save(saved, "PNG", dpi=(DPI, DPI), compress_level=3)
        return saved.getvalue()
