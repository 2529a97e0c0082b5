"""Where the front's lettering and art go, in each layout and for each place of the title."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridpress.engine.book import Book
from gridpress.render.cover import lettering
from gridpress.render.cover.lettering import FittedText, fit
from gridpress.render.design import Design
from gridpress.render.parts.cover_stage import Area, CoverSheet

_SHARE = {"top": 0, "middle": 0.5, "foot": 1}  # of the free height that lies above the title
_UNDER_ART = 0.72  # the same share, for a title in the middle with a whole picture above it
_BESIDE_ART = 0.75  # of its usual height, for a title that leaves room for a whole picture
_BADGE = 19  # units across
_OVERLAP = 4.5  # units by which the badge overlaps the title's panel


class Disc(NamedTuple):
    x: float
    y: float
    radius: float


class Stripe(NamedTuple):
    """A background for lettering, from the spine to the fore edge."""

    name: str
    top: float
    height: float


@dataclass(frozen=True)
class Front:
    """The layout of the front. The cover's template sees each field by its name."""

    unit: float  # a hundredth of the front's width
    title: FittedText
    subtitle: FittedText
    features: FittedText
    author: FittedText
    panel: Area  # holds the title and the subtitle
    foot: Area  # holds the features and the author
    band_top: float
    badge: Area
    stage: Area  # for the art
    stripes: tuple[Stripe, ...] = ()
    window: Disc | None = None  # the art shows only through this


class _Measures:
    def __init__(self, book: Book, design: Design, sheet: CoverSheet) -> None:
        self.book, self.design, self.sheet, self.front = book, design, sheet, sheet.front
        self.safe = sheet.front.inset(sheet.margin)
        self.unit = min(sheet.front.width, sheet.front.height * 0.85) / 100
        self.side = max(sheet.margin + 6, sheet.front.width * 0.085)
        self.width = sheet.front.width - 2 * self.side
        cover = book.plan.cover
        self.place, self.whole_art = cover.title_place, cover.art and cover.art_fit == "whole"
        self.share = _UNDER_ART if self.whole_art and self.place == "middle" else _SHARE[self.place]
        listed, unit = " · ".join(lettering.features(book, design)), self.unit
        self.features = fit(design, [listed], "bold", (3 * unit, 8), (self.width, 8 * unit))
        author = [book.plan.author]
        self.author = fit(
            design, author, "display", (4.6 * unit, 9), (self.width, 7 * unit), key="author"
        )
        self.credits = self.author.height + self.features.height

    def titles(self, largest: float, width: float, share: float) -> tuple[FittedText, FittedText]:
        """The title and subtitle. `largest` is in units; `share` is of the front's height."""
        plan, unit, height = self.book.plan, self.unit, self.front.height
        if self.whole_art:
            share *= _BESIDE_ART
        sizes, room = (largest * unit, 18), (width, height * share)
        title = fit(
            self.design, [plan.as_typed(plan.title)], "display", sizes, room, 1.12, key="title"
        )
        sizes, room = (3.5 * unit, 9), (width, height * 0.09)
        return title, fit(
            self.design, [plan.as_typed(plan.subtitle)], "bold", sizes, room, key="subtitle"
        )

    def height(self, title: FittedText, subtitle: FittedText) -> float:
        return title.height + subtitle.height + (2 * self.unit if subtitle.lines else 0)

    def badge(self, top: float, bottom: float) -> Area:
        """The badge's place: on a panel's lower edge, or on its upper edge if it is at the foot."""
        size, overlap = _BADGE * self.unit, _OVERLAP * self.unit
        x = self.front.x + self.side + self.width - 17 * self.unit
        y = top + overlap - size if self.place == "foot" else bottom - overlap
        return Area(min(x, self.safe.x + self.safe.width - size), y, size, size)

    def stage(self, top: float, bottom: float, end: float) -> Area:
        """The area above `end` that a panel leaves for art. A middle panel lies over the art."""
        start = bottom if self.place == "top" else self.safe.y
        end = top if self.place == "foot" else end
        return Area(self.safe.x, start, self.safe.width, end - start)


def _panel(m: _Measures) -> Front:
    """The title in a panel on the art, and the credits on a band along the foot."""
    front, unit, pad = m.front, m.unit, 5.5 * m.unit
    titles = m.titles(15, m.width - 2 * pad, 0.24)
    height, lowest = m.height(*titles) + 2.5 * pad, m.safe.y + m.safe.height
    band = min(lowest - m.credits - 6 * unit, m.sheet.barcode.y - m.sheet.barcode_inset * 0.75)
    highest = front.y + m.side
    top = highest + (band - 4 * unit - height - highest) * m.share
    panel = Area(front.x + m.side, top, m.width, height)
    foot = Area(front.x, band + 2 * unit, front.width, lowest - band - 2 * unit)
    badge, stage = m.badge(top, top + height), m.stage(top, top + height, band)
    return Front(unit, *titles, m.features, m.author, panel, foot, band, badge, stage)


def _banner(m: _Measures) -> Front:
    """All the lettering in one block from edge to edge, which leaves the rest to the art."""
    front, unit, sheet_height = m.front, m.unit, m.sheet.size[1]
    titles = m.titles(18, m.width, 0.25)
    upper, lower = m.height(*titles) + 10 * unit, m.credits + 9 * unit
    slack = max(0, m.sheet.margin - 3 * unit)
    top = front.y + slack + (front.height - 2 * slack - upper - lower) * m.share
    start = 0 if m.place == "top" else top
    end = sheet_height + 2 if m.place == "foot" else top + upper + lower
    stripes = (
        Stripe("title-stripe", start, top + upper - start + 1),
        Stripe("foot-stripe", top + upper, end - top - upper),
    )
    panel = Area(front.x + m.side, top, m.width, upper)
    foot = Area(front.x, top + upper, front.width, lower)
    badge, stage = m.badge(start, end), m.stage(start, end, m.safe.y + m.safe.height)
    return Front(unit, *titles, m.features, m.author, panel, foot, foot.y, badge, stage, stripes)


def _window(m: _Measures) -> Front:
    """Dark lettering on plain paper, and the art through a round window."""
    front, unit = m.front, m.unit
    titles = m.titles(15, m.width, 0.21)
    height, lowest = m.height(*titles) + 9 * unit, m.safe.y + m.safe.height
    band = lowest - m.credits - 6 * unit
    top = m.safe.y + (band + 3 * unit - height - m.safe.y) * m.share
    panel = Area(front.x + m.side, top, m.width, height)
    foot = Area(front.x, band + 2 * unit, front.width, lowest - band - 2 * unit)
    start = 0 if m.place == "top" else top
    stripes = (
        Stripe("title-stripe", start, top + height - start),
        Stripe("foot-stripe", band, m.sheet.size[1] + 2 - band),
    )
    badge, stage = m.badge(top, top + height), m.stage(top, top + height, band)
    laid = Front(unit, *titles, m.features, m.author, panel, foot, band, badge, stage, stripes)
    if m.book.plan.cover.art:  # a window would crop the user's art
        return laid
    radius = min(stage.width, stage.height) / 2 - unit
    x, y = stage.x + stage.width / 2, stage.y + stage.height / 2
    if m.place != "middle":  # on the window's rim
        left = min(x + 0.95 * radius - badge.width / 2, m.safe.x + m.safe.width - badge.width)
        laid = replace(laid, badge=badge._replace(x=left, y=y - 0.7 * radius - badge.height / 2))
    inner = Area(x, y, 0, 0).inset(-radius * 0.72)
    return replace(laid, stage=inner, window=Disc(x, y, radius))


_LAYOUTS: dict[str, Callable[[_Measures], Front]] = {
    "panel": _panel,
    "banner": _banner,
    "window": _window,
}


def lay_out_front(book: Book, design: Design, sheet: CoverSheet) -> Front:
    return _LAYOUTS[book.plan.cover.layout](_Measures(book, design, sheet))
