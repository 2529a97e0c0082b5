"""Small PDFs written instruction by instruction, as other programs write them."""

import pikepdf
from pikepdf import Dictionary, Name


def standard_font(name="Helvetica"):
    return Dictionary(
        Type=Name.Font, Subtype=Name.Type1, BaseFont=Name(f"/{name}"), Encoding=Name.WinAnsiEncoding
    )


def text(words, x=100, y=700, size=12, font="F1"):
    return f"BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET "


def drawn_pdf(path, *contents, size=(612, 792), edit=None):
    """A page for each of `contents`, given to `edit(pdf, page)`. /F1 is Helvetica, /F2 Courier."""
    pdf = pikepdf.new()
    for content in contents:
        page = pdf.add_blank_page(page_size=size)
        page.Contents = pdf.make_stream(content.encode("cp1252"))
        page.Resources = Dictionary(
            Font=Dictionary(F1=standard_font(), F2=standard_font("Courier"))
        )
        if edit:
            edit(pdf, page)
    pdf.save(path)
    return path


def form(pdf, content, box=(0, 0, 612, 792), **entries):
    return pdf.make_stream(
        content.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=list(box), **entries
    )


def picture(pdf, pixels=(10, 10), colour=(0,), **entries):
    """A picture of one colour: one number from 0 to 255 for grey, three for RGB."""
    return pdf.make_stream(
        bytes(colour) * pixels[0] * pixels[1],
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=pixels[0],
        Height=pixels[1],
        BitsPerComponent=8,
        ColorSpace=Name.DeviceGray if len(colour) == 1 else Name.DeviceRGB,
        **entries,
    )
