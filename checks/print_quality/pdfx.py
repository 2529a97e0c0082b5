"""The rules of PDF/X-1a, and of printers that ask for CMYK, for an interior and its cover."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from gridpress.checks.model.check import Finding, Severity, Skip, file_check
from gridpress.checks.model.hints import Advice, KeyValue
from gridpress.checks.model.page import FileFacts
from gridpress.checks.model.printed import Job
from gridpress.checks.print_quality.binding import SOURCE
from gridpress.checks.reading.pdf.errors import UnreadablePdf
from gridpress.checks.reading.pdf.reader import open_pdf
from gridpress.checks.reading.prepress import PageFrame, PageInks, Prepress, read_prepress

GROUP = "Printers' PDF/X"
REQUIRED_INFO = ("Title", "CreationDate", "ModDate", "GTS_PDFXVersion")
PDFX_INFO = frozenset({*REQUIRED_INFO, "GTS_PDFXConformance", "Trapped"})

_STANDARD = "PDF/X-1a (ISO 15930-1), as second-hand summaries give it"
_EXPORT: str = Advice("build it with ", KeyValue("pdfx", True), ", or export it as PDF/X-1a.")
_PRINTABLE = ("grey", "CMYK", "process inks")
_SWOP_LIMIT = 3.0
_ROUNDING = 0.005  # of an ink
_BOX_ROUNDING = 0.01  # points


@dataclass(frozen=True)
class _File:
    """An interior or a cover to which some of these rules apply."""

    facts: FileFacts
    ordered: bool | None  # whether its sources ask for PDF/X; None without them
    name: str = ""  # the file's name, if it is a cover
    advisory: bool = False

    @property
    def claim(self) -> str:
        info = self.facts.metadata
        return info.get("GTS_PDFXConformance") or info.get("GTS_PDFXVersion", "")

    @property
    def is_x1a(self) -> bool:
        return bool(self.ordered) or self.claim.startswith("PDF/X-1")

    @property
    def is_flat(self) -> bool:
        """Whether the file's standard forbids transparency. PDF/X-4 and later allow it."""
        return self.is_x1a or self.claim.startswith("PDF/X-3")

    @property
    def read(self) -> Prepress:
        assert self.facts.path
        return read_prepress(self.facts.path)

    def finding(
        self, subject: str, message: str, hint: str, pages: Iterable[int] = (), mild: bool = False
    ) -> Finding:
        first, *rest = list[int | None](pages) or [None]
        severity: Severity = "warning" if mild or self.advisory else "error"
        if self.name:
            return Finding(None, subject, f"{self.name}: {message}.", hint, severity=severity)
        more = f" (and on {len(rest)} more of its pages)" if rest else ""
        return Finding(first, subject, f"{message}{more}.", hint, severity=severity)

    def pages_by(self, faults: Callable[[PageInks], Iterable[str]]) -> dict[str, list[int]]:
        return _pages_by(map(faults, self.read.inks))


def _pages_by(faults: Iterable[Iterable[str]]) -> dict[str, list[int]]:
    pages: dict[str, list[int]] = {}
    for number, found in enumerate(faults, 1):
        for fault in found:
            pages.setdefault(fault, []).append(number)
    return pages


def _asks(job: Job, figure: str) -> str:
    return job.printer.asks(figure) if job.printer and job.printer.get(figure) else ""


def _files(facts: FileFacts, job: Job, figure: str = "") -> list[_File]:
    """The files that claim PDF/X or were built as it; or all, if the printer has this figure."""
    files = [_File(facts, job.expected.pdfx if job.expected else None)]
    if cover := job.cover:
        try:
            with open_pdf(cover.path) as pdf:
                files.append(_File(pdf.facts(), cover.pdfx, cover.path.name, cover.advisory))
        except UnreadablePdf:
            pass  # cover-size reports it
        files = files[cover.alone :]
    if due := [file for file in files if file.claim or file.ordered or _asks(job, figure)]:
        return due
    raise Skip("it needs PDF/X, or a printer that asks for it" if figure else "it is not PDF/X")


def _claim_faults(file: _File) -> Iterator[tuple[str, str]]:
    read = file.read
    newest = "1.4" if file.claim.endswith(":2003") else "1.3"
    if read.version > newest:
        yield "version", f"it is PDF {read.version}; {file.claim} allows {newest} at most"
    wanted = list(REQUIRED_INFO)
    if file.claim == "PDF/X-1:2001":
        wanted.append("GTS_PDFXConformance")
    if missing := [key for key in wanted if not read.info.get(key, "").strip()]:
        yield "properties", f"its properties lack {', '.join(missing)}"
    if read.info.get("Trapped") not in ("/True", "/False"):
        yield "Trapped", "its Trapped key is neither True nor False"
    if not read.has_id:
        yield "ID", "it has no file identifier"
    yield from ((extra, f"it has {extra}, which PDF/X forbids") for extra in sorted(read.extras))


@file_check(GROUP, _STANDARD)
def pdfx_file(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """A file that should be PDF/X says so, with the version and the properties that go with that.

    It needs a title, two dates, an identifier and a Trapped key, and may have no encryption,
    script, action or layer. Where only the printer asks for PDF/X, its absence is a warning.
    """
    for file in _files(facts, job, "pdfx"):
        if file.ordered and not file.claim.startswith("PDF/X-1"):
            yield file.finding("PDF/X", "it is not marked as PDF/X-1a", "make it again.")
        elif file.is_flat:
            for subject, message in _claim_faults(file):
                yield file.finding(subject, message, _EXPORT)
        elif (asks := _asks(job, "pdfx")) and file.ordered is None:
            message = f"it is {file.claim or 'not PDF/X'}; {asks} for PDF/X-1a"
            yield file.finding("PDF/X", message, _EXPORT, mild=True)


def _intent_fault(intents: tuple[Mapping[str, str], ...], cmyk_only: bool) -> str:
    if len(intents) != 1:
        return f"it has {len(intents) or 'no'} output intents; PDF/X needs one"
    (intent,) = intents
    if not intent.get("OutputConditionIdentifier"):
        return "its output intent names no printing condition"
    if not (intent.get("DestOutputProfile") or intent.get("RegistryName")):
        return "its output intent has neither a profile nor a registry"
    if cmyk_only and intent.get("DestOutputProfile", "4") not in ("1", "4"):
        return "its output intent's profile is not for CMYK or grey"
    return ""


@file_check(GROUP, _STANDARD)
def pdfx_intent(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """A PDF/X file has one output intent, with a profile or a registered printing condition.

    It tells the printer for which press and paper the inks were worked out. It also describes
    that condition under Info, which some preflights demand: a warning in another program's file.
    """
    for file in _files(facts, job):
        if fault := _intent_fault(file.read.intents, file.is_x1a):
            yield file.finding("output intent", fault, _EXPORT)
        elif not file.read.intents[0].get("Info", "").strip():
            message = "its output intent has no Info, which describes the printing condition"
            hint = "make it again." if file.ordered else _EXPORT
            yield file.finding("Info", message, hint, mild=not file.ordered)


def _frame_faults(frame: PageFrame) -> Iterator[str]:
    cuts = [name for name in ("TrimBox", "ArtBox") if name in frame.boxes]
    if len(cuts) != 1:
        yield f"the page has {'both a TrimBox and an ArtBox' if cuts else 'no TrimBox'}"
    nested = [n for n in ("MediaBox", "CropBox", "BleedBox", *cuts[:1]) if n in frame.boxes]
    for outer, inner in pairwise(nested):
        gaps = [b - a for a, b in zip(frame.boxes[outer], frame.boxes[inner], strict=True)]
        if min(*gaps[:2], -gaps[2], -gaps[3]) < -_BOX_ROUNDING:
            yield f"the page's {inner} goes outside its {outer}"
    if area := frame.boxes.get("BleedBox") or (cuts and frame.boxes[cuts[0]]):
        notes = frame.annotations
        if any(all(n[i] < area[i + 2] and area[i] < n[i + 2] for i in (0, 1)) for n in notes):
            yield "an annotation lies on the printed area"


@file_check(GROUP, _STANDARD)
def pdfx_boxes(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """Each page of a PDF/X file has a trim box, within its bleed box and free of annotations.

    The printer places and cuts the pages by these boxes. An art box may stand in for the trim box.
    """
    for file in _files(facts, job):
        for fault, pages in _pages_by(map(_frame_faults, file.read.frames)).items():
            yield file.finding("boxes", fault, _EXPORT, pages)


@file_check(GROUP, _STANDARD)
def pdfx_flat(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """A PDF/X-1a or X-3 file has no transparency and no transfer curve.

    Either leaves the final inks to the printer's software. A transparency group counts even when
    all that is in it is solid.
    """
    if not (files := [file for file in _files(facts, job) if file.is_flat]):
        raise Skip("its kind of PDF/X allows transparency")
    for file in files:
        for effect, pages in file.pages_by(lambda inks: sorted(inks.effects)).items():
            hint = "use solid colours in place of opacity, rgba() and shadows, or flatten it."
            yield file.finding(effect, f"the page has {effect}, which PDF/X forbids", hint, pages)


@file_check(GROUP, f"{_STANDARD}; {SOURCE}")
def colour_space(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """Text, lines, gradients and pictures are in CMYK or grey, for PDF/X-1a and for IngramSpark.

    The printer converts anything else unseen, or refuses it. PDF/X-1a allows spot colours, and a
    printer that asks for CMYK does not. With `pdfx = false` it is a warning.
    """
    asks = _asks(job, "cmyk")
    if not (files := [file for file in _files(facts, job, "cmyk") if asks or file.is_x1a]):
        raise Skip("its kind of PDF/X allows other colours")
    allowed = _PRINTABLE if asks else (*_PRINTABLE, "a spot colour")
    for file in files:
        for space, pages in file.pages_by(lambda inks: inks.spaces).items():
            if space not in allowed:
                what = file.read.inks[pages[0] - 1].spaces[space]
                message = f"{what} is in {space}; {asks or 'PDF/X-1a asks'} for CMYK or grey"
                declined = file.ordered is False and not file.is_x1a
                hint = _EXPORT
                if file.ordered and file.claim:
                    hint = "use plain colours, or simple linear or radial gradients."
                yield file.finding(space, message, hint, pages, mild=declined)


@file_check(GROUP, f"{SOURCE}; otherwise SWOP's 300%")
def ink_limit(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """The four inks together stay within the printer's limit, in pictures and gradients too.

    More does not dry, and marks the facing page. A thousandth of a picture may go over. PDF/X sets
    no limit, so where the printer has none, more than 300% is a warning.
    """
    asks = _asks(job, "max_ink")
    most = job.printer.get("max_ink") if job.printer and asks else _SWOP_LIMIT
    for file in _files(facts, job, "max_ink"):
        heavy = [(n, inks.heaviest) for n, inks in enumerate(file.read.inks, 1)]
        if heavy := [(n, found) for n, found in heavy if found[0] > most + _ROUNDING]:
            ink, what = heavy[0][1]
            message = f"{what} has {ink:.0%} of ink; {asks or 'SWOP asks'} for {most:.0%} at most"
            hint = "convert it with a profile that has this limit, or use a lighter mix."
            finding = file.finding("ink", message, hint, (n for n, _ in heavy), mild=not asks)
            yield finding.measuring(round(max(found[0] for _, found in heavy) * 100), most * 100)
        for what, pages in file.pages_by(lambda inks: filter(None, [inks.unmeasured])).items():
            message, hint = f"the ink of {what} cannot be measured", "check it in your own program."
            yield file.finding("unmeasured", message, hint, pages, mild=True)


@file_check(GROUP, "IngramSpark's list of file problems; its 24 pt as third parties give it")
def black_text(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """Black text of up to 24 pt is in black ink alone.

    Four inks never fall exactly on one another, so small letters get coloured fringes. PDF/X
    itself allows it, so it is a warning unless the printer asks for CMYK.
    """
    for file in _files(facts, job, "cmyk"):
        if mixed := {n: i.black_text for n, i in enumerate(file.read.inks, 1) if i.black_text}:
            inks = "/".join(f"{ink * 100:.0f}" for ink in next(iter(mixed.values())))
            message = f"black text is in CMYK {inks}; it must be in black ink alone"
            mild = not (file.ordered or _asks(job, "cmyk"))
            yield file.finding("black text", message, "set it in 0/0/0/100.", mixed, mild)
