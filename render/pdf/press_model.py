"""A model of four-colour printing, and the inks with which it comes nearest to a colour.

It is Neugebauer's model: a tint is the mean of the sixteen overprints, weighted by their areas.
The figures were fitted to the way that pdfium shows CMYK, which follows SWOP coated. No press was
measured. tests/render/test_pdfx.py holds the result against pdfium.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

INK_LIMIT = 2.36  # IngramSpark allows 240%, and rounding to bytes adds a little

# In sRGB, by cyan, magenta, yellow and black. Under 0 is beyond what a screen can show.
# fmt: off
_OVERPRINTS = np.array([
    (255, 255, 255), (28, 27, 30), (250, 233, 28), (30, 28, -12),
    (224, 26, 136), (34, -16, 8), (230, 37, 37), (26, -19, -34),
    (-104, 168, 229), (-26, 21, 35), (-30, 164, 77), (-40, 18, -10),
    (43, 47, 142), (-15, -31, 10), (42, 50, 52), (-19, -14, -24),
]).reshape(2, 2, 2, 2, 3) / 255
# fmt: on
# Each ink's dot gain, as seen in red, green and blue.
_GAIN = np.array([(-0.4, 0.4, 0.6), (0.5, -0.25, 0.15), (0.4, 0.2, -0.15), (-0.2, -0.25, -0.3)])
# From linear sRGB to XYZ as shares of D50's white.
_TO_XYZ = np.array([(0.4523, 0.3994, 0.1483), (0.2225, 0.7169, 0.0606), (0.0169, 0.1177, 0.8654)])
_KNEE = 6 / 29  # of CIELAB's curve
_ROUNDS, _NUDGE, _DAMPING = 8, 1e-4, 60
_WEIGHTS = np.array([70, 110, 55])  # of errors in red, green and blue, by the eye's sensitivity
_BLACK_PULL, _LIMIT_PULL = 12, 150  # penalties, as errors of colour, for 100% of ink too much


def _seen(inks: Floats) -> Floats:
    """From rows of CMYK to rows of sRGB, each from 0 to 1."""
    areas = inks[:, :, None] * (1 + _GAIN * (1 - inks[:, :, None]))
    rgb = _OVERPRINTS[..., None, :]
    for ink in range(4):
        rgb = rgb[0] + (rgb[1] - rgb[0]) * areas[:, ink]
    return np.asarray(rgb)


def _as_lab(rgb: Floats) -> Floats:
    linear = np.where(rgb > 0.04045, ((abs(rgb) + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = linear @ _TO_XYZ.T
    x, y, z = np.where(xyz > _KNEE**3, np.cbrt(xyz), xyz / (3 * _KNEE**2) + 4 / 29).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


def _as_rgb(lab: Floats) -> Floats:
    bent = (lab[:, :1] + 16) / 116 + lab[:, [1, 0, 2]] * (1 / 500, 0, -1 / 200)
    xyz = np.where(bent > _KNEE, bent**3, 3 * _KNEE**2 * (bent - 4 / 29))
    linear = (xyz @ np.linalg.inv(_TO_XYZ).T).clip(0, 1)
    curved = 1.055 * linear ** (1 / 2.4) - 0.055
    return np.asarray(np.where(linear > 0.0031308, curved, 12.92 * linear))


def printed(inks: Floats) -> Floats:
    """From rows of CMYK to rows of CIELAB."""
    return _as_lab(_seen(inks))


def _within_reach(rgb: Floats) -> Floats:
    """Moves the most vivid colours towards the plain mix of inks that has their hue.

    The nearest printable colour would turn blues purple, and flatten the shading of bright art.
    """
    most = rgb.max(axis=1, keepdims=True)
    plain = _seen(np.column_stack([1 - rgb / most.clip(1e-9), 1 - most]))
    vivid = np.ptp(rgb, axis=1, keepdims=True)
    return np.asarray(rgb + (plain - rgb) * 0.8 * vivid**2)


def separated(lab: Floats) -> Floats:
    """From rows of CIELAB to the nearest rows of CMYK within the limit, by Gauss and Newton."""
    rgb = _as_rgb(lab)
    # Black takes the place of most of the grey in a colour, which keeps the total low.
    wanted, black = _within_reach(rgb), (1 - rgb.max(axis=1)).clip(0) ** 1.5

    def errors(inks: Floats) -> Floats:
        excess = (inks.sum(axis=1) - INK_LIMIT).clip(0)
        pulls = _BLACK_PULL * (inks[:, 3] - black), _LIMIT_PULL * excess
        return np.column_stack([(_seen(inks) - wanted) * _WEIGHTS, *pulls])

    inks = np.column_stack([np.full((len(lab), 3), 0.3), black])
    for _ in range(_ROUNDS):
        error = errors(inks)
        slopes = np.stack([errors(inks + n) - error for n in np.eye(4) * _NUDGE], axis=1) / _NUDGE
        downhill = -(slopes @ error[:, :, None])
        free = ~np.where(downhill[..., 0] < 0, inks <= 0, inks >= 1)[..., None]
        slopes *= free
        normal = slopes @ slopes.transpose(0, 2, 1) + _DAMPING * np.eye(4)
        inks = (inks + np.linalg.solve(normal, downhill * free)[..., 0].clip(-0.4, 0.4)).clip(0, 1)
    room = (INK_LIMIT - inks[:, 3:]) / inks[:, :3].sum(axis=1, keepdims=True).clip(1e-9)
    inks[:, :3] *= room.clip(max=1)
    return inks
