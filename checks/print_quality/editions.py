"""What each edition needs: its size, large print, a bare file for print, links for screen."""

import re
from collections.abc import Iterator
from itertools import groupby

from gridpress.checks.model.boxes import Box
from gridpress.checks.model.check import Finding, Severity, Skip, file_check, page_check
from gridpress.checks.model.hints import DesignHint
from gridpress.checks.model.page import FileFacts, Glyph, Line
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.pdfx import PDFX_INFO
from gridpress.checks.reading.fixed_texts import mentions, says
from gridpress.checks.reading.marks import grid_at, inches, listed_lines, passages, pt, quoted

_KDP = "KDP's paperback submission guidelines"
_EXACT = 0.01  # points
_ROUNDED = 1.0
_TYPE_ROUNDING = 0.03  # 16 pt arrives as 15.9975
_LARGE = {"grids and lists": 18, "text": 16, "cell numbers": 10}
_REBUILD = "build the book again with --edition digital."


def _size(box: Box) -> str:
    return f"{inches(box.width).removesuffix(' in')} x {inches(box.height)}"


def _differs(box: Box, other: Box, tolerance: float) -> bool:
    return any(abs(one - two) > tolerance for one, two in zip(box, other, strict=True))


@file_check("Editions", "`trim` in book.toml")
def page_size(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """Every page is exactly the book's size, and has a trim box that says so.

    Chromium rounds a page's size by up to half a point and writes no trim box; a printer then
    refuses the file or scales it. Without `--book`, the pages need only agree with one another.
    """
    pages = [page for page, _ in facts.boxes]
    wanted = Box(0, 0, *job.expected.trim) if job.expected else max(set(pages), key=pages.count)

    def fault(number: int) -> str:
        page, trim = facts.boxes[number - 1]
        if _differs(page, wanted, _EXACT if job.expected else _ROUNDED):
            return f"the page is {_size(page)}; the book's pages are {_size(wanted)}"
        if job.expected and not trim:
            return "the page has no trim box"
        if job.expected and trim and _differs(trim, wanted, _EXACT):
            return f"the trim box is {_size(trim)}; it must be the whole page"
        return ""

    for message, run in groupby(range(1, len(pages) + 1), fault):
        if message:
            first, *rest = run
            more = f" (and so on to page {rest[-1]})" if rest else ""
            hint = DesignHint(
                "build the book again, and do not resize or crop its pages afterwards.",
                "look in {own} for a rule that sets the page's size.",
            )
            yield Finding(first, "page", f"{message}{more}.", hint, lenient=not job.printer)


@page_check("Editions", "UKAAF's standard for large print (16 pt, and 18 preferred); APH (18 pt)")
def large_print(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """In large print nothing is under 16 pt, and grids and lists are 18 pt or more.

    The answer key and the folios count: tiny answers are the usual failing of books sold as large
    print. The numbers that label cells may go down to 10 pt. Without `--book`, a PDF whose
    first page says "Large print" gets warnings, and so do the grids of a key that was asked for at
    two or four to a page.
    """
    claimed = not job.expected and mentions(sheet.opening, "large_print", job.languages.values())
    if not claimed and not (job.expected and job.expected.large_print):
        raise Skip("the book is not in large print")
    listed = {glyph.turn for line in listed_lines(sheet) for glyph in line.glyphs}
    small: dict[str, list[Glyph]] = {}
    for glyph in sheet.page.glyphs:
        if glyph.size < max(_LARGE.values()) - _TYPE_ROUNDING and glyph.text != " ":
            role = "grids and lists" if glyph.turn in listed else "text"
            if grid := grid_at(glyph.box, sheet.grids):
                is_label = (grid.has_cell_numbers and glyph.text.isdigit()) or any(
                    box.holds(*glyph.box.centre) for box in sheet.drawing().numbers
                )
                role = "cell numbers" if is_label else "grids and lists"
            if glyph.size < _LARGE[role] - _TYPE_ROUNDING:
                small.setdefault(role, []).append(glyph)
    chosen = job.expected and job.expected.compact_key and any(g.is_answer for g in sheet.grids)
    for role, glyphs in small.items():
        severity: Severity = "warning" if claimed or (chosen and role != "text") else "error"
        first, *rest = passages(glyphs, sheet)
        size = min(glyph.size for glyph in first.glyphs)
        more = f" ({len(rest)} more on the page)" if rest else ""
        message = (
            f"{first.name} is {pt(size)}{more}; large print needs {_LARGE[role]} pt for {role}."
        )
        hint = "set it larger, or do not call the book large print."
        finding = Finding(sheet.page.number, first.text, message, hint, first.box, severity)
        yield finding.measuring(round(size, 2), _LARGE[role])


def _need_bare_file(job: Job) -> None:
    if job.expected and job.expected.edition != "print":
        raise Skip("this is the digital edition")
    if not job.expected and not (job.printer and job.printer.get("no_extras")):
        raise Skip("it needs --book, or a printer that has this rule")


@page_check("Editions", _KDP)
def annotations(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """The print edition has no links, comments or form fields.

    A printer refuses them or strips them, and whatever they showed is then missing from the page.
    """
    _need_bare_file(job)
    for kind in dict.fromkeys(note.kind for note in sheet.page.annotations):
        box = next(note.box for note in sheet.page.annotations if note.kind == kind)
        message = f"the page has a {kind} annotation; a file for print may have none."
        hint = "remove it; links belong in the digital edition."
        yield Finding(sheet.page.number, kind, message, hint, box)


@file_check("Editions", _KDP)
def bookmarks(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """The print edition has no bookmarks.

    KDP lists them among the things that make an upload fail.
    """
    _need_bare_file(job)
    if facts.bookmarks:
        message = f"the file has bookmarks, from {quoted(facts.bookmarks[0][0])} on."
        yield Finding(None, "bookmarks", message, "export the PDF without bookmarks.")


@file_check("Editions", _KDP)
def metadata(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """The print edition has no metadata.

    KDP asks for none, and its dates would make two builds of one book differ. Nearly every program
    writes some, so in another program's PDF it is a warning. PDF/X may have the few keys that it
    needs.
    """
    _need_bare_file(job)
    pdfx = job.expected.pdfx if job.expected else "GTS_PDFXVersion" in facts.metadata
    if keys := [key for key in facts.metadata if not (pdfx and key in PDFX_INFO)]:
        message = f"the file has metadata: {', '.join(keys)}."
        hint = "remove the document's properties when you export it."
        yield Finding(None, "metadata", message, hint, lenient=True)


def _need_digital(job: Job) -> None:
    if not job.expected or job.expected.edition != "digital":
        raise Skip("it is not the digital edition")


@file_check("Editions", "PDF/UA-1 (ISO 14289-1), 7.1, 7.2 and 7.17")
def digital_edition(facts: FileFacts, job: Job) -> Iterator[Finding]:
    """The digital edition has tags, bookmarks, links, its language and its title.

    A screen reader needs the tags and the language, and a reader on a screen has no thumb to keep
    in the answers.
    """
    _need_digital(job)
    assert job.expected
    spoken, title = facts.language.split("-")[0].lower(), facts.metadata.get("Title", "")
    faults = {
        "tags": "" if facts.tagged else "the file has no tags",
        "bookmarks": "" if facts.bookmarks else "the file has no bookmarks",
        "links": "" if facts.links else "the file has no links",
    }
    if spoken != job.language:
        faults["language"] = (
            f'the file\'s language is "{facts.language}"; it must be "{job.language}"'
        )
    if title.split() != job.expected.title.split():
        faults["title"] = (
            f"the file's title is {quoted(title)}; it must be {quoted(job.expected.title)}"
        )
    for name, target in facts.bookmarks:
        if not target:
            faults[name] = f"the bookmark {quoted(name)} leads to no page"
    yield from (Finding(None, key, f"{fault}.", _REBUILD) for key, fault in faults.items() if fault)


def _foot(sheet: Sheet) -> list[Line]:
    lowest = max((line.box.top for line in sheet.phrases), default=0)
    return [line for line in sheet.phrases if line.box.bottom > lowest]


@page_check("Editions", "Gridpress's own rule")
def link_target(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """In the digital edition, each pointer is a link, and a link leads to the page that it prints.

    The printed number and the link are written separately, so one can be right and the other wrong.
    """
    _need_digital(job)
    page, language = sheet.page, [job.languages[job.language]]
    links = [note for note in page.annotations if note.kind == "Link" and note.target is not None]
    for link in links:
        under = [line for line in sheet.phrases if link.box.holds(*line.box.centre)]
        text = " ".join(line.text for line in under)
        numbers = [int(number) for number in re.findall(r"\d{1,5}", text)]
        if not link.target or (numbers and link.target != numbers[-1]):
            where = f"page {link.target}" if link.target else "no page"
            message = f"the link on {quoted(text)} leads to {where}."
            yield Finding(page.number, text or "link", message, _REBUILD, link.box)
    # A page of prose may have a pointer's words; ours are beside a grid or the folio.
    for line in sheet.phrases if any(g.is_certain for g in sheet.grids) else _foot(sheet):
        pointer = any(
            says(line.text, key, language) for key in ("answer_on_page", "puzzle_on_page")
        )
        if pointer and not any(link.box.holds(*line.box.centre) for link in links):
            message = f"{quoted(line.text)} is not a link."
            yield Finding(page.number, line.text, message, _REBUILD, line.box)
