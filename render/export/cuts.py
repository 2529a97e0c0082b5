"""Each puzzle and answer alone on its page. Hiding the rest moves nothing that is left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.render.pages.document import Document
from gridpress.render.pages.key import KEY_TEMPLATE
from gridpress.render.pages.page_plan import PagePlan
from gridpress.render.parts.blocks import Figure, PageSpec

_CSS = (
    "html,body{background:none!important}"
    ".cut{break-after:page;visibility:hidden}.cut:last-child{break-after:auto}"
    ".cut :is(.pointer,.folio){visibility:hidden!important}"
)


@dataclass(frozen=True)
class Cut:
    """What one page shows of one puzzle, or of its answer."""

    page: int
    number: int  # the puzzle's
    is_answer: bool
    selector: str  # of the element that holds it
    grid: Figure | None  # none on a page of clues or words alone


def _on_page(page: int, spec: PageSpec) -> Iterator[Cut]:
    if spec.template == KEY_TEMPLATE:
        for place, tile in enumerate(spec.values["tiles"], 1):
            yield Cut(page, tile.number, True, f".tiles>:nth-child({place})", tile.answer.figure)
    elif spec.values.keys() >= {"blocks", "number"}:
        yield Cut(page, spec.values["number"], False, ".body", spec.values.get("grid"))
    for place, frame in enumerate(spec.values.get("frames", ()), 1):
        yield Cut(page, frame["number"], False, f".frames>:nth-child({place})", frame.get("grid"))


def cuts_of(planned: PagePlan, grid_only: bool) -> list[Cut]:
    cuts = (cut for page, spec in enumerate(planned.pages, 1) for cut in _on_page(page, spec))
    return [cut for cut in cuts if cut.grid or not grid_only]


def isolated(document: Document, cuts: Sequence[Cut], grid_only: bool) -> Document:
    """The document with one page for each cut."""
    pages, css = [], [_CSS]
    for index, cut in enumerate(cuts):
        html, shown = document.pages[cut.page - 1], cut.selector
        if grid_only and cut.grid:
            svg = str(cut.grid.svg)
            html, shown = html.replace(svg, svg.replace("<svg", "<svg data-cut", 1)), "[data-cut]"
        pages.append(f'<div class="cut" id="cut-{index}">{html}</div>')
        css.append(f"#cut-{index} {shown}{{visibility:visible}}")
    head = document.head.replace("</style></head>", f"</style><style>{''.join(css)}</style></head>")
    return replace(document, head=head, pages=tuple(pages))
