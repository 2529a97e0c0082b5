"""A finished PDF as PDF/X-1a:2001 (ISO 15930-1).

What cannot be converted, such as transparency from a book's own CSS, is left for the checks to see.
"""

import io
import re
import zlib
from collections.abc import Iterator

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from gridpress.render.pdf.cmyk import cmyk_colour, cmyk_picture, large_colour
from gridpress.render.pdf.inking import in_inks

_BLENDED, _JOINED = 2, 3  # the types of function that a gradient's stops are written as
_NO_YEAR = "2000"


def _convert_drawing(stream: Object, rich_black: bool) -> None:
    content = stream.read_bytes()
    if rich_black or b" rg" in content or b" RG" in content:
        stream.write(zlib.compress(in_inks(stream, rich_black), 4), filter=Name.FlateDecode)


def _convert_picture(image: Stream) -> None:
    if image.get("/ColorSpace") in (None, Name.DeviceGray):
        return
    picture = pikepdf.PdfImage(image).as_pil_image()
    grey = picture.mode == "L"
    # Not as JPEG, whose ripples would go over the ink limit.
    data = (picture if grey else cmyk_picture(picture)).tobytes()
    image.write(zlib.compress(data, 4), filter=Name.FlateDecode)
    image.ColorSpace, image.BitsPerComponent = Name.DeviceGray if grey else Name.DeviceCMYK, 8
    for key in {"/Decode", "/ColorTransform"} & set(image.keys()):
        del image[key]


def _blends(function: Object) -> Iterator[Object]:
    if function.FunctionType == _JOINED:
        for part in function.Functions.as_list():
            yield from _blends(part)
    else:
        yield function


def _convert_gradient(shading: Object, rich_black: bool) -> None:
    if shading.ColorSpace != Name.DeviceRGB or "/Function" not in shading:
        return
    colour = large_colour if rich_black else cmyk_colour
    blends = list(_blends(shading.Function))
    if all(blend.FunctionType == _BLENDED for blend in blends):
        for blend in blends:
            for end in ("/C0", "/C1"):
                inks = colour(*map(float, blend[end].as_list()))
                blend[end] = [round(ink, 3) for ink in inks]
        shading.ColorSpace = Name.DeviceCMYK


def _convert(pdf: Pdf, rich_black: bool) -> None:
    for item in pdf.objects:
        if not isinstance(item, Dictionary | Stream):
            continue
        if isinstance(item, Stream) and item.get("/Subtype") == Name.Image:
            _convert_picture(item)
        elif isinstance(item, Stream) and "/BBox" in item:  # a form, or a pattern's tile
            _convert_drawing(item, rich_black)
        elif item.get("/Type") == Name.Page and "/Contents" in item:
            _convert_drawing(item.Contents, rich_black)
        elif "/Shading" in item and "/PatternType" in item:
            _convert_gradient(item.Shading, rich_black)


def _declare(pdf: Pdf, title: str, year: str) -> None:
    # The standard wants dates. The clock's would make two builds differ.
    date = f"D:{next(iter(re.findall('[12][0-9]{3}', year)), _NO_YEAR)}0101000000Z"
    pdf.trailer.Info = pdf.make_indirect(
        Dictionary(
            Title=title,
            CreationDate=date,
            ModDate=date,
            Trapped=Name("/False"),
            GTS_PDFXVersion="PDF/X-1:2001",
            GTS_PDFXConformance="PDF/X-1a:2001",
        )
    )
    # A registered printing condition may be named, with no profile embedded.
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputCondition="SWOP publication printing",
        OutputConditionIdentifier="CGATS TR 001",
        Info="U.S. Web Coated (SWOP), CGATS TR 001",
        RegistryName="http://www.color.org",
    )
    pdf.Root.OutputIntents = Array([intent])


def as_pdfx(finished: bytes, title: str, year: str = "", rich_black: bool = False) -> bytes:
    """The PDF as PDF/X-1a. `rich_black` is for a cover or a colour interior."""
    with Pdf.open(io.BytesIO(finished)) as pdf:
        _convert(pdf, rich_black)
        _declare(pdf, title, year)
        saved = io.BytesIO()
        pdf.save(saved, deterministic_id=True, force_version="1.3")
        return saved.getvalue()
