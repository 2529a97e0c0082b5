"""What PDF/X asks of a file besides its colours."""

from collections.abc import Iterator
from pathlib import Path

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf, Stream, String

from gridpress.checks.reading.prepress import PageFrame, Prepress
from gridpress.checks.reading.prepress.painting import Painting
from gridpress.checks.reading.prepress.spaces import members, numbers

_BOXES = ("MediaBox", "CropBox", "BleedBox", "TrimBox", "ArtBox")
_PRINTERS_OWN = (Name.TrapNet, Name.PrinterMark)


def _texts(table: Object | None) -> dict[str, str]:
    entries = table.items() if isinstance(table, Dictionary) else ()
    return {key[1:]: str(value) for key, value in entries if isinstance(value, String | Name)}


def _intents(pdf: Pdf) -> Iterator[dict[str, str]]:
    for intent in members(pdf.Root.get("/OutputIntents")):
        if (texts := _texts(intent)).get("S") == "/GTS_PDFX":
            if isinstance(profile := intent.get("/DestOutputProfile"), Stream):
                texts["DestOutputProfile"] = str(profile.get("/N"))
            yield texts


def _rectangle(edges: Object | None) -> tuple[float, ...]:
    if len(values := numbers(edges)) != 4:
        return ()
    (left, right), (low, high) = sorted(values[::2]), sorted(values[1::2])
    return left, low, right, high


def _frame(page: Page) -> PageFrame:
    boxes = {name: box for name in _BOXES if (box := _rectangle(page.obj.get(f"/{name}")))}
    notes = (note for note in members(page.obj.get("/Annots")) if isinstance(note, Dictionary))
    places = (_rectangle(n.get("/Rect")) for n in notes if n.get("/Subtype") not in _PRINTERS_OWN)
    return PageFrame(boxes, tuple(filter(None, places)))


def _extras(pdf: Pdf) -> Iterator[str]:
    names = pdf.Root.get("/Names")
    if pdf.is_encrypted:
        yield "encryption"
    if isinstance(names, Dictionary) and "/JavaScript" in names:
        yield "JavaScript"
    holders = pdf.Root, *(page.obj for page in pdf.pages)
    if isinstance(pdf.Root.get("/OpenAction"), Dictionary) or any("/AA" in h for h in holders):
        yield "actions"
    if "/OCProperties" in pdf.Root:
        yield "layers"


def read_file(path: Path) -> Prepress:
    with Pdf.open(path) as pdf:
        painting = Painting()
        return Prepress(
            version=max(pdf.pdf_version, str(pdf.Root.get("/Version", "")).lstrip("/")),
            info=_texts(pdf.trailer.get("/Info")),
            has_id=isinstance(pdf.trailer.get("/ID"), Array),
            intents=tuple(_intents(pdf)),
            extras=frozenset(_extras(pdf)),
            frames=tuple(map(_frame, pdf.pages)),
            inks=tuple(map(painting.of_page, pdf.pages)),
        )
