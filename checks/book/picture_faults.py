"""Why a picture that is printed as its source has it may still show nothing."""

from collections.abc import Iterator

import numpy as np

from gridpress.checks.model.check import Finding, Severity
from gridpress.checks.model.expected import Expected
from gridpress.checks.model.expected_texts import DETAIL, ExpectedPicture
from gridpress.checks.model.hints import Advice, KeyValue
from gridpress.checks.model.printed import SeenPicture
from gridpress.checks.reading.marks import quoted

_SPECK = 14.4  # points, along the longer side of its ink
_STEP = 3  # pixels of the small copies, from one side of an edge to the other
_COLOURS_DIFFER, _GREYS_DIFFER = 72, 24  # of 255
_FEWEST_EDGES = 24
_MUCH, _NEARLY_ALL = 0.5, 0.85  # of a picture's edges


def _lost_edges(seen: SeenPicture, due: ExpectedPicture) -> float:
    """The share of the edges between the source's colours that the page's greys do not show."""
    if not (due.colours and seen.greys):
        return 0
    colours = np.frombuffer(due.colours, np.uint8).reshape(*DETAIL, 3).astype(int)[1:-1, 1:-1]
    greys = np.frombuffer(seen.greys, np.uint8).reshape(DETAIL).astype(int)[1:-1, 1:-1]
    edges = lost = 0
    for source, page in ((colours, greys), (colours.swapaxes(0, 1), greys.T)):
        edge = abs(source[_STEP:] - source[:-_STEP]).max(axis=2) >= _COLOURS_DIFFER
        # The two copies may lie a pixel apart, so the page's edge is sought a little further.
        around = np.lib.stride_tricks.sliding_window_view(
            np.pad(page, ((1, 1), (0, 0)), "edge"), _STEP + 3, axis=0
        )
        edges += int(edge.sum())
        lost += int((edge & (np.ptp(around, axis=2) < _GREYS_DIFFER)).sum())
    return lost / edges if edges >= _FEWEST_EDGES else 0


def picture_faults(
    page: int, seen: SeenPicture, due: ExpectedPicture, expected: Expected, any_size: bool = False
) -> Iterator[Finding]:
    """Findings for a picture that shows too little.

    With `any_size`, its pixels alone set its size.
    """
    name, side = f"the picture {quoted(due.name)}", max(seen.box.width, seen.box.height)
    if 0 < seen.inked < (_SPECK if any_size else min(_SPECK, side / 2)):
        message = f"{name} prints as a speck, {seen.inked / 72:.2f} in across."
        crop = seen.inked < side / 2
        hint = "crop it to its subject." if crop else "use an SVG, or one of 300 pixels or more."
        finding = Finding(page, due.name, message, hint, seen.box)
        yield finding.measuring(round(seen.inked / 72, 2), _SPECK / 72)
    elif expected.ink == "black" and (lost := _lost_edges(seen, due)) >= _MUCH:
        message = (
            f"{name} turns flat in black ink: {lost:.0%} of its edges are between similar greys."
        )
        hint = Advice("use one with more light and dark, or set ", KeyValue("ink", "colour"), ".")
        severity: Severity = "error" if lost >= _NEARLY_ALL else "warning"
        finding = Finding(page, due.name, message, hint, seen.box, severity)
        yield finding.measuring(round(lost * 100), _MUCH * 100)
