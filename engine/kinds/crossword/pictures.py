"""The pictures in cells: `<mime type>[;<encoding>],<payload>`."""

import base64
import io
import warnings
from dataclasses import dataclass
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

from PIL import Image

from gridpress.engine.kinds.crossword.limits import MAX_IMAGE_PIXELS
from gridpress.engine.kinds.crossword.log import BadValue, Log, quoted
from gridpress.engine.problems import InputError

SVG = "image/svg+xml"
_RASTERS = {"image/png": "PNG", "image/jpeg": "JPEG"}
_EXPORT = "export the picture again as PNG, JPEG or SVG."


@dataclass(frozen=True)
class CellPicture:
    mime: str  # "image/png", "image/jpeg" or SVG
    data: bytes

    @property
    def value(self) -> str:
        """The picture as it is written after `data=`."""
        return f"{self.mime};base64,{base64.b64encode(self.data).decode()}"

    @property
    def uri(self) -> str:
        """A data: URI for `<img>` or `<image>`, where an SVG can neither run nor load anything."""
        return f"data:{self.value}"


def decode_picture(value: str) -> CellPicture:
    head, comma, payload = value.removeprefix("data:").partition(",")
    mime, *parameters = (part.strip().lower() for part in head.split(";"))
    mime = mime.replace("image/jpg", "image/jpeg")
    if not comma or mime not in (*_RASTERS, SVG):
        raise BadValue(
            f"{quoted(value)} is not a PNG, JPEG or SVG picture.",
            f"start with image/png;base64, or image/jpeg;base64, or {SVG}, and then the payload.",
        )
    for parameter in parameters:
        if parameter not in ("base64", "utf8", "utf-8") and not parameter.startswith("charset="):
            raise BadValue(f"the encoding {quoted(parameter)} is unknown.", "use base64, or none.")
    data = unquote_to_bytes(payload)
    if "base64" not in parameters:
        return CellPicture(mime, data)
    try:
        data = b"".join(data.split()).rstrip(b"=")
        return CellPicture(mime, base64.b64decode(data + b"=" * (-len(data) % 4), validate=True))
    except ValueError as error:
        raise BadValue("the payload is not valid base64.", "paste it again, whole.") from error


def open_image(data: bytes, formats: tuple[str, ...], log: Log) -> Image.Image:
    """Decodes to RGBA, after checking the size in the header against the limits."""
    too_large = BadValue(
        f"the picture has more than the limit of {MAX_IMAGE_PIXELS:,} pixels.", "scale it down."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > MAX_IMAGE_PIXELS:
                raise too_large
            log.count_pixels(image.width * image.height)
            return image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (BadValue, InputError):
        raise
    except Exception as error:  # Pillow's decoders raise many types for a damaged file
        raise BadValue(f"this is not a whole {' or '.join(formats)} picture.", _EXPORT) from error


def _check_svg(data: bytes) -> None:
    def refuse_entity(*_: object) -> None:
        raise BadValue("the SVG declares entities, which can expand without limit.", _EXPORT)

    names: list[str] = []
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler = lambda name, _: None if names else names.append(name)
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise BadValue(f"the SVG is not well-formed XML ({error}).", _EXPORT) from error
    if names != ["http://www.w3.org/2000/svg svg"]:
        raise BadValue(
            "a browser would not draw this SVG.",
            'begin it with <svg xmlns="http://www.w3.org/2000/svg" ...>.',
        )


def check_picture(picture: CellPicture, log: Log) -> Image.Image | None:
    """Raise BadValue unless it can be drawn. Gives the pixels of a PNG or JPEG."""
    if picture.mime == SVG:
        _check_svg(picture.data)
        return None
    return open_image(picture.data, (_RASTERS[picture.mime],), log)


def as_png(image: Image.Image) -> CellPicture:
    bare = Image.frombytes("RGBA", image.size, image.tobytes())  # without the source's metadata
    buffer = io.BytesIO()
    bare.save(buffer, "PNG")
    return CellPicture("image/png", buffer.getvalue())
