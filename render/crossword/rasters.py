"""A cell's picture as pixels. An SVG is drawn here, so the browser never sees its markup."""

import io
from functools import lru_cache
from xml.etree import ElementTree

from PIL import Image, ImageOps

from gridpress.engine.crossword.log import BadValue
from gridpress.engine.crossword.pictures import SVG, CellPicture
from gridpress.render.text.faces import packaged_face

PIXELS = 432  # along a side: 600 dpi in the largest cell
_MAX_DEPTH = 100
_EXPORT = "export the picture as PNG instead."


def _check_element(element: ElementTree.Element, depth: int) -> None:
    name = element.tag.rpartition("}")[2]
    if depth > _MAX_DEPTH:
        raise BadValue(f"the SVG is nested more than {_MAX_DEPTH} deep.", _EXPORT)
    if name == "foreignObject":
        raise BadValue("the SVG holds HTML (foreignObject), which cannot be printed.", _EXPORT)
    for key, value in element.attrib.items():
        inside = ("data:image/",) if name == "image" else ("data:image/", "#")
        if key.endswith("href") and name not in ("a", "script") and not value.startswith(inside):
            message = f'the SVG refers to "{value[:60]}", and a picture may load nothing.'
            raise BadValue(message, "embed that file in the SVG as a data: address.")
    # A browser's choice among alternatives is HTML; ours is the plain one after it.
    for child in element:
        if not (name == "switch" and child.tag.endswith("}foreignObject")):
            _check_element(child, depth + 1)


def _drawn(svg: bytes) -> bytes:
    import resvg_py

    root = ElementTree.fromstring(svg)  # the reader has refused entities
    _check_element(root, 0)
    if "viewBox" in root.attrib:
        root.attrib |= {"width": str(PIXELS), "height": str(PIXELS)}
    try:
        return resvg_py.svg_to_bytes(
            ElementTree.tostring(root, encoding="unicode"),
            width=PIXELS,
            height=PIXELS,
            dpi=96,
            # The same letters on every computer, whichever family the SVG asks for.
            skip_system_fonts=True,
            font_files=[str(packaged_face("Inter", 400).path)],
            style_sheet="text, tspan, textPath { font-family: Inter !important }",
        )
    except ValueError as error:
        raise BadValue(f"the SVG cannot be drawn ({error}).", _EXPORT) from error


@lru_cache(maxsize=64)
def pixels_of(picture: CellPicture) -> Image.Image:
    """In RGBA. Never enlarged, so that a coarse picture is still seen to be coarse."""
    data = _drawn(picture.data) if picture.mime == SVG else picture.data
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    if image.mode.startswith("I"):  # 16-bit greys, which `convert` would clip to white
        image = image.point(lambda level: level / 257)
    size = min(image.width, PIXELS), min(image.height, PIXELS)
    return image.convert("RGBA").resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
