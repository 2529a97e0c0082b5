"""From sRGB to CMYK with LittleCMS, through an ICC profile that is made from `press_model`."""

import io
import struct
from functools import cache

import numpy as np
from PIL import Image, ImageCms

from gridpress.render.pdf.press_model import Floats, printed, separated

_LAB_STEPS, _INK_STEPS = 25, 7  # along each side of the profile's two tables
_D50 = struct.pack(">3i", 0xF6D6, 0x10000, 0xD32D)
# Version 2 of ICC writes L* = 100 as 0xFF00, and a* = 0 as 0x8000.
_LAB_SCALE, _LAB_ZERO = np.array([0xFF00 / 100, 256, 256]), np.array([0, 0x8000, 0x8000])
_SRGB = ImageCms.createProfile("sRGB")
_BLACK = 0.15  # inks that let through no more of any light than this look black
_NEUTRAL = 0.035  # a dark colour whose red, green and blue are this close looks grey
_UNDER_BLACK = (0.6, 0.4, 0.4)  # IngramSpark's rich black, which is at its limit of 240%
_LEAST_RICH = 0.25  # of those three inks

Inks = tuple[float, ...]  # cyan, magenta, yellow and black, each from 0 to 1


def _words(values: Floats) -> bytes:
    return bytes(values.round().clip(0, 0xFFFF).astype(">u2").tobytes())


def _grid(steps: int, sides: int) -> Floats:
    return np.indices((steps,) * sides).reshape(sides, -1).T / (steps - 1)


def _lookup(steps: int, curves: Floats, table: Floats) -> bytes:
    """ICC's lut16Type. `curves` lead from each input to its place in the `table`."""
    (inputs, length), outputs = curves.shape, table.shape[1]
    matrix = (np.eye(3) * 0x10000).astype(">i4").tobytes()
    head = struct.pack(">4s4x3Bx36s2H", b"mft2", inputs, outputs, steps, matrix, length, 2)
    return b"".join([head, _words(curves * 0xFFFF), _words(table), b"\0\0\xff\xff" * outputs])


def _to_inks() -> bytes:
    """The table from CIELAB to inks. Its steps are finest near grey, where the eye is keenest."""
    lab = (np.linspace(0, 0xFFFF, 1024)[:, None] - _LAB_ZERO) / _LAB_SCALE
    steps = np.linspace(0, 1, _LAB_STEPS)
    across = 2 * steps - 1
    hues = 50 * across + 65 * across**3
    axes = 100 * steps, hues, hues
    curves = np.array([np.interp(lab[:, n], axis, steps) for n, axis in enumerate(axes)])
    nodes = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, 3)
    # In coarse steps, so that the last digits of one computer's arithmetic do not reach the file.
    return _lookup(_LAB_STEPS, curves, (separated(nodes) * 255).round() * 257)


def _profile() -> bytes:
    name, rights = b"Gridpress four-colour model\0", b"MIT\0"
    colours = printed(_grid(_INK_STEPS, 4)) * _LAB_SCALE + _LAB_ZERO
    tags = {
        b"desc": struct.pack(">4s4xI", b"desc", len(name)) + name + bytes(78),
        b"cprt": b"text\0\0\0\0" + rights,
        b"wtpt": b"XYZ \0\0\0\0" + _D50,
        b"A2B0": _lookup(_INK_STEPS, np.array([(0.0, 1.0)] * 4), colours),
        b"B2A0": _to_inks(),
    }
    index, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for tag, data in tags.items():
        index += struct.pack(">4s2I", tag, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    fields = start + len(body), 0x02100000, b"prtrCMYKLab ", b"acsp", _D50
    return struct.pack(">I4xI12s12x4s28x12s48x", *fields) + index + body


@cache
def _transform() -> ImageCms.ImageCmsTransform:
    press = ImageCms.ImageCmsProfile(io.BytesIO(_profile()))
    return ImageCms.buildTransform(_SRGB, press, "RGB", "CMYK")


def cmyk_picture(picture: Image.Image) -> Image.Image:
    """The picture in CMYK. A profile embedded in the picture is honoured."""
    flat = picture.convert("RGB")
    if picture.mode == "RGB" and (own := picture.info.get("icc_profile")):
        ImageCms.profileToProfile(flat, io.BytesIO(own), _SRGB, inPlace=True)
    return _transform().apply(flat)


def _is_neutral(red: float, green: float, blue: float) -> bool:
    most = max(red, green, blue)
    return most - min(red, green, blue) <= (_NEUTRAL if most < 0.5 else 0)


@cache
def cmyk_colour(red: float, green: float, blue: float) -> Inks:
    """The colour's inks. Greys are black ink alone; any other colour keeps its hue."""
    if _is_neutral(red, green, blue):
        _, middle, most = sorted((red, green, blue))
        return 0, 0, 0, 1 if most < _BLACK else 1 - middle
    dot = Image.new("RGB", (1, 1), (round(255 * red), round(255 * green), round(255 * blue)))
    return tuple(level / 255 for level in cmyk_picture(dot).tobytes())


def small_type_colour(red: float, green: float, blue: float) -> Inks:
    """Inks for small type. What looks black gets black alone: four inks would blur the letters."""
    inks = cmyk_colour(red, green, blue)
    looks_black = any(inks[:3]) and (1 - min(inks[:3])) * (1 - inks[3]) <= _BLACK
    return (0, 0, 0, 1) if looks_black else inks


def large_colour(red: float, green: float, blue: float) -> Inks:
    """Inks for a large area: rich black, and less of the other inks for a near black."""
    if not _is_neutral(red, green, blue) or (most := max(red, green, blue)) >= _BLACK:
        return cmyk_colour(red, green, blue)
    depth = max(1 - most / _BLACK, _LEAST_RICH)
    return (*(ink * depth for ink in _UNDER_BLACK), 1)
