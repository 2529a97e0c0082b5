"""Colours as `#RRGGBB`: which of them can be read on which, and what black ink makes of them."""

from PIL import ImageColor

BLACK, WHITE = "#000000", "#FFFFFF"
PALEST_TINT = 0.13  # KDP asks for 10% or darker


def _channels(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[:3]


def written(channels: tuple[int, ...]) -> str:
    return "#" + bytes(channels[:3]).hex().upper()


def _luminance(colour: str) -> float:
    channels = (value / 255 for value in _channels(colour))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def strongest(ground: str) -> str:
    return max(BLACK, WHITE, key=lambda ink: _contrast(ink, ground))


def mixed(colour: str, other: str, share: float) -> str:
    ends = zip(_channels(colour), _channels(other), strict=True)
    return written(tuple(round(a + (b - a) * share) for a, b in ends))


def legible(ink: str, ground: str, enough: float = 3) -> str:
    """The author's colour; a deeper or paler shade if it would fade into the background."""
    if _contrast(ink, ground) >= enough:
        return ink
    shades = (mixed(ink, strongest(ground), step / 10) for step in range(11))
    return next(shade for shade in shades if _contrast(shade, ground) >= 4.5)


def lightness(colour: str) -> float:
    """The colour's lightness from 0 to 1, as the eye and a greyscale printer take it."""
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def grey(level: float) -> str:
    return written((round(level * 255),) * 3)


def tint(level: float) -> float:
    """The grey level, darkened so that pale tones print and still differ from one another."""
    return min(level, 1 - PALEST_TINT - (1 - level) * (1 - 2 * PALEST_TINT))
