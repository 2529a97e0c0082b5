"""What a plan asks of its printer, and of the files that go there."""

from collections.abc import Iterator

from gridpress.checks.model.printer import Printer, Size
from gridpress.checks.printers import load_printer
from gridpress.engine.messages import Key, Message
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.trims import POINTS_PER_INCH
from gridpress.engine.problems import Problem


def printer_for(plan: Plan, name: str = "") -> Printer:
    """The book's printer or the named one, with the figures for its ink. KDP stands in for none."""
    printer = load_printer(name or plan.printer or "kdp")
    standard = plan.ink == "colour" and plan.colour_quality == "standard"
    if standard:
        return printer.in_standard_colour()
    return printer.in_colour() if plan.ink == "colour" else printer


def trim_inches(plan: Plan) -> Size:
    return plan.trim.width / POINTS_PER_INCH, plan.trim.height / POINTS_PER_INCH


def wants_pdfx(plan: Plan) -> bool:
    return bool(printer_for(plan).get("pdfx")) if plan.pdfx is None else plan.pdfx


def for_printer(pdf: bytes, plan: Plan, is_cover: bool = False) -> bytes:
    """A finished interior or cover, converted to PDF/X-1a if the book asks for that."""
    if not wants_pdfx(plan):
        return pdf
    from gridpress.render.pdf.pdfx import as_pdfx  # slow to load, and `lint` never needs it

    return as_pdfx(pdf, plan.title, plan.year, rich_black=is_cover or plan.ink == "colour")


def printer_warnings(plan: Plan) -> Iterator[Problem]:
    printer, trim, where = printer_for(plan), trim_inches(plan), str(plan.source)
    if plan.printer and not printer.offers(trim):
        message = f"the page size {plan.trim.name} is not among those known for {printer.label}."
        nearest = Key("trim", "{:g}x{:g}".format(*printer.nearest_trim(trim)))
        hint = Message("ask whether it prints that size, or use ", nearest, ".")
        yield Problem(where, message, hint, check="trim-size")
    if plan.printer and printer.refuses(trim):
        message = f"{printer.label} is said not to print {plan.trim.name} in standard colour."
        hint = Message("use ", Key("colour_quality", "premium"), ", or another page size.")
        yield Problem(
            where, message, hint, check="trim-size", subject="standard colour", severity="error"
        )
    has_choice = plan.printer and plan.ink == "colour" and printer.get("standard_colour")
    if plan.colour_quality == "standard" and not has_choice:
        hint = Message("it is for ", Key("ink", "colour"), " with ", Key("printer", "kdp"), ".")
        message = Message(Key("colour_quality"), " changes nothing in this book.")
        yield Problem(where, message, hint, check="setting-unused", subject="colour_quality")
