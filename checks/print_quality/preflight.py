"""A printer's rules for what is drawn: type, lines, tints, fonts, pictures and transparency."""

from collections.abc import Iterator

from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.check import SCREEN_DPI, Finding, Severity, Skip, page_check
from gridpress.checks.model.page import Path, is_rectangle, lightness
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.print_quality.binding import SOURCE, printer_with
from gridpress.checks.reading.marks import WHITE, grid_at, is_neutral, paints, passages, pt

_ROUNDING = 0.011  # points: 7 pt arrives as 6.9975
_RULE = 4  # a filled box this many times as long as it is thick is a line


@page_check("Printers", SOURCE)
def type_size(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """No type is smaller than the printer allows.

    Answer keys are where it happens: six grids to a page can take their letters under 7 pt.
    """
    printer = printer_with(job, "min_type_pt")
    least = printer.get("min_type_pt")
    small = (glyph for glyph in sheet.page.glyphs if glyph.size < least - _ROUNDING)
    if found := list(passages(small, sheet)):
        worst = min(found, key=lambda passage: passage.glyphs[0].size)
        more = f" ({len(found) - 1} more on the page)" if len(found) > 1 else ""
        rule = f"{printer.asks('min_type_pt')} for {pt(least)}"
        message = f"{worst.name} is {pt(worst.glyphs[0].size)}{more}; {rule}."
        hint = "set it larger, or put fewer answers on a page."
        finding = Finding(sheet.page.number, worst.text, message, hint, worst.box)
        yield finding.measuring(round(worst.glyphs[0].size, 2), least)


def _thickness(path: Path) -> float | None:
    """The thickness of a stroke, or of a line drawn as a filled box; None for anything else."""
    filled = path.fill is not None and lightness(path.fill) < WHITE
    thin, long = sorted((path.box.width, path.box.height))
    if path.stroke is not None and lightness(path.stroke) < WHITE:
        return path.line_width + (thin if filled and path.fill == path.stroke else 0)
    return thin if filled and long > _RULE * thin > 0 and is_rectangle(path.points) else None


@page_check("Printers", SOURCE)
def line_width(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """No line is thinner than the printer allows.

    A hairline that is crisp on a screen breaks up or vanishes on a digital press.
    """
    printer = printer_with(job, "min_line_pt")
    least = printer.get("min_line_pt")
    widths = ((_thickness(path), path.box) for path in sheet.page.paths)
    if thin := [(w, box) for w, box in widths if w is not None and w < least - _ROUNDING]:
        width, box = min(thin)
        more = f" ({len(thin) - 1} more on the page)" if len(thin) > 1 else ""
        message = (
            f"a line is {pt(width)} thick{more}; {printer.asks('min_line_pt')} for {pt(least)}."
        )
        finding = Finding(sheet.page.number, "line", message, "draw it thicker.", box.grown(1))
        yield finding.measuring(round(width, 2), least)


@page_check("Printers", SOURCE)
def tint_pale(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """No grey is paler than the printer advises.

    Such a tint may print as bare paper, and a shaded cell then looks like any other. It is advice,
    so it is a warning.
    """
    printer = printer_with(job, "min_tint")
    least = printer.get("min_tint")
    for colour, box in paints(sheet.page).items():
        tint = 1 - lightness(colour)
        if 1 - WHITE < tint < least - 0.003 and is_neutral(colour):
            message = f"a grey is {tint:.0%} black; {printer.asks('min_tint')} for {least:.0%}."
            finding = Finding(sheet.page.number, "tint", message, "make it darker.", box, "warning")
            yield finding.measuring(round(tint * 100), least * 100)


def _need_print_fonts(job: Job) -> None:
    if not job.expected and not job.printer and not job.claims_pdfx:
        raise Skip("it needs --book, --printer or PDF/X")


@page_check("Printers", SOURCE)
def font_embedded(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Every font that prints is embedded in the file.

    Otherwise the press puts another in its place, with other shapes and widths. A book's own PDF is
    held to this even when it has no printer.
    """
    _need_print_fonts(job)
    for face, box in sheet.page.faces.items():
        if not face.embedded:
            message = f"the font {face.name} is not embedded."
            yield Finding(sheet.page.number, face.name, message, "embed all fonts on export.", box)


@page_check("Printers", "Gridpress's own rule")
def font_type3(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """No font is a Type 3 font.

    Chromium writes variable fonts, CFF fonts and a faked bold this way: as drawings without hints,
    which print unevenly and which preflight tools flag.
    """
    _need_print_fonts(job)
    for face, box in sheet.page.faces.items():
        if face.type3:
            hint = "use a static TrueType font, in a weight that it really has."
            message = f"the font {face.name} is written as Type 3."
            yield Finding(sheet.page.number, face.name, message, hint, box)


@page_check("Printers", SOURCE)
def image_resolution(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Every picture has as many dots to the inch as the printer asks for.

    A coarser one prints blurred. In a grid's own cells it is a warning, since such art often comes
    at 150 dpi and cannot be had finer.
    """
    printer = printer_with(job, "min_dpi")
    least = printer.get("min_dpi")
    coarse: dict[Severity, list[tuple[float, Box]]] = {}
    for picture in sheet.page.pictures:
        if round(picture.dpi) < least and picture.pixels != (1, 1):  # one pixel is a flat colour
            grid = grid_at(picture.box, sheet.grids)
            art = grid and grid.has_cell_art
            coarse.setdefault("warning" if art else "error", []).append((picture.dpi, picture.box))
    for severity, found in coarse.items():
        dpi, box = min(found)
        more = f" ({len(found) - 1} more on the page)" if len(found) > 1 else ""
        message = f"a picture has {dpi:.0f} dpi{more}; {printer.asks('min_dpi')} for {least}."
        hint = "use a finer picture, or print it smaller."
        finding = Finding(sheet.page.number, "picture", message, hint, box, severity)
        yield finding.measuring(round(dpi), least, SCREEN_DPI)


@page_check("Printers", SOURCE)
def transparency(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Nothing on the page is transparent.

    The printer flattens it in its own way, which can leave boxes around shadows and turn text into
    pictures.
    """
    printer = printer_with(job, "flat")
    if sheet.page.transparent:
        message = f"part of the page is transparent; {printer.asks('flat')} for it to be flattened."
        hint = "use solid greys in place of opacity, rgba() and shadows."
        yield Finding(
            sheet.page.number, "transparency", message, hint, around(sheet.page.transparent)
        )
