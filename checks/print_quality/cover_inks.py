"""The inks of a cover's large areas."""

from collections.abc import Iterator

from gridpress.checks.harness.check import Finding, file_check
from gridpress.checks.harness.printed import Job
from gridpress.checks.print_quality.cover import GROUP, read_wrap
from gridpress.checks.reading.pdf.page import FileFacts, is_rectangle

_LARGE = 72  # points, both ways
_SOLID, _TRACE = 0.95, 0.1  # of black ink, and of the other three together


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
