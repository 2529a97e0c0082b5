"""Random changes to one page of a book: a rule of CSS, or an edit to the PDF."""

from collections import defaultdict
from dataclasses import dataclass
from html.parser import HTMLParser

import pikepdf
from hypothesis import strategies as st

DECLARATIONS = {
    "hide": [
        *("display: none", "visibility: hidden", "opacity: 0", "opacity: 0.06"),
        *("clip-path: inset(0 0 60% 0)", "clip-path: inset(0 50% 0 0)", "clip-path: circle(20%)"),
        *("height: 4pt; overflow: hidden", "width: 30pt; overflow: hidden; white-space: nowrap"),
        *("stroke: none; border: none", "fill: none", "stroke-width: 0.01", "filter: blur(4pt)"),
        *("stroke-dasharray: 0.1 40", "mix-blend-mode: screen"),
    ],
    "move": [
        f"translate: {right}pt {down}pt"
        for right, down in ((0, 14), (0, -22), (9, 0), (-60, 0), (0, 120), (250, 0), (0, -900))
    ]
    + ["position: absolute; top: 0; left: 0", "letter-spacing: -0.5em", "line-height: 0.1"],
    "shrink": [
        *("font-size: 2pt", "font-size: 3.5pt", "font-size: 0", "zoom: 0.2"),
        *("scale: 0.2", "scale: 0.1 1", "scale: 1 0.1"),
    ],
    "recolour": [
        *(f"color: {c}; fill: {c}" for c in ("#fff", "#eee", "transparent", "#0000000c")),
        *(f"stroke: {c}; border-color: {c}" for c in ("#fff", "#fafafa", "transparent")),
        *("background: #000", "background: #222", "background: linear-gradient(#000, #111)"),
        *("fill: #000", "stroke: #000; stroke-width: 14", "outline: 30pt solid #fff"),
        *("box-shadow: 0 0 0 40pt #000", "-webkit-text-stroke: 3pt #fff"),
    ],
    "flip": ["scale: -1 1", "scale: 1 -1", "rotate: 180deg", "rotate: 90deg", "rotate: 45deg"],
}
# So that a transform takes hold of a span, and turns a part of a figure where it stands.
_IN_PLACE = "display: inline-block; transform-box: fill-box; transform-origin: center"
_VOID = ("br", "img", "hr")


class Elements(HTMLParser):
    """Selectors for what a page really holds: each sort of element, and each one of that sort."""

    def __init__(self, html, page):
        super().__init__()
        self.sorts = defaultdict(list)
        self._page, self._open, self._children = f"#page-{page}", [], [0]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._children[-1] += 1
        name = ".".join([tag, *(dict(attributes).get("class") or "").split()])
        self._open.append((name, f"{tag}:nth-child({self._children[-1]})"))
        self._children.append(0)
        if inside := self._open[1:]:
            sort, one = (" > ".join([self._page, *steps]) for steps in zip(*inside, strict=True))
            self.sorts[sort].append(one)
            if tag == "li":  # its tick box or bullet
                self.sorts[f"{sort}::before"].append(f"{one}::before")
        if tag in _VOID:
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        if self._open and self._open[-1][1].startswith(f"{tag}:"):
            del self._open[-1], self._children[-1]


@dataclass(frozen=True)
class Rule:
    selector: str
    declarations: str

    def apply(self, specimen):
        declarations = self.declarations
        if declarations.startswith(("translate", "scale", "rotate")):
            inline = self.selector.rpartition(" ")[2].startswith(("span", "em", "strong", "a"))
            declarations += f"; {_IN_PLACE if inline else _IN_PLACE.partition('; ')[2]}"
        specimen.css(
            f"{self.selector} {{ {declarations.replace(';', ' !important;')} !important }}"
        )


# For each edit: the operators that it applies to, and what it puts before one. None deletes it.
_SHOW, _PAINT = ("Tj", "TJ"), ("S", "s", "f", "f*", "B", "B*", "b")
_BUILD = ("m", "l", "c", "v", "y", "h", "re")
EDITS = {
    "delete text": (_SHOW, None),
    "invisible text": (_SHOW, "3 Tr"),
    "white text": (_SHOW, "1 g"),
    "pale text": (_SHOW, "0.93 g"),
    "narrow text": (_SHOW, "5 Tz"),
    "piled text": (_SHOW, "-9 Tc"),
    "raised text": (_SHOW, "2000 Ts"),
    "mirrored text": (("BT",), "-1 0 0 1 600 0 cm"),
    "small text": (("BT",), "0.2 0 0 0.2 100 100 cm"),
    "clipped text": (("BT",), "0 0 1 1 re W n"),
    "delete a mark": (_PAINT, None),
    "white marks": (("m", "re"), "1 G 1 g"),
    "thin marks": (("m", "re"), "[0.01 90] 0 d"),
    "clipped marks": (("m", "re"), "0 0 1 1 re W n"),
}


@dataclass(frozen=True)
class Edit:
    """A change to the page's program, which holds until the graphics state is next set."""

    page: int
    name: str
    share: float  # how far through the page's instructions of that sort

    def apply(self, specimen):
        operators, before = EDITS[self.name]
        with specimen.opened() as pdf:
            page = pdf.pages[self.page - 1]
            program = list(pikepdf.parse_content_stream(page))
            names = [str(step.operator) for step in program]
            places = [
                at
                for at, name in enumerate(names)
                if name in operators and not (name in ("m", "re") and names[at - 1] in _BUILD)
            ]
            if not places:
                return
            at = places[int(self.share * len(places))]
            head, tail = map(pikepdf.unparse_content_stream, (program[:at], program[at:]))
            if before is None:
                before = "n" if operators == _PAINT else ""
                tail = pikepdf.unparse_content_stream(program[at + 1 :])
            page.Contents = pdf.make_stream(b"\n".join([head, before.encode(), tail]))


@dataclass(frozen=True)
class Patch:
    """A box painted over part of one of the page's lines."""

    page: int
    paint: str
    share: float  # how far down the page's lines
    size: tuple[int, int]

    def apply(self, specimen):
        if lines := specimen.page(self.page).lines:
            (x, y), (width, height) = lines[int(self.share * len(lines))].box.centre, self.size
            box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            if self.paint == "picture":
                specimen.paste(self.page, box, (4 * width + 400, 4 * height + 400), (255,))
            else:
                specimen.cover(self.page, box, self.paint)


def alterations(html, page):
    sorts = Elements(html, page).sorts
    selectors = st.sampled_from(list(sorts)).flatmap(
        lambda sort: st.just(sort) | st.sampled_from(sorts[sort])
    )
    declarations = st.one_of(*map(st.sampled_from, DECLARATIONS.values()))
    rules = st.builds(Rule, selectors, declarations)
    shares = st.integers(0, 99).map(lambda percent: percent / 100)
    edits = st.builds(Edit, st.just(page), st.sampled_from(list(EDITS)), shares)
    paints = st.sampled_from(["1 g", "0 g", "picture"])
    sizes = st.sampled_from([(14, 14), (60, 20), (300, 6), (120, 120)])
    patches = st.builds(Patch, st.just(page), paints, shares, sizes)
    return st.sampled_from([rules, rules, rules, rules, edits, edits, patches]).flatmap(lambda s: s)
