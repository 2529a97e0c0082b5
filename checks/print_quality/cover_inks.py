"""The inks of a cover's large areas."""

import colorsys
from collections.abc import Iterator

from gridpress.checks.model.check import Finding, file_check
from gridpress.checks.model.page import Colour, FileFacts, as_rgb, is_rectangle
from gridpress.checks.model.printed import Job
from gridpress.checks.print_quality.cover import GROUP, REMAKE, read_wrap
from gridpress.checks.print_quality.cover_texts import our_cover

_LARGE = 72  # points, both ways
_SOLID, _TRACE = 0.95, 0.1  # of black ink, and of the other three together
_TINTED = 0.08  # between a colour's strongest and weakest light; less may print as grey
_HUE_DRIFT = 50 / 360  # inks turn the brightest blues and greens so far


def has_hue_of(paint: Colour, wanted: Colour) -> bool:
    """`paint` is in any colour space, and `wanted` in RGB."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*as_rgb(paint))
    drift = abs(hue - colorsys.rgb_to_hsv(*wanted)[0])
    return saturation > 0.02 and min(drift, 1 - drift) <= _HUE_DRIFT


@file_check(GROUP, "`colour` under [cover] in book.toml")
def cover_colour(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """The cover's background has the hue of the book's `colour`, however dark that is.

    A dark green that is turned into black ink prints as charcoal. A grey has no hue to keep, and
    the book's own CSS may choose another background.
    """
    wrap, texts = our_cover(facts, job)
    if not texts.colour or texts.own_design or "colour" in wrap.expected.changed:
        return
    wanted = tuple(level / 255 for level in bytes.fromhex(texts.colour[1:]))
    grounds = [p.fill for p in wrap.page.paths if p.fill and p.box.contains(wrap.back)]
    if max(wanted) - min(wanted) >= _TINTED and not any(has_hue_of(g, wanted) for g in grounds):
        message = f"its background does not have the hue of {texts.colour}."
        yield wrap.finding("colour", message, REMAKE)


@file_check(GROUP, "IngramSpark's advice on large blacks, as third parties give it")
def cover_black(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """On a cover in CMYK, a black area of an inch or more each way is a rich black.

    Black ink alone prints as charcoal, and shows every streak. It is a warning.
    """
    wrap = read_wrap(facts, job)
    fills = [path for path in wrap.page.paths if path.fill]
    in_inks = wrap.expected.pdfx or any(len(path.fill or ()) == 4 for path in fills)
    for path in fills if in_inks else ():
        match path.fill:
            case (grey,):
                black_alone = 1 - grey >= _SOLID
            case (cyan, magenta, yellow, black):
                black_alone = black >= _SOLID and cyan + magenta + yellow <= _TRACE
            case _:
                black_alone = False
        large = min(path.box.width, path.box.height) >= _LARGE and is_rectangle(path.points)
        # Two outlines that are filled together may be a thin frame.
        if black_alone and large and sum(other.turn == path.turn for other in fills) == 1:
            message = "a large black area is in black ink alone, and will print as charcoal."
            hint = "make the cover again, or set the area in CMYK 60/40/40/100."
            yield wrap.finding("black", message, hint, warning=True)
            return
