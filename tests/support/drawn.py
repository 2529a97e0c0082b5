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


def tiling(pdf, image, side=72, **entries):
    """A pattern that repeats a picture, `side` points square."""
    return pdf.make_stream(
        f"{side} 0 0 {side} 0 0 cm /Tile Do".encode(),
        PatternType=1,
        PaintType=1,
        TilingType=1,
        BBox=[0, 0, side, side],
        XStep=side,
        YStep=side,
        Resources=Dictionary(XObject=Dictionary(Tile=image)),
        **entries,
    )


def layer(pdf, on=True, prints=None):
    """An optional content group. `prints` is its PrintState, if it has one."""
    group = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Layer"))
    if "/OCProperties" not in pdf.Root:
        rule = Dictionary(Event=Name.Print, Category=[Name.Print], OCGs=[])
        pdf.Root.OCProperties = Dictionary(OCGs=[], D=Dictionary(ON=[], OFF=[], AS=[rule]))
    pdf.Root.OCProperties.OCGs.append(group)
    pdf.Root.OCProperties.D["/ON" if on else "/OFF"].append(group)
    if prints is not None:
        group.Usage = Dictionary(Print=Dictionary(PrintState=Name.ON if prints else Name.OFF))
        pdf.Root.OCProperties.D.AS[0].OCGs.append(group)
    return group
