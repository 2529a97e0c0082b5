"""Repairing Chromium's tags where PDF/UA-1 asks for more."""

import re
from collections.abc import Iterator, Mapping

from pikepdf import Array, Dictionary, Name, Object, Pdf, String

_PAINTS = re.compile(rb"(?:^| )(?:[fB]\*?|[SsbF]|Do|sh|Tj|TJ)$")


def _with_artifacts(content: bytes) -> bytes:
    """Marks untagged lines, frames and ornaments as artifacts, so that they are not read aloud."""
    lines, loose, depth = list[bytes](), list[bytes](), 0
    for line in [*content.split(b"\n"), b"BMC"]:
        opens = line.endswith((b"BDC", b"BMC"))
        if opens and loose:
            painted = any(map(_PAINTS.search, loose))
            lines += [b"/Artifact BMC", *loose, b"EMC"] if painted else loose
            loose = []
        depth += opens
        (lines if depth else loose).append(line)
        depth -= line == b"EMC"
    return b"\n".join(lines[:-1])


def _children(element: Object) -> list[Object]:
    kids = element.get("/K")
    every = list(kids.as_list()) if isinstance(kids, Array) else [kids]
    return [kid for kid in every if isinstance(kid, Dictionary) and "/S" in kid]


def _elements(element: Object) -> Iterator[Object]:
    for child in _children(element):
        yield child
        yield from _elements(child)


def mend_tags(pdf: Pdf, titles: Mapping[int, str]) -> None:
    """Repairs the tags. `titles` say what is on each page, for the links that lead to it."""
    for page in pdf.pages:
        page.obj.Contents.write(_with_artifacts(page.obj.Contents.read_bytes()))
        page.obj.Tabs = Name.S
        for link in page.obj.get("/Annots", Array()).as_list():
            target = str(link.get("/Dest", "")).removeprefix("/page-")
            address = str(link.get("/A", Dictionary()).get("/URI", target))
            link.Contents = String(titles.get(int(target), target) if target.isdigit() else address)
    level = 0
    for element in _elements(pdf.Root.StructTreeRoot):
        if heading := re.fullmatch(r"/H(\d)", str(element.S)):
            level = min(int(heading[1]), level + 1)  # a user's Markdown may skip a level
            element.S = Name(f"/H{level}")
        elif element.S == Name.LI:
            for child in _children(element):
                child.S = Name.Lbl if Name.Lbl == child.S else Name.LBody
