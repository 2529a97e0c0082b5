"""Colour spaces by their true families, and the ink in pictures and gradients."""

import io
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pikepdf import Array, Dictionary, PdfError, Stream, StreamDecodeLevel
from PIL import Image

GREY, CMYK, SPOT, PATTERN = "grey", "CMYK", "a spot colour", "a pattern"
_FAMILIES = {
    **dict.fromkeys(("/DeviceGray", "/G"), GREY),
    **dict.fromkeys(("/DeviceCMYK", "/CMYK"), CMYK),
    **dict.fromkeys(("/DeviceRGB", "/RGB", "/CalRGB"), "RGB"),
    "/CalGray": "calibrated grey",
    "/Lab": "Lab",
    "/Pattern": PATTERN,
}
_PROFILED = {1: "grey with an ICC profile", 3: "RGB", 4: "CMYK with an ICC profile"}
_PROCESS = {"/Cyan", "/Magenta", "/Yellow", "/Black", "/None", "/All"}
PLATES = "process inks"  # named one by one
FOUR_INKS = (CMYK, _PROFILED[4])
_MAX_PIXELS = 80_000_000
_SPECKS = 0.001  # the share of a picture that may go over: JPEG ripples beside every edge
_SAMPLED, _BLENDED, _JOINED = 0, 2, 3  # types of function


def members(value: Any) -> list[Any]:
    return list(value.as_list()) if isinstance(value, Array) else []


def numbers(value: Any) -> list[float]:
    return [float(item) for item in members(value) if isinstance(item, int | float | Decimal)]


def entry(holder: Any, *keys: str) -> Any:
    """What lies down a chain of dictionaries; None if anything else is in the way."""
    for key in keys:
        holder = holder.get(key) if isinstance(holder, Dictionary | Stream) else None
    return holder


def _parts(space: Any) -> tuple[str, list[Any]]:
    name, *rest = members(space) or [space]
    return str(name), rest


def family(space: Any) -> str:
    """A colour space's family. An indexed or pattern space has that of its base."""
    name, rest = _parts(space)
    if name in ("/Indexed", "/I", "/Pattern") and rest:
        return family(rest[0])
    if name == "/ICCBased" and rest:
        return _PROFILED.get(entry(rest[0], "/N"), "an ICC profile's colours")
    if name in ("/Separation", "/DeviceN") and rest:
        return PLATES if set(map(str, members(rest[0]) or rest[:1])) <= _PROCESS else SPOT
    return _FAMILIES.get(name, "an unknown colour space")


def _palette(space: Any) -> NDArray[np.uint8] | None:
    name, rest = _parts(space)
    if name not in ("/Indexed", "/I") or len(rest) < 3:
        return None
    data = rest[2].read_bytes() if isinstance(rest[2], Stream) else bytes(rest[2])
    return np.frombuffer(data.ljust(1024, b"\0")[:1024], np.uint8).reshape(256, 4)


def flat_inks(space: Any, values: list[float]) -> tuple[float, ...]:
    """How much of each ink a colour puts down; nothing if it is not made of inks."""
    kind, rest = family(space), _parts(space)[1]
    if kind in FOUR_INKS and values and (palette := _palette(space)) is not None:
        return tuple(float(level) / 255 for level in palette[int(values[0]) % 256])
    if kind == PLATES and str(members(rest[0]) or rest[0]) == "/All":
        return tuple(values * 4)
    return tuple(values) if kind in (*FOUR_INKS, PLATES, SPOT) else ()


def _samples(image: Stream, inks: int) -> NDArray[np.uint8]:
    """A row for each pixel."""
    width, height, bits = int(image.Width), int(image.Height), int(image.BitsPerComponent)
    if width * height > _MAX_PIXELS:
        raise ValueError("it is too large")
    if list(map(str, members(image.get("/Filter")) or [image.get("/Filter")])) == ["/DCTDecode"]:
        jpeg = Image.open(io.BytesIO(image.read_raw_bytes()), formats=["JPEG"])
        levels = np.asarray(jpeg).reshape(-1, inks)
        return ~levels if inks == 4 else levels  # Pillow inverts CMYK
    data = np.frombuffer(image.read_bytes(StreamDecodeLevel.all), np.uint8)
    rows = data[: height * -(-width * inks * bits // 8)].reshape(height, -1)
    if bits >= 8:
        return rows[:, :: bits // 8].reshape(-1, inks)
    digits = np.unpackbits(rows, axis=1)[:, : width * inks * bits].reshape(-1, bits)
    levels = (np.packbits(digits, axis=1) >> 8 - bits).reshape(-1, inks)
    return np.asarray(levels if inks == 1 else levels * (255 // (2**bits - 1)), np.uint8)


def picture_ink(image: Stream, space: Any) -> float | None:
    """The heaviest ink of a CMYK picture, ignoring specks. None if it cannot be decoded."""
    try:
        if (palette := _palette(space)) is not None:
            totals = palette.sum(axis=1, dtype=np.uint16)[_samples(image, 1)[:, 0]]
        else:
            levels, ends = _samples(image, 4), numbers(image.get("/Decode")) or [0, 1] * 4
            totals = np.zeros(len(levels), np.uint16)
            for ink in range(4):
                totals += ~levels[:, ink] if ends[2 * ink] > ends[2 * ink + 1] else levels[:, ink]
    except (PdfError, OSError, ValueError, AttributeError, IndexError):
        return None
    at_most = np.bincount(totals).cumsum()
    return int(np.searchsorted(at_most, len(totals) * (1 - _SPECKS))) / 255


def gradient_ink(function: Any, depth: int = 0) -> float | None:
    """The heaviest ink of a CMYK gradient. None if PostScript or a mesh defines it."""
    kind = entry(function, "/FunctionType")
    if kind == _BLENDED:
        return max(sum(numbers(function.get(end))) for end in ("/C0", "/C1"))
    if kind == _JOINED and depth < 8:
        parts = [gradient_ink(part, depth + 1) for part in members(function.get("/Functions"))]
        return None if None in parts else max(filter(None, parts), default=0)
    if kind == _SAMPLED and function.get("/BitsPerSample") == 8:
        data, ends = function.read_bytes(), numbers(function.get("/Decode", function.Range))
        shares = np.frombuffer(data[: len(data) // 4 * 4], np.uint8).reshape(-1, 4) / 255
        return float((ends[::2] + shares * np.subtract(ends[1::2], ends[::2])).sum(axis=1).max())
    return None
